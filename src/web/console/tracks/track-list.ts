/** The order of the track list's rows, and which of them are in view. */
import { clamp } from '../../../math/scalar.js';
import type { Picture, TrackView } from '../../../picture/types.js';
import { mostPressing } from './attention.js';
import { isClutter, isFaded } from '../../scope/symbols.js';

interface Column {
  readonly name: string;
  readonly about: string;
  readonly figure: (track: TrackView) => number | null;
}

export const COLUMNS: readonly Column[] = [
  { name: 'Track', about: 'Track number', figure: ({ number }) => number },
  { name: 'Brg', about: 'Bearing, in degrees true', figure: ({ bearing }) => bearing },
  { name: 'Rng', about: 'Range, in nautical miles', figure: ({ range }) => range },
  { name: 'Kt', about: 'Speed, in knots', figure: ({ speed }) => speed },
  {
    name: 'CPA',
    about: 'Closest point of approach, in nautical miles',
    figure: ({ closestRange }) => closestRange,
  },
];
const UNKNOWN = Number.MAX_SAFE_INTEGER;

export interface Sorting {
  readonly column: number;
  readonly way: 1 | -1;
}

const isInbound = ({ munition, status }: TrackView): number => Number(munition && status !== 'destroyed');

/** The `gathered` tracks come first, then weapons, and what is faded, wrecked or clutter last, however it is sorted. */
export function listed(picture: Picture, { column, way }: Sorting, gathered: readonly number[]): TrackView[] {
  const figureOf = (track: TrackView): number => way * (COLUMNS[column]?.figure(track) ?? way * UNKNOWN);
  return mostPressing(picture).toSorted(
    (a, b) =>
      Number(gathered.includes(b.number)) - Number(gathered.includes(a.number)) ||
      isInbound(b) - isInbound(a) ||
      Number(isClutter(a)) - Number(isClutter(b)) ||
      Number(a.status === 'destroyed') - Number(b.status === 'destroyed') ||
      Number(isFaded(a)) - Number(isFaded(b)) ||
      figureOf(a) - figureOf(b) ||
      a.number - b.number,
  );
}

/** While the list is being pointed at, each track keeps its row, even one that has gone. New ones go at the end. */
export const holdOrder = (shown: readonly number[], wanted: readonly number[]): number[] => [
  ...new Set([...shown, ...wanted]),
];

/**
 * The top row that brings all of `rows` into view with the least scrolling, or null if they lie too far apart.
 * `top` and `capacity` are in rows, and need not be whole.
 */
export function topRowShowing(rows: readonly number[], top: number, capacity: number): number | null {
  if (rows.length === 0) return top;
  const [first, end] = [Math.min(...rows), Math.max(...rows) + 1];
  return end - first > capacity ? null : clamp(top, end - capacity, first);
}

/** What can make the list scroll by itself. */
export interface Concerns {
  /** The serial of what the crew is saying. */
  readonly line: number | undefined;
  readonly isQuestion: boolean;
  readonly weapons: readonly number[];
}

export const concernsOf = ({ dialogue, tracks }: Picture): Concerns => ({
  line: dialogue?.serial,
  isQuestion: !!dialogue?.options.length,
  weapons: tracks.filter(isInbound).map(({ number }) => number),
});

/** The most urgent rows are at the top. They come back into view when a question closes or a weapon appears. */
export const isTopDue = (before: Concerns, now: Concerns): boolean =>
  (before.isQuestion && (!now.isQuestion || now.line !== before.line)) ||
  now.weapons.some((number) => !before.weapons.includes(number));
