import type { EvidenceView } from '../../picture/types.js';

export function describeEvidence({ answered, allegiance, type }: EvidenceView): string {
  if (!answered) return 'nothing heard';
  return [type, allegiance].filter((part) => part !== null).join(', ') || 'no identity';
}
