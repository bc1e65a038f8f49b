/** How far the ship can see in each direction before land is in the way. */
import { headingOf } from '../../math/angles.js';
import { directionTo, pointAlong, type Point } from '../../math/geometry.js';
import { distanceOutsideNm, type Shape } from '../../math/shapes.js';

/** A quarter of a degree each, which is a tenth of a mile at the radar horizon. */
export const RAYS = 1440;
const DISC_SIDES = 24;

const WAYS = Array.from({ length: RAYS }, (_, ray) => headingOf((360 * ray) / RAYS));

export const wayOf = (ray: number): Point => WAYS[((ray % RAYS) + RAYS) % RAYS] ?? { x: 0, y: 1 };

/** Closed outlines that together cover the shape. A margin is a disc at each point, and a box along each side. */
function outlinesOf({ points, closed, marginNm }: Shape): (readonly Point[])[] {
  const bare = closed ? [points] : points.slice(1).map((point, index) => [points[index] ?? point, point]);
  if (marginNm === 0) return bare;
  return points.flatMap((point, index) => {
    const previous = index > 0 || closed ? (points.at(index - 1) ?? point) : point;
    const { x, y } = directionTo(previous, point);
    const beside = (at: Point, side: number): Point => pointAlong(at, { x: y, y: -x }, side * marginNm);
    return [
      Array.from({ length: DISC_SIDES }, (_, side) =>
        pointAlong(point, wayOf((side * RAYS) / DISC_SIDES), marginNm),
      ),
      [beside(previous, 1), beside(point, 1), beside(point, -1), beside(previous, -1)],
    ];
  });
}

/** The range in nm to the first shore down each ray, clockwise from north, or Infinity. Land that she lies in is left out. */
export function shoreRangesFrom(ship: Point, coasts: readonly Shape[]): Float64Array {
  const rangesNm = new Float64Array(RAYS).fill(Infinity);
  for (const outline of coasts.filter((shape) => distanceOutsideNm(shape, ship) > 0).flatMap(outlinesOf)) {
    let [lastX, lastY, lastRay] = [0, 0, NaN];
    for (const point of [...outline.slice(-1), ...outline]) {
      const [x, y] = [point.x - ship.x, point.y - ship.y];
      const thisRay = (Math.atan2(x, y) * RAYS) / (2 * Math.PI);
      // A side spans less than half a circle, so one that seems to span more crosses due south.
      const fromRay = lastRay + RAYS * Math.round((thisRay - lastRay) / RAYS);
      for (let ray = Math.ceil(Math.min(fromRay, thisRay)); ray <= Math.max(fromRay, thisRay); ray++) {
        const [way, index] = [wayOf(ray), (ray + 2 * RAYS) % RAYS];
        const rangeNm = (lastX * y - lastY * x) / (way.x * (y - lastY) - way.y * (x - lastX));
        if (rangeNm > 0 && rangeNm < (rangesNm[index] ?? 0)) rangesNm[index] = rangeNm;
      }
      [lastX, lastY, lastRay] = [x, y, thisRay];
    }
  }
  return rangesNm;
}
