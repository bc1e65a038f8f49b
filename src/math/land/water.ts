/** Finds water, and room in it. */
import { directionTo, distanceNm, distanceSquared, ORIGIN, type Point } from '../geometry.js';
import type { Land } from './land.js';
import { isClear, ON_SHORE_NM, runToWaterNm } from './legs.js';
import { ahead, isAshore, nearestShore, shoreDistanceNm } from './shore.js';
import type { Tree } from './tree.js';

/** A point on the water, and how far it is from the shore, up to the room that was wanted. */
export interface Berth extends Point {
  readonly roomNm: number;
}

/** Room that is this share of what was wanted will do. */
const NEARLY = 0.99;
const MOST_STEPS = 24;
/** How far to look for more room, as a multiple of the room wanted. */
const SEARCH_ROOMS = 4;

/** Turns a heading by the angle whose tangent is given. */
const turned = ({ x, y }: Point, tangent: number): Point =>
  directionTo(ORIGIN, { x: x + y * tangent, y: y - x * tangent });

/** 32 headings, a point of the compass apart. */
function compass(): Point[] {
  const tangentOfPoint = 0.198912367379658;
  let heading = { x: 0, y: 1 };
  return Array.from({ length: 32 }, () => (heading = turned(heading, tangentOfPoint)));
}

/** Moves a point on the water straight out from the nearest shore, until it has that room or is in mid-channel. */
export function pushedOff(land: Tree, point: Point, wantedNm: number): Berth {
  const shore = nearestShore(land, point, wantedNm);
  if (!shore) return { x: point.x, y: point.y, roomNm: wantedNm };
  const out = directionTo(shore, point);
  const leastNm = distanceNm(shore, point);
  // A disc that touches the shore there shrinks until no other shore is inside it.
  let roomNm = wantedNm;
  for (let step = 0; step < MOST_STEPS && roomNm > leastNm; step++) {
    const middle = ahead(shore, out, roomNm);
    const other = nearestShore(land, middle, roomNm * NEARLY);
    if (!other) {
      if (isClear(land, point, middle)) return { x: middle.x, y: middle.y, roomNm };
      roomNm /= 2;
    } else {
      const outNm = (other.x - shore.x) * out.x + (other.y - shore.y) * out.y;
      roomNm = distanceSquared(shore, other) / (2 * outNm);
    }
  }
  return { x: point.x, y: point.y, roomNm: leastNm };
}

/** As `pushedOff`, but it also works its way out of a corner. The line to the result is clear. */
export function withRoom(land: Tree, point: Point, wantedNm: number): Berth {
  let best = pushedOff(land, point, wantedNm);
  for (let step = 0; step < MOST_STEPS && best.roomNm < wantedNm * NEARLY; step++) {
    const from = best;
    const strideNm = Math.min(from.roomNm, wantedNm - from.roomNm);
    for (const heading of compass()) {
      const next = ahead(from, heading, strideNm);
      const roomNm = shoreDistanceNm(land, next, wantedNm);
      const isNear = distanceNm(point, next) < SEARCH_ROOMS * wantedNm;
      if (roomNm > best.roomNm + strideNm / 100 && isNear && isClear(land, point, next))
        best = { ...next, roomNm };
    }
    if (best === from) break;
  }
  return best;
}

/** Just off the nearest shore that has water beyond it. The nearest outline may have none, where shapes overlap. */
function offNearestBeach(land: Tree, point: Point): Point {
  let best = point;
  let bestHeading = ORIGIN;
  let leastNm = Infinity;
  function look(heading: Point): void {
    const runNm = runToWaterNm(land, point, heading, leastNm);
    if (runNm >= leastNm) return;
    const water = ahead(point, heading, runNm + 10 * ON_SHORE_NM);
    // A line along the shore, or along a seam between two shapes, has not found water.
    if (isAshore(land, water) || shoreDistanceNm(land, water, ON_SHORE_NM) < ON_SHORE_NM) return;
    [best, bestHeading, leastNm] = [water, heading, runNm];
  }
  look(directionTo(point, nearestShore(land, point) ?? point));
  compass().forEach(look);
  for (let tangent = 0.1; tangent > 0.001 && leastNm < Infinity; tangent /= 2) {
    [turned(bestHeading, tangent), turned(bestHeading, -tangent)].forEach(look);
  }
  return best;
}

/** The nearest water, and the land's clearance out from the shore if there is room. A point that has that room stays. */
export function nearestWater(land: Land, point: Point): Point {
  const isAfloat = !isAshore(land, point) && isClear(land, point, point, ON_SHORE_NM);
  const { x, y } = withRoom(land, isAfloat ? point : offNearestBeach(land, point), land.clearanceNm);
  return { x, y };
}
