/** Clouds of vapour: discs that drift and thin out. */
import { coasted, distanceSquared, type Fix, type Point } from './geometry.js';
import { countBy } from './scalar.js';
import { nearestOnSegment } from './shapes.js';

export interface Cloud {
  readonly start: Fix;
  readonly endTick: number;
  readonly radiusNm: number;
  /** At its start. */
  readonly opacity: number;
}

export interface Disc extends Point {
  readonly radiusNm: number;
  readonly opacity: number;
}

/** The clouds as they stand on that tick. */
export const discsOf = (clouds: readonly Cloud[], tick: number): Disc[] =>
  clouds
    .filter(({ endTick }) => tick < endTick)
    .map(({ start, endTick, radiusNm, opacity }) => {
      const { x, y } = coasted(start, tick);
      return { x, y, radiusNm, opacity: (opacity * (endTick - tick)) / (endTick - start.tick) };
    });

/** The clouds of one tick, in order along the axis on which they are most spread, so that a line need not try them all. */
export interface Veil {
  readonly discs: readonly Disc[];
  readonly isByX: boolean;
  readonly places: readonly number[];
  readonly widestNm: number;
}

export function veilOf(clouds: readonly Cloud[], tick: number): Veil {
  const discs = discsOf(clouds, tick);
  const most = (of: (disc: Disc) => number): number =>
    discs.reduce((best, disc) => Math.max(best, of(disc)), -Number.MAX_VALUE);
  const isByX =
    discs.length > 1 && most(({ x }) => x) + most(({ x }) => -x) > most(({ y }) => y) + most(({ y }) => -y);
  discs.sort((a, b) => (isByX ? a.x - b.x : a.y - b.y));
  return {
    discs,
    isByX,
    places: discs.map(({ x, y }) => (isByX ? x : y)),
    widestNm: most(({ radiusNm }) => radiusNm),
  };
}

const itself = (place: number): number => place;

/** The share of anything that gets along the line from the point, that far east and north. */
export function clarityAlong(
  { discs, isByX, places, widestNm }: Veil,
  from: Point,
  dx: number,
  dy: number,
): number {
  if (discs.length === 0) return 1;
  const start = isByX ? from.x : from.y;
  const run = isByX ? dx : dy;
  const last = start + Math.max(0, run) + widestNm;
  const lengthSquared = dx * dx + dy * dy;
  let clarity = 1;
  for (
    let index = countBy(places, start + Math.min(0, run) - 2 * widestNm, itself);
    (places[index] ?? Infinity) <= last;
    index++
  ) {
    const disc = discs[index] as Disc;
    const east = disc.x - from.x;
    const north = disc.y - from.y;
    const aside = east * dy - north * dx;
    const radiusSquared = disc.radiusNm * disc.radiusNm;
    // Most lie well to one side of the line, which this finds with no division.
    if (aside * aside > radiusSquared * lengthSquared) continue;
    if (
      distanceSquared(disc, nearestOnSegment(disc, from, { x: from.x + dx, y: from.y + dy })) <= radiusSquared
    )
      clarity *= 1 - disc.opacity;
  }
  return clarity;
}
