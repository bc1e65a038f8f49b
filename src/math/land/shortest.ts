/**
 * The shortest way round the land, with no clearance: A* over its corners. Such a way is a taut string, so a leg is
 * considered only if it bends round the corner that it leaves and grazes the one that it reaches. Whether land blocks it
 * is asked last, when it comes to the head of the queue.
 */
import FlatQueue from 'flatqueue';
import { directionTo, distanceNm, lengthOf, type Point } from '../geometry.js';
import { CORNER_SIZE, OFFSET_NM } from './corners.js';
import { legGapNm } from './edge.js';
import type { Land } from './land.js';
import { edgeNear } from './legs.js';
import { at, linkAt } from './tree.js';
import { createView, findCorners } from './view.js';

/** A leg may bend the wrong way by this angle, in radians, since the heading of a very short one is inexact. */
const SLACK_BEND = 1e-3;
/** A leg between corners keeps this far off, which closes cracks that no ship could steer through. */
const LEAST_ROOM_NM = 0.9 * OFFSET_NM;
/** The search gives up after looking at this many branches, or queueing this many legs. No real coast comes near either. */
const MOST_LOOKS = 1e7;
const MOST_LEGS = 4e6;
/** Enough to search all of a small lake. */
const FIRST_LOOKS = 4000;

/** Gives undefined if it gave up. */
function search(land: Land, from: Point, to: Point, mostLooks: number): Point[] | null | undefined {
  const { corners, edges } = land;
  const count = corners.length / CORNER_SIZE;
  // The two ends are numbered after the corners.
  const [start, goal, places] = [count, count + 1, count + 2];
  const cameFrom = new Int32Array(places).fill(-1);
  const runsNm = new Float64Array(places);
  const queue = new FlatQueue<number>();
  // The edge that last blocked a leg from each place is likely to block the next.
  const blockers = new Int32Array(places);
  const view = createView(cameFrom);
  let legs = 0;

  function pointOf(place: number): Point {
    if (place >= start) return place === start ? from : to;
    return { x: at(corners, place * CORNER_SIZE), y: at(corners, place * CORNER_SIZE + 1) };
  }

  /** Queues the legs from a place that head to port of `right`, and to starboard of `left`. */
  function queueLegs(place: number, right: Point, left: Point): void {
    const here = pointOf(place);
    const { x, y } = here;
    const runNm = at(runsNm, place);
    const total = findCorners(land, view, here, right, left);
    for (let index = 0; index < total; index++) {
      const next = linkAt(view.found, index);
      const dx = at(corners, next * CORNER_SIZE) - x;
      const dy = at(corners, next * CORNER_SIZE + 1) - y;
      const restX = to.x - x - dx;
      const restY = to.y - y - dy;
      queue.push(place * places + next, runNm + lengthOf(dx, dy) + lengthOf(restX, restY));
      legs++;
    }
    queue.push(place * places + goal, runNm + distanceNm(here, to));
  }

  function roundCorner(place: number, { x, y }: Point): void {
    const offset = place * CORNER_SIZE;
    const before = { x: at(corners, offset + 2), y: at(corners, offset + 3) };
    const after = { x: at(corners, offset + 4), y: at(corners, offset + 5) };
    const isLandToPort = x * (before.x + after.x) + y * (before.y + after.y) > 0;
    if (isLandToPort) queueLegs(place, { x: x + y * SLACK_BEND, y: y - x * SLACK_BEND }, after);
    else queueLegs(place, { x: -before.x, y: -before.y }, { x: x - y * SLACK_BEND, y: y + x * SLACK_BEND });
  }

  for (let quarter = 0, right = { x: 1, y: 0 }; quarter < 4; quarter++) {
    const left = { x: -right.y, y: right.x };
    queueLegs(start, right, left);
    right = left;
  }
  for (let leg = queue.pop(); leg !== undefined; leg = queue.pop()) {
    if (view.looks > mostLooks || legs > MOST_LEGS) return undefined;
    const last = Math.floor(leg / places);
    const place = leg - last * places;
    if (cameFrom[place] !== -1) continue;
    const a = pointOf(last);
    const b = pointOf(place);
    if (legGapNm(edges, blockers[last] ?? 0, a, b) < 0) continue;
    const blocker = edgeNear(land, a, b, last === start || place === goal ? 0 : LEAST_ROOM_NM);
    if (blocker >= 0) {
      blockers[last] = blocker;
      continue;
    }
    if (place === goal) {
      const way: Point[] = [];
      for (let back = last; back !== start; back = cameFrom[back] ?? start) way.push(pointOf(back));
      return way.reverse();
    }
    cameFrom[place] = last;
    runsNm[place] = at(runsNm, last) + distanceNm(a, b);
    roundCorner(place, directionTo(a, b));
  }
  return null;
}

/** The turning points between two points on the water, or null if there is no way. */
export function shortestWay(land: Land, from: Point, to: Point): Point[] | null {
  // A short search from the far end shows that it is in a lake, which one from the sea learns only by trying every corner.
  const back = search(land, to, from, FIRST_LOOKS);
  return back === undefined ? (search(land, from, to, MOST_LOOKS) ?? null) : back && back.reverse();
}
