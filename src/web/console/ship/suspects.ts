import { isBroken } from '../../../content/model/envelope.js';
import { formatTrackNumber } from '../../../math/format.js';
import type { StoryPanel } from '../../../picture/types.js';
import { isLocalSlip } from '../../../picture/words.js';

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
