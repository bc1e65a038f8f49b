import type { EvidenceView } from '../../picture/types.js';

export function describeEvidence({ answered, allegiance, type, confidence }: EvidenceView): string {
  if (!answered) return 'nothing heard';
  return [type, allegiance].filter((part) => part !== null).join(', ') || `+${confidence}%, no identity`;
}
