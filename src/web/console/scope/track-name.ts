import { formatTrackNumber } from '../../../math/format.js';
import type { Picture, TrackView } from '../../../picture/types.js';
import { emittersOf } from '../tracks/bearings.js';
import { formatCountdown, inboundAs } from '../tracks/inbound.js';

/** A weapon's countdown stands out from this long before it strikes, which is about when a decoy should go. */
const IMMINENT_S = 20;

/** What is written beside a track: its number, and then when it will strike, how far off the scope it is, or its name. */
export function nameTrack(
  track: TrackView,
  picture: Picture,
  isOffScope: boolean,
  isPicked: boolean,
): { text: string; isTag: boolean; isUrgent: boolean } {
  const { munition, status, range, aggressor } = track;
  if (munition && status === 'destroyed' && !isPicked) return { text: '', isTag: false, isUrgent: false };
  const impact = munition ? inboundAs(picture, track.number)?.impact : null;
  const name = track.name ?? (isPicked && range === null ? emittersOf(track)[0] : null);
  const note = impact
    ? ` · ${formatCountdown(impact.seconds)}`
    : isOffScope && range !== null
      ? ` · ${Math.round(range)} nm`
      : name
        ? ` ${name}`
        : '';
  return {
    text: formatTrackNumber(track.number) + note,
    isTag: !!impact && impact.seconds <= IMMINENT_S,
    isUrgent: isPicked || munition || aggressor || !!picture.dialogue?.focus.tracks.includes(track.number),
  };
}
