/** Clouds of vapour: discs that drift and thin out. */
import { coasted, type Fix, type Point } from './geometry.js';
import { saturate } from './scalar.js';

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
  readonly isByX: boolean;
  /** For each cloud: its place on that axis and across it, its radius squared, and its opacity. */
  readonly figures: Float64Array;
  readonly widestNm: number;
}

const STRIDE = 4;

export function veilOf(clouds: readonly Cloud[], tick: number): Veil {
  const discs = discsOf(clouds, tick);
  const most = (of: (disc: Disc) => number): number =>
    discs.reduce((best, disc) => Math.max(best, of(disc)), -Number.MAX_VALUE);
  const isByX =
    discs.length > 1 && most(({ x }) => x) + most(({ x }) => -x) > most(({ y }) => y) + most(({ y }) => -y);
  discs.sort((a, b) => (isByX ? a.x - b.x : a.y - b.y));
  const figures = new Float64Array(STRIDE * discs.length);
  discs.forEach(({ x, y, radiusNm, opacity }, index) => {
    figures[STRIDE * index] = isByX ? x : y;
    figures[STRIDE * index + 1] = isByX ? y : x;
    figures[STRIDE * index + 2] = radiusNm * radiusNm;
    figures[STRIDE * index + 3] = opacity;
  });
  return { isByX, figures, widestNm: most(({ radiusNm }) => radiusNm) };
}

export const isClear = ({ figures }: Veil): boolean => figures.length === 0;

/**
 * The share of anything that gets along the line from the point, that far east and north.
 * It is written out flat, since a battle asks this thousands of times a second.
 */
export function clarityAlong(
  { isByX, figures, widestNm }: Veil,
  from: Point,
  dx: number,
  dy: number,
): number {
  if (figures.length === 0) return 1;
  const start = isByX ? from.x : from.y;
  const side = isByX ? from.y : from.x;
  const run = isByX ? dx : dy;
  const rise = isByX ? dy : dx;
  const least = start + Math.min(0, run) - 2 * widestNm;
  const most = start + Math.max(0, run) + widestNm;
  let first = 0;
  for (let past = figures.length / STRIDE; first < past;) {
    const middle = (first + past) >> 1;
    if ((figures[STRIDE * middle] ?? 0) <= least) first = middle + 1;
    else past = middle;
  }

  const lengthSquared = dx * dx + dy * dy;
  let clarity = 1;
  for (let at = STRIDE * first; at < figures.length && (figures[at] ?? 0) <= most; at += STRIDE) {
    const along = (figures[at] ?? 0) - start;
    const across = (figures[at + 1] ?? 0) - side;
    const radiusSquared = figures[at + 2] ?? 0;
    const aside = along * rise - across * run;
    // Most lie well to one side of the line, which this finds with no division.
    if (aside * aside > radiusSquared * lengthSquared) continue;
    const share = lengthSquared > 0 ? saturate((along * run + across * rise) / lengthSquared) : 0;
    const gapAlong = along - run * share;
    const gapAcross = across - rise * share;
    if (gapAlong * gapAlong + gapAcross * gapAcross <= radiusSquared) clarity *= 1 - (figures[at + 3] ?? 0);
  }
  return clarity;
}
