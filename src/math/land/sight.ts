/**
 * Lines of sight. An end that _stands_ is one that may be ashore, such as a battery: the unbroken stretch of land from it
 * along the line does not count.
 */
import { directionTo, distanceNm, type Point } from '../geometry.js';
import { legGapNm, TOUCH_NM } from './edge.js';
import { isClear, ON_SHORE_NM, runToShoreNm, runToWaterNm } from './legs.js';
import { ahead, isAshore, nearestEdge, shoreDistanceNm } from './shore.js';
import { AFTER, at, BRANCH_SIZE, EDGE_SIZE, END, FIRST, GROUP, KIND, linkAt, type Tree } from './tree.js';

/**
 * At most how far the line is from every edge but two. If it meets one, the result is negative, and is at most how far it
 * must move to meet none.
 */
function lineGapNm(
  { edges, boxes, links }: Tree,
  a: Point,
  b: Point,
  skipped = -1,
  alsoSkipped = -1,
): number {
  const halfNm = distanceNm(a, b) / 2;
  const middleX = (a.x + b.x) / 2;
  const middleY = (a.y + b.y) / 2;
  const wayX = halfNm > 0 ? (b.x - a.x) / (2 * halfNm) : 0;
  const wayY = halfNm > 0 ? (b.y - a.y) / (2 * halfNm) : 1;
  const spanX = Math.abs(wayX);
  const spanY = Math.abs(wayY);
  let leastNm = Infinity;
  for (let branch = 0; branch < links.length;) {
    const x = at(boxes, branch) - middleX;
    const y = at(boxes, branch + 1) - middleY;
    const width = at(boxes, branch + 2);
    const height = at(boxes, branch + 3);
    const breadthNm = width * spanY + height * spanX;
    const alongNm = Math.abs(x * wayX + y * wayY) - halfNm;
    const depthNm = width * spanX + height * spanY;
    const boxGapNm = Math.max(
      Math.abs(x * wayY - y * wayX) - breadthNm,
      alongNm - depthNm,
      Math.abs(x) - width - spanX * halfNm,
      Math.abs(y) - height - spanY * halfNm,
    );
    const after = linkAt(links, branch + AFTER);
    // A box that is small for its distance stands for all that is in it.
    if (boxGapNm > Math.min(Math.max(leastNm, 0), width + height) || breadthNm < -leastNm) {
      if (boxGapNm > 0) leastNm = Math.min(leastNm, boxGapNm);
      branch = after;
      continue;
    }
    const first = linkAt(links, branch + FIRST);
    const end = linkAt(links, branch + END);
    if (after === branch + BRANCH_SIZE) {
      for (let edge = first; edge < end; edge += EDGE_SIZE) {
        if (edge === skipped || edge === alsoSkipped) continue;
        const offNm = (at(edges, edge) - a.x) * wayY - (at(edges, edge + 1) - a.y) * wayX;
        const endOffNm = (at(edges, edge + 2) - a.x) * wayY - (at(edges, edge + 3) - a.y) * wayX;
        const asideNm = Math.max(Math.min(offNm, endOffNm), -Math.max(offNm, endOffNm)) - at(edges, edge + 4);
        if (asideNm - TOUCH_NM <= leastNm)
          leastNm = Math.min(leastNm, legGapNm(edges, edge, a, b) - TOUCH_NM);
      }
    } else if (alongNm + depthNm < 0 && links[branch + KIND] !== GROUP && skipped < 0 && alsoSkipped < 0) {
      // A run of shore that lies between the two ends, and goes from one side of the line to the other, is a wall.
      const offNm = (at(edges, first) - a.x) * wayY - (at(edges, first + 1) - a.y) * wayX;
      const endOffNm = (at(edges, end - 3) - a.x) * wayY - (at(edges, end - 2) - a.y) * wayX;
      if (offNm * endOffNm < 0) {
        leastNm = Math.min(leastNm, Math.max(alongNm + depthNm, -Math.abs(offNm), -Math.abs(endOffNm)));
      }
    }
    branch += BRANCH_SIZE;
  }
  return leastNm;
}

/** Just past where the line from a point ashore first reaches water. Null if it never does. */
function waterToward(land: Tree, from: Point, to: Point): Point | null {
  const heading = directionTo(from, to);
  const lengthNm = distanceNm(from, to);
  const runNm = runToWaterNm(land, from, heading, lengthNm);
  return runNm < Infinity ? ahead(from, heading, Math.min(lengthNm, runNm + ON_SHORE_NM)) : null;
}

/** Whether land lies between the two. */
export function isHidden(land: Tree, a: Point, b: Point, standsA: boolean, standsB: boolean): boolean {
  const start = standsA && isAshore(land, a) ? waterToward(land, a, b) : a;
  const end = standsB && isAshore(land, b) ? waterToward(land, b, a) : b;
  return start !== null && end !== null && (!isClear(land, start, end) || isAshore(land, start));
}

/** Halfway across the water that begins at `from`. */
function midWater(land: Tree, from: Point, to: Point): Point {
  const heading = directionTo(from, to);
  const lengthNm = distanceNm(from, to);
  return ahead(from, heading, Math.min(lengthNm, runToShoreNm(land, from, heading, lengthNm)) / 2);
}

function standingMarginNm(land: Tree, a: Point, b: Point, standsA: boolean, standsB: boolean): number {
  const start = standsA && isAshore(land, a) ? waterToward(land, a, b) : a;
  const end = standsB && isAshore(land, b) ? waterToward(land, b, a) : b;
  if (!start || !end) return Math.max(TOUCH_NM, lineGapNm(land, a, b));
  if (isClear(land, start, end) && !isAshore(land, start)) {
    // It stays clear while it meets only the edges by which it leaves the land, and each end stays behind its edge.
    const edgeA = start === a ? -1 : nearestEdge(land, start, 1);
    const edgeB = end === b ? -1 : nearestEdge(land, end, 1);
    let marginNm = Math.max(TOUCH_NM, lineGapNm(land, a, b, edgeA, edgeB));
    if (edgeA >= 0) marginNm = shoreDistanceNm(land, a, marginNm);
    if (edgeB >= 0) marginNm = shoreDistanceNm(land, b, marginNm);
    return Math.max(TOUCH_NM, marginNm);
  }
  // It stays hidden while there is water between each end that stands and the land that hides it.
  const waterA = start === a ? a : midWater(land, start, end);
  const waterB = end === b ? b : midWater(land, end, start);
  let marginNm = Math.abs(lineGapNm(land, waterA, waterB));
  if (standsA) marginNm = shoreDistanceNm(land, waterA, marginNm);
  if (standsB) marginNm = shoreDistanceNm(land, waterB, marginNm);
  return -Math.max(TOUCH_NM, marginNm);
}

/**
 * Negative if land lies between the two, and positive if not. The answer holds for as long as neither end has moved
 * as far as its size, which is never 0, and is Infinity if there is no land.
 */
export function sightMarginNm(land: Tree, a: Point, b: Point, standsA: boolean, standsB: boolean): number {
  if (standsA || standsB) return standingMarginNm(land, a, b, standsA, standsB);
  const gapNm = lineGapNm(land, a, b);
  const sizeNm = Math.max(TOUCH_NM, Math.abs(gapNm));
  return gapNm <= 0 || isAshore(land, a) ? -sizeNm : sizeNm;
}
