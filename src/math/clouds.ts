/** Clouds of vapour: discs that drift and thin out. */
import { coasted, distanceSquared, type Fix, type Point } from './geometry.js';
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

/** The share of anything that gets from one point to the other. */
export function clarityBetween(discs: readonly Disc[], from: Point, to: Point): number {
  let clarity = 1;
  for (const disc of discs)
    if (distanceSquared(disc, nearestOnSegment(disc, from, to)) <= disc.radiusNm * disc.radiusNm)
      clarity *= 1 - disc.opacity;
  return clarity;
}
