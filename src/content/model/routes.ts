/** Ways round the land, for the gate, the tactics and scripted contacts alike. */
import { headingOf } from '../../math/angles.js';
import { fromBow, motionAt, type Motion, type Point } from '../../math/geometry.js';
import type { Land } from '../../math/land/land.js';
import { runToShoreNm } from '../../math/land/legs.js';
import { planRoute } from '../../math/land/route.js';
import { isAshore } from '../../math/land/shore.js';
import { nearestWater } from '../../math/land/water.js';
import { hasLand } from './terrain.js';

export const onWater = (land: Land, point: Point): Point =>
  isAshore(land, point) ? nearestWater(land, point) : point;

/** A route from `from` through each point in turn, any that is ashore being moved to the water. Null if there is no way. */
export function routeThrough(land: Land, from: Point, points: readonly Point[]): Point[] | null {
  const route: Point[] = [];
  for (const point of points) {
    const start = route.at(-1) ?? from;
    // A ship that lies in a port, inside the charted coast, goes straight out.
    const legs = isAshore(land, start)
      ? [onWater(land, point)]
      : planRoute(land, start, onWater(land, point));
    if (!legs) return null;
    route.push(...legs.map(({ x, y }) => ({ x, y })));
  }
  return route;
}

const TURNS = [0, 20, -20, 40, -40, 60, -60, 80, -80, 100, -100, 125, -125, 150, -150, 180];

/** The heading nearest the one wanted on which she can run for `runNm`, or else the one with the longest run. */
export function openHeading(land: Land, ship: Motion, wanted: Point, runNm: number): Point {
  if (!hasLand(land) || isAshore(land, ship)) return wanted;
  // She tries first the side that she has already turned to, or she would dither in front of a straight coast.
  const side = ship.headingX * wanted.y - ship.headingY * wanted.x < 0 ? -1 : 1;
  let [best, bestNm] = [wanted, -1];
  for (const turnDeg of TURNS) {
    const heading = turnDeg === 0 ? wanted : fromBow(motionAt(ship, wanted, 0), headingOf(side * turnDeg));
    const nm = runToShoreNm(land, ship, heading, runNm);
    if (nm === Infinity) return heading;
    if (nm > bestNm) [best, bestNm] = [heading, nm];
  }
  return best;
}

/** How far ahead a ship that is making for no place in particular wants open water. */
export const seaRoomNm = ({ clearanceNm }: Land): number => 6 * clearanceNm;
