/** Clouds of vapour: discs that drift and thin out. */
import { coasted, distanceNm, type Fix, type Point } from './geometry.js';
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

/** The share of anything that gets from one point to the other, through those clouds. */
export function clarityAlong(clouds: readonly Disc[], from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const mostLengthNm = Math.abs(dx) + Math.abs(dy);
  let clarity = 1;
  for (const cloud of clouds) {
    const { x, y, radiusNm, opacity } = cloud;
    // Nearly every cloud lies well off the line, which a cross product tells cheaply.
    const isNearLine = Math.abs(dx * (y - from.y) - dy * (x - from.x)) <= radiusNm * mostLengthNm;
    if (isNearLine && distanceNm(cloud, nearestOnSegment(cloud, from, to)) <= radiusNm)
      clarity *= 1 - opacity;
  }
  return clarity;
}
