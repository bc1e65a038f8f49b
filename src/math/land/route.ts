/** Routes for ships: the shortest way round the land is found, pushed off the shore, and rid of needless turns. */
import { directionTo, distanceNm, type Point } from '../geometry.js';
import { sum } from '../scalar.js';
import { nearestOnSegment } from '../shapes.js';
import { CORNER_REACH_NM } from './corners.js';
import type { Land } from './land.js';
import { isClear, ON_SHORE_NM } from './legs.js';
import { ahead, isAshore, shoreDistanceNm } from './shore.js';
import { shortestWay } from './shortest.js';
import { nearestWater, pushedOff, withRoom, type Berth } from './water.js';

/** Turning points lie this many clearances off, since the legs between them pass nearer. */
const TURN_CLEARANCES = 1.2;
/** A leg must keep this share of the clearance, or of the room at its ends if that is less. */
const KEPT_SHARE = 0.8;
/** From an end with little room, a leg has this many clearances in which to gain the rest. */
const LEAVING_CLEARANCES = 2;
/** A leg is halved at most this many times. */
const MOST_HALVINGS = 24;
/** A very long and narrow channel is followed in about this many steps. */
const MOST_STEPS = 2000;
/** Past this many points, a route is only kept off the land. */
const MOST_POINTS = 20_000;

function keepsRoom(land: Land, a: Berth, b: Berth, leavingNm: number): boolean {
  const { clearanceNm } = land;
  const roomNm = Math.min(clearanceNm, a.roomNm, b.roomNm);
  if (!isClear(land, a, b, KEPT_SHARE * roomNm)) return false;
  if (roomNm === clearanceNm) return true;
  const startNm = a.roomNm < clearanceNm ? leavingNm : 0;
  const endNm = distanceNm(a, b) - (b.roomNm < clearanceNm ? leavingNm : 0);
  const heading = directionTo(a, b);
  return (
    startNm >= endNm ||
    isClear(land, ahead(a, heading, startNm), ahead(a, heading, endNm), KEPT_SHARE * clearanceNm)
  );
}

const berthAt = (land: Land, point: Point): Berth => ({
  x: point.x,
  y: point.y,
  roomNm: shoreDistanceNm(land, point, land.clearanceNm),
});

/** Pushes a clear way off the shore, with more points wherever a leg would pass too near. Its ends stay where they are. */
function widened(land: Land, way: readonly Point[]): Berth[] {
  const { clearanceNm } = land;
  const lengthNm = sum(way.map((point, index) => distanceNm(way[index - 1] ?? point, point)));
  const leavingNm = Math.max(LEAVING_CLEARANCES * clearanceNm, lengthNm / MOST_STEPS);
  const pushed = (point: Point): Berth => pushedOff(land, point, TURN_CLEARANCES * clearanceNm);
  const berths: Berth[] = [];

  function addLeg(a: Point, b: Point, offA: Berth, offB: Berth, halvings: number): void {
    if (keepsRoom(land, offA, offB, leavingNm)) {
      berths.push(offB);
    } else if (halvings < MOST_HALVINGS && berths.length < MOST_POINTS) {
      const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      const offMiddle = pushed(middle);
      addLeg(a, middle, offA, offMiddle, halvings + 1);
      addLeg(middle, b, offMiddle, offB, halvings + 1);
    } else {
      // Going back to the way itself is always clear.
      if (!isClear(land, offA, offB)) berths.push(berthAt(land, a), berthAt(land, b));
      berths.push(offB);
    }
  }

  way.forEach((point, index) => {
    const berth = index === 0 || index === way.length - 1 ? berthAt(land, point) : pushed(point);
    const [previous, offPrevious] = [way[index - 1], berths.at(-1)];
    if (previous && offPrevious) addLeg(previous, point, offPrevious, berth, 0);
    else berths.push(berth);
  });
  return berths;
}

/** Drops each point that a straight leg can do without. */
function straightened(land: Land, berths: readonly Berth[]): Berth[] {
  const leavingNm = LEAVING_CLEARANCES * land.clearanceNm;

  function canJoin(first: number, last: number): boolean {
    const [a, b] = [berths[first], berths[last]];
    if (!a || !b) return false;
    if (keepsRoom(land, a, b, leavingNm)) return true;
    // In a narrow channel it is enough to stay near the middle.
    let leastNm = land.clearanceNm;
    for (const berth of berths.slice(first, last + 1)) {
      if (distanceNm(berth, nearestOnSegment(berth, a, b)) > (1 - KEPT_SHARE) * berth.roomNm) return false;
      leastNm = Math.min(leastNm, berth.roomNm);
    }
    return isClear(land, a, b, KEPT_SHARE * leastNm);
  }

  let next = 0;
  return berths.filter((_, index) => {
    if (index < next) return false;
    next = index + 1;
    for (let stride = 1; stride >= 1;) {
      const joins = canJoin(index, next + stride);
      if (joins) next += stride;
      stride = joins ? stride * 2 : stride >> 1;
    }
    return true;
  });
}

/**
 * The turning points of a route that never touches land, and then `to`. Null if there is no way, or either end is ashore.
 * A ship that lies on the shore itself may leave it.
 */
export function planRoute(land: Land, from: Point, to: Point): Point[] | null {
  const [start, end] = [berthAt(land, from), berthAt(land, to)];
  if (end.roomNm < ON_SHORE_NM || isAshore(land, to)) return null;
  if (start.roomNm < ON_SHORE_NM) {
    const water = nearestWater(land, from);
    const isBeside =
      distanceNm(from, water) > ON_SHORE_NM &&
      isClear(land, ahead(from, directionTo(from, water), 100 * ON_SHORE_NM), water);
    const rest = isBeside ? planRoute(land, water, to) : null;
    return rest && [water, ...rest];
  }
  if (isAshore(land, from)) return null;
  if (keepsRoom(land, start, end, LEAVING_CLEARANCES * land.clearanceNm)) return [to];

  // From nearer to the shore than the corners lie, no leg would graze them.
  const [first, last] = [withRoom(land, from, CORNER_REACH_NM), withRoom(land, to, CORNER_REACH_NM)];
  const turns = isClear(land, first, last) ? [] : shortestWay(land, first, last);
  if (!turns) return null;
  const berths = widened(land, [from, first, ...turns, last, to]);
  const route = straightened(land, straightened(land, berths));
  return [...route.slice(1, -1).map(({ x, y }) => ({ x, y })), to];
}
