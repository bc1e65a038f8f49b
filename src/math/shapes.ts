import { distanceNm, distanceSquared, type Point } from './geometry.js';
import { saturate } from './scalar.js';

/** A disc (one point), a corridor along a line, or a closed polygon; each is grown by `marginNm`. */
export interface Shape {
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly marginNm: number;
}

function distanceToSegmentNm(point: Point, a: Point, b: Point): number {
  const lengthSquared = distanceSquared(a, b);
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  const share = lengthSquared > 0 ? saturate(along / lengthSquared) : 0;
  return distanceNm(point, { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
}

const crossesRayEast = (point: Point, a: Point, b: Point): boolean =>
  a.y > point.y !== b.y > point.y && point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y);

/** The distance to the shape's edge: negative inside it, and 0 on it. */
export function distanceOutsideNm({ points, closed, marginNm }: Shape, point: Point): number {
  let nearestNm = Infinity;
  let inside = false;
  let previous = closed ? points.at(-1) : undefined;
  for (const corner of points) {
    nearestNm = Math.min(nearestNm, distanceToSegmentNm(point, previous ?? corner, corner));
    if (closed && previous && crossesRayEast(point, previous, corner)) inside = !inside;
    previous = corner;
  }
  return (inside ? -nearestNm : nearestNm) - marginNm;
}
