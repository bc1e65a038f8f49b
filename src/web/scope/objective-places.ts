/**
 * Where each objective is. Beyond a place that its author gave it, that is whatever its own text names: an area of the
 * chart, or a track whose name has been learnt. So a mark tells the player nothing that reading would not.
 */
import type { Point } from '../../math/geometry.js';
import { middleOf, type Shape } from '../../math/shapes.js';
import type { Chart, ObjectiveView, Picture } from '../../picture/types.js';
import { rangedTrackIn } from './find-track.js';
import { perPicture } from './per-picture.js';

export interface ObjectivePlace {
  readonly objective: ObjectiveView;
  /** From 1, among the objectives that have a place. */
  readonly number: number;
  readonly at: Point;
  /** The ground that it covers, or null if it is only a track. */
  readonly shape: Shape | null;
  readonly isTrack: boolean;
}

/** With a space at each end and between its words, so that one text can be found in another as whole words. */
const spaced = (text: string): string =>
  ` ${text
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** The one whose name is in the text. The longest name wins, so that "SEA WOLF" is not taken for "WOLF". */
function namedIn<Each>(
  text: string,
  all: readonly Each[],
  nameOf: (each: Each) => string | null,
): Each | undefined {
  const [upper, words] = [text.toUpperCase(), spaced(text)];
  let [found, longest]: [Each | undefined, number] = [undefined, 0];
  for (const each of all) {
    const name = nameOf(each);
    if (name && name.length > longest && upper.includes(name.toUpperCase()) && words.includes(spaced(name)))
      [found, longest] = [each, name.length];
  }
  return found;
}

function placeOf(
  { place, text }: ObjectiveView,
  picture: Picture,
  { areas }: Pick<Chart, 'areas'>,
): Pick<ObjectivePlace, 'at' | 'shape' | 'isTrack'> | undefined {
  if (place) {
    const at = 'pos' in place ? place.pos : rangedTrackIn(picture, place.track);
    return (
      at && { at, shape: { points: [at], closed: false, marginNm: place.nm }, isTrack: 'track' in place }
    );
  }
  const track = namedIn(text, picture.tracks, ({ name }) => name);
  if (track && track.range !== null) return { at: track, shape: null, isTrack: true };
  const area = namedIn(text, areas, ({ label }) => label);
  return area && { at: middleOf(area.shape), shape: area.shape, isTrack: false };
}

/** Only those that are active. One that is finished keeps its number, so that the others keep theirs. */
export const objectivePlacesIn = perPicture((picture, chart: Pick<Chart, 'areas'>): ObjectivePlace[] =>
  picture.objectives
    .flatMap((objective) => {
      const place = placeOf(objective, picture, chart);
      return place ? { objective, ...place } : [];
    })
    .map((place, index) => ({ ...place, number: index + 1 }))
    .filter(({ objective }) => objective.status === 'active'),
);
