import { distanceNm, distanceSquared, type Point } from './geometry.js';
import { saturate, sum } from './scalar.js';

/** A disc (one point), a corridor along a line, or a closed polygon; each is grown by `marginNm`. */
export interface Shape {
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly marginNm: number;
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const lengthSquared = distanceSquared(a, b);
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  const share = lengthSquared > 0 ? saturate(along / lengthSquared) : 0;
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The margin is left out: for a corridor, this is a point on its centre line. */
export function nearestOnOutline({ points, closed }: Shape, point: Point): Point {
  let nearest: Point = { x: Infinity, y: Infinity };
  let previous = closed ? points.at(-1) : undefined;
  for (const corner of points) {
    const candidate = nearestOnSegment(point, previous ?? corner, corner);
    if (distanceSquared(point, candidate) < distanceSquared(point, nearest)) nearest = candidate;
    previous = corner;
  }
  return nearest;
}

const crossesRayEast = (point: Point, a: Point, b: Point): boolean =>
  a.y > point.y !== b.y > point.y && point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y);

/** The distance to the shape's edge: negative inside it, and 0 on it. */
export function distanceOutsideNm(shape: Shape, point: Point): number {
  const { points, closed, marginNm } = shape;
  const crossings = closed
    ? points.filter((corner, index) => crossesRayEast(point, points.at(index - 1) ?? corner, corner))
    : [];
  const nearestNm = distanceNm(point, nearestOnOutline(shape, point));
  return (crossings.length % 2 === 1 ? -nearestNm : nearestNm) - marginNm;
}

/** The south-west and north-east corners of the box around it. */
export function boundsOf({ points, marginNm }: Shape): [Point, Point] {
  const corner = (pick: (a: number, b: number) => number, outNm: number): Point => {
    const { x, y } = points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
    return { x: x + outNm, y: y + outNm };
  };
  return [corner(Math.min, -marginNm), corner(Math.max, marginNm)];
}

/** The mean of its points. */
export const middleOf = ({ points }: Pick<Shape, 'points'>): Point => ({
  x: sum(points.map(({ x }) => x)) / points.length,
  y: sum(points.map(({ y }) => y)) / points.length,
});

/** A circle if it has a position, or else a corridor if it has a width, or else a polygon. */
export const shapeOf = ({
  pos,
  nm = 0,
  points = [],
  widthNm,
}: {
  readonly pos?: Point | undefined;
  readonly nm?: number | undefined;
  readonly points?: readonly Point[] | undefined;
  readonly widthNm?: number | undefined;
}): Shape =>
  pos
    ? { points: [pos], closed: false, marginNm: nm }
    : { points, closed: widthNm === undefined, marginNm: (widthNm ?? 0) / 2 };
