/** Straight lines against the land. */
import { directionTo, distanceNm, type Point } from '../geometry.js';
import { hitNm, legGapNm, TOUCH_NM } from './edge.js';
import { ahead, isAshore, shoreDistanceNm } from './shore.js';
import { AFTER, at, BRANCH_SIZE, EDGE_SIZE, END, FIRST, isLeaf, linkAt, type Tree } from './tree.js';

/** A point this near to an outline is on it. */
export const ON_SHORE_NM = 1e-6;
/** A walk along a line gives up after this many outlines, so that a scribble cannot hang it. */
const MOST_CROSSINGS = 1000;

/** The offset of an edge that the leg touches or passes within `roomNm` of, or else -1. */
export function edgeNear({ edges, boxes, links }: Tree, a: Point, b: Point, roomNm: number): number {
  const halfX = (b.x - a.x) / 2;
  const halfY = (b.y - a.y) / 2;
  const middleX = a.x + halfX;
  const middleY = a.y + halfY;
  const spanX = Math.abs(halfX);
  const spanY = Math.abs(halfY);
  const reachNm = roomNm + TOUCH_NM;
  // Distances to one side of the leg are all multiplied by this, which saves a division.
  const scale = Math.sqrt(halfX * halfX + halfY * halfY);
  for (let branch = 0; branch < links.length;) {
    const x = at(boxes, branch) - middleX;
    const y = at(boxes, branch + 1) - middleY;
    const width = at(boxes, branch + 2);
    const height = at(boxes, branch + 3);
    if (
      Math.abs(x * halfY - y * halfX) > width * spanY + height * spanX + reachNm * scale ||
      Math.abs(x) > width + spanX + reachNm ||
      Math.abs(y) > height + spanY + reachNm
    ) {
      branch = linkAt(links, branch + AFTER);
      continue;
    }
    const end = isLeaf(links, branch) ? linkAt(links, branch + END) : 0;
    for (let edge = linkAt(links, branch + FIRST); edge < end; edge += EDGE_SIZE) {
      const off = (at(edges, edge) - a.x) * halfY - (at(edges, edge + 1) - a.y) * halfX;
      const endOff = (at(edges, edge + 2) - a.x) * halfY - (at(edges, edge + 3) - a.y) * halfX;
      const limit = (reachNm + at(edges, edge + 4)) * scale;
      if ((off > limit && endOff > limit) || (off < -limit && endOff < -limit)) continue;
      if (legGapNm(edges, edge, a, b) <= reachNm) return edge;
    }
    branch += BRANCH_SIZE;
  }
  return -1;
}

/** Whether the leg keeps more than `roomNm` from every shore. One that is wholly inside a polygon does too. */
export const isClear = (land: Tree, a: Point, b: Point, roomNm = 0): boolean =>
  edgeNear(land, a, b, roomNm) < 0;

/** Where a ray next meets an outline, after `leastNm`. It gives `mostNm` if that comes first. */
function nextOutlineNm(
  { edges, boxes, links }: Tree,
  from: Point,
  heading: Point,
  leastNm: number,
  mostNm: number,
): number {
  const spanX = Math.abs(heading.x);
  const spanY = Math.abs(heading.y);
  let nextNm = mostNm;
  for (let branch = 0; branch < links.length;) {
    const x = at(boxes, branch) - from.x;
    const y = at(boxes, branch + 1) - from.y;
    const width = at(boxes, branch + 2);
    const height = at(boxes, branch + 3);
    const alongNm = x * heading.x + y * heading.y;
    const depthNm = width * spanX + height * spanY;
    if (
      Math.abs(x * heading.y - y * heading.x) > width * spanY + height * spanX ||
      alongNm + depthNm < leastNm ||
      alongNm - depthNm > nextNm
    ) {
      branch = linkAt(links, branch + AFTER);
      continue;
    }
    const end = isLeaf(links, branch) ? linkAt(links, branch + END) : 0;
    for (let edge = linkAt(links, branch + FIRST); edge < end; edge += EDGE_SIZE) {
      nextNm = Math.min(nextNm, hitNm(edges, edge, from, heading, leastNm));
    }
    branch += BRANCH_SIZE;
  }
  return nextNm;
}

/** How far a ship can go on a unit heading before she meets land: 0 if she is ashore, and Infinity if not within `mostNm`. */
export function runToShoreNm(land: Tree, from: Point, heading: Point, mostNm: number): number {
  // Looking a little ahead lets a ship that lies on the shore itself leave it.
  if (isAshore(land, ahead(from, heading, ON_SHORE_NM))) return 0;
  const runNm = nextOutlineNm(land, from, heading, ON_SHORE_NM, mostNm + TOUCH_NM);
  return runNm <= mostNm ? runNm : Infinity;
}

/** Outlines cut a ray into stretches. Gives the start of the first whose middle passes the test, or else Infinity. */
function firstStretchNm(
  land: Tree,
  from: Point,
  heading: Point,
  mostNm: number,
  test: (land: Tree, middle: Point) => boolean,
): number {
  let startNm = 0;
  for (let count = 0; count < MOST_CROSSINGS; count++) {
    const endNm = nextOutlineNm(land, from, heading, startNm + ON_SHORE_NM, mostNm);
    const middleNm = endNm < Infinity ? (startNm + endNm) / 2 : startNm + 1;
    if (test(land, ahead(from, heading, middleNm))) return startNm;
    if (endNm >= mostNm) break;
    startNm = endNm;
  }
  return Infinity;
}

const isAfloat = (land: Tree, point: Point): boolean => !isAshore(land, point);

const isInland = (land: Tree, point: Point): boolean =>
  isAshore(land, point) && shoreDistanceNm(land, point, ON_SHORE_NM) >= ON_SHORE_NM;

/** How far the land goes on, along a unit heading. Infinity if there is no water within `mostNm`. */
export const runToWaterNm = (land: Tree, from: Point, heading: Point, mostNm: number): number =>
  firstStretchNm(land, from, heading, mostNm, isAfloat);

/** Whether a route, or a lone point, is anywhere inside the land. It may touch the shore, or follow it. */
export const entersLand = (land: Tree, route: readonly Point[]): boolean =>
  route.some((to, index) => {
    const from = route[index - 1] ?? to;
    return firstStretchNm(land, from, directionTo(from, to), distanceNm(from, to), isInland) < Infinity;
  });
