/** Tracks that are known by a bearing: what was heard, and which of them get a line across the scope. */
import { formatWait } from '../../../math/format.js';
import type { TrackView } from '../../../picture/types.js';
import { perPicture } from '../../scope/per-picture.js';
import { isClutter, sideOf } from '../../scope/symbols.js';
import { mostPressing } from './attention.js';

/** More lines than this would bury the scope. */
const MOST_LINES = 5;

/** The kinds of emitter that have been heard from it. */
export const emittersOf = ({ reveals }: TrackView): string[] => [
  ...new Set(reveals.filter(({ channel }) => channel === 'emission').map(({ name }) => name)),
];

/** An emitter that has not been heard for this long may have been switched off. */
const SILENT_AFTER_S = 30;

/** Each kind of emitter that has been heard from it, with how long ago if it is no longer heard. */
export const describeEmitters = (track: TrackView): string[] =>
  emittersOf(track).map((name) => {
    const ageS = Math.min(...track.reveals.filter((reveal) => reveal.name === name).map(({ age }) => age));
    return ageS < SILENT_AFTER_S ? name : `${name} (${formatWait(ageS)} ago)`;
  });

/** With few bearings, all of them. With many, only those that are selected, spoken of, hostile or aiming at the ship. */
export const linedBearings = perPicture((picture): readonly TrackView[] => {
  const all = mostPressing(picture).filter((track) => track.strobe && !isClutter(track));
  if (all.length <= MOST_LINES) return all;
  const matters = ({ number, paint, displayedClass }: TrackView): boolean =>
    number === picture.selected ||
    !!picture.dialogue?.focus.tracks.includes(number) ||
    paint !== null ||
    sideOf(displayedClass) === 'hostile';
  return all.filter(matters).slice(0, MOST_LINES);
});
