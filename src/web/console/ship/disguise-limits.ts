/** How near the ship is to each limit of her disguise, and who may have seen through it, in words. */
import { isBroken } from '../../../content/model/envelope.js';
import { formatPercent, formatTrackNumber } from '../../../math/format.js';
import type { StoryPanel } from '../../../picture/types.js';
import { isLocalSlip } from '../../../picture/words.js';

export type Limit = StoryPanel['limits'][number];

export const LIMITS: Record<Limit['name'], string> = {
  plume: 'Plume',
  acceleration: 'Thrust',
  heat: 'Glow',
  'cross-section': 'Size',
  belt: 'Belt',
  light: 'Light',
};
/** From this share of a limit on, it is shown as a warning. */
export const NEAR = 0.9;

export function describeLimit({ name, value, least, most }: Limit): [share: number, text: string] {
  if (name === 'belt') return value < least ? [Infinity, 'no chunk near'] : [0, 'among chunks'];
  if (value < least) return [Infinity, 'too low'];
  if (value > most) return [Infinity, 'too high'];
  const [upper, lower] = [most > 0 ? value / most : 0, value > 0 ? least / value : 0];
  return lower > upper
    ? [lower, `${(1 / lower).toFixed(1)}× the least`]
    : [upper, `${formatPercent(upper)} of limit`];
}

/** The one thing that the folded panel has room to say, and the side whose colour it takes. */
export function describeWorst({
  told,
  limits,
  slips,
}: Pick<StoryPanel, 'told' | 'limits' | 'slips'>): [text: string, tone: 'hostile' | 'unknown' | ''] {
  if (!told) return ['stopped', 'hostile'];
  const [worst] = limits.toSorted((a, b) => describeLimit(b)[0] - describeLimit(a)[0]);
  const [share, text] = worst ? describeLimit(worst) : [0, ''];
  if (worst && share > NEAR) return [`${LIMITS[worst.name]}: ${text}`, share > 1 ? 'hostile' : 'unknown'];
  return slips.length > 0 ? ['has slipped', 'hostile'] : ['holding', ''];
}

/** Who may have seen through the ship's disguise. It says "nobody" only while nothing has broken it. */
export function describeSuspects({
  slips,
  suspects,
  limits,
}: Pick<StoryPanel, 'slips' | 'suspects' | 'limits'>): string {
  const known = suspects.map(({ track }) => formatTrackNumber(track)).join(', ');
  if (slips.every(isLocalSlip) && !limits.some(isBroken))
    return known || (slips.length > 0 ? 'a ship that we have lost' : 'nobody that we know of');
  return known ? `${known}, and anyone unseen` : 'anyone who was watching';
}
