/** Clouds of vapour: discs that drift and thin out. */
import { coasted, type Fix, type Point } from './geometry.js';
import { countBy, saturate } from './scalar.js';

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
  /** On that axis, and across it. */
  readonly alongs: readonly number[];
  readonly acrosses: readonly number[];
  readonly radiiSquared: readonly number[];
  readonly opacities: readonly number[];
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
    isByX,
    alongs: discs.map(({ x, y }) => (isByX ? x : y)),
    acrosses: discs.map(({ x, y }) => (isByX ? y : x)),
    radiiSquared: discs.map(({ radiusNm }) => radiusNm * radiusNm),
    opacities: discs.map(({ opacity }) => opacity),
    widestNm: most(({ radiusNm }) => radiusNm),
  };
}

export const isClear = ({ alongs }: Veil): boolean => alongs.length === 0;

const itself = (place: number): number => place;

/** The share of anything that gets along the line from the point, that far east and north. */
export function clarityAlong(veil: Veil, from: Point, dx: number, dy: number): number {
  if (isClear(veil)) return 1;
  const { isByX, alongs, acrosses, radiiSquared, opacities, widestNm } = veil;
  const start = isByX ? from.x : from.y;
  const side = isByX ? from.y : from.x;
  const run = isByX ? dx : dy;
  const rise = isByX ? dy : dx;
  const last = start + Math.max(0, run) + widestNm;
  const lengthSquared = dx * dx + dy * dy;
  let clarity = 1;
  for (
    let index = countBy(alongs, start + Math.min(0, run) - 2 * widestNm, itself);
    index < alongs.length;
    index++
  ) {
    if ((alongs[index] ?? 0) > last) break;
    const along = (alongs[index] ?? 0) - start;
    const across = (acrosses[index] ?? 0) - side;
    const radiusSquared = radiiSquared[index] ?? 0;
    const aside = along * rise - across * run;
    // Most lie well to one side of the line, which this finds with no division.
    if (aside * aside > radiusSquared * lengthSquared) continue;
    const share = lengthSquared > 0 ? saturate((along * run + across * rise) / lengthSquared) : 0;
    const gapAlong = along - run * share;
    const gapAcross = across - rise * share;
    if (gapAlong * gapAlong + gapAcross * gapAcross <= radiusSquared) clarity *= 1 - (opacities[index] ?? 0);
  }
  return clarity;
}
