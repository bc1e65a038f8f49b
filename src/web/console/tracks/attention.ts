import type { Picture, TrackView } from '../../../picture/types.js';
import { perPicture } from '../../scope/per-picture.js';
import { isClutter, sideOf } from '../../scope/symbols.js';

function urgencyOf(track: TrackView, { selected, dialogue }: Picture): number {
  if (track.number === selected) return 5;
  if (dialogue?.focus.tracks.includes(track.number)) return 4;
  if (track.status === 'destroyed' || track.ignored) return 0;
  if (track.munition || track.paint?.kind === 'track') return 3;
  return isClutter(track) ? -1 : sideOf(track.displayedClass) === 'hostile' ? 2 : 1;
}

/** Nobody reads more rows or labels than this. */
const MOST_PRESSING = 40;
/** A belt is hundreds of tracks. These few are enough to reach one from the keyboard. */
const MOST_CLUTTER = 4;

/** A crowd of bearings must not push a track that has a range out of the list. */
const NO_RANGE_NM = 1e9;

/** The tracks that most deserve a row or a label. */
export const mostPressing = perPicture((picture): readonly TrackView[] => {
  let chunks = 0;
  return picture.tracks
    .map((track) => ({ track, urgency: urgencyOf(track, picture) }))
    .sort((a, b) => b.urgency - a.urgency || (a.track.range ?? NO_RANGE_NM) - (b.track.range ?? NO_RANGE_NM))
    .filter(({ urgency }) => urgency >= 0 || ++chunks <= MOST_CLUTTER)
    .slice(0, MOST_PRESSING)
    .map(({ track }) => track);
});
