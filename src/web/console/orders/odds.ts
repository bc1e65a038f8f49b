import { formatPercent } from '../../../math/format.js';
import type { WeakestFactor, WeaponOffer } from '../../../picture/types.js';

const LIMITS: Record<WeakestFactor, string> = {
  weapon: 'this weapon’s best',
  accuracy: 'fire control',
  unaided: 'no targeting system',
  sensor: 'weak track',
  spread: 'too far for its spread',
  onHull: 'small target',
};

/** The odds with whatever holds them down, or a word on why there are none. */
export function describeOdds({ odds, limit, refusal }: WeaponOffer): string {
  if (odds !== null) return limit ? `${formatPercent(odds)}: ${LIMITS[limit]}` : formatPercent(odds);
  if (refusal?.why === 'land') return 'land in the way';
  return refusal && ['out-of-arc', 'out-of-reach', 'no-lock', 'no-power', 'no-range'].includes(refusal.why)
    ? refusal.why.replaceAll('-', ' ')
    : '';
}
