import type { Picture, TrackView } from '../../picture/types.js';
import { sideOf } from './symbols.js';

function urgencyOf(track: TrackView, { selected, dialogue }: Picture): number {
  if (track.number === selected) return 4;
  if (track.status === 'destroyed' || track.ignored) return 0;
  if (track.munition || track.paint?.kind === 'track' || dialogue?.focus.tracks.includes(track.number))
    return 3;
  return sideOf(track.displayedClass) === 'hostile' ? 2 : 1;
}

/** The tracks that most deserve a row or a label, where there is not room for all. */
export const mostPressing = (picture: Picture, count: number): TrackView[] =>
  picture.tracks
    .map((track) => ({ track, urgency: urgencyOf(track, picture) }))
    .sort((a, b) => b.urgency - a.urgency || (a.track.range ?? 0) - (b.track.range ?? 0))
    .slice(0, count)
    .map(({ track }) => track);
