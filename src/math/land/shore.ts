/** Where a point is, against the land. */
import { directionTo, type Point } from '../geometry.js';
import { nearestOnSegment } from '../shapes.js';
import { pointGapNm } from './edge.js';
import {
  AFTER,
  at,
  BRANCH_SIZE,
  EDGE_SIZE,
  END,
  FIRST,
  isLeaf,
  KIND,
  linkAt,
  POLYGON,
  type Tree,
} from './tree.js';

/** A point on the shore itself may fall either way. */
export function isAshore({ edges, boxes, links }: Tree, point: Point): boolean {
  const { x, y } = point;
  // Within a polygon's branches, the edges that cross a ray to the east are counted.
  let polygonEnd = 0;
  let isOdd = false;
  for (let branch = 0; branch < links.length;) {
    const isCounting = branch < polygonEnd;
    if (isOdd && !isCounting) return true;
    const eastNm = x - at(boxes, branch);
    if (
      Math.abs(y - at(boxes, branch + 1)) > at(boxes, branch + 3) ||
      (isCounting ? eastNm : Math.abs(eastNm)) > at(boxes, branch + 2)
    ) {
      branch = linkAt(links, branch + AFTER);
      continue;
    }
    if (links[branch + KIND] === POLYGON) polygonEnd = linkAt(links, branch + AFTER);
    const end = isLeaf(links, branch) ? linkAt(links, branch + END) : 0;
    for (let edge = linkAt(links, branch + FIRST); edge < end; edge += EDGE_SIZE) {
      if (at(edges, edge + 4) > 0 && pointGapNm(edges, edge, point) < 0) return true;
      const startY = at(edges, edge + 1);
      const endY = at(edges, edge + 3);
      if (branch >= polygonEnd || startY > y === endY > y) continue;
      const startX = at(edges, edge);
      if (x < startX + ((y - startY) * (at(edges, edge + 2) - startX)) / (endY - startY)) isOdd = !isOdd;
    }
    branch += BRANCH_SIZE;
  }
  return isOdd;
}

function boxGapSquared(boxes: Float64Array, branch: number, { x, y }: Point): number {
  const dx = Math.max(0, Math.abs(x - at(boxes, branch)) - at(boxes, branch + 2));
  const dy = Math.max(0, Math.abs(y - at(boxes, branch + 1)) - at(boxes, branch + 3));
  return dx * dx + dy * dy;
}

/** An edge that is likely to be near, so that the search proper can pass most branches by. */
function guessEdge({ boxes, links }: Tree, point: Point): number {
  let branch = 0;
  while (!isLeaf(links, branch)) {
    const one = branch + BRANCH_SIZE;
    const other = linkAt(links, one + AFTER);
    branch = boxGapSquared(boxes, one, point) < boxGapSquared(boxes, other, point) ? one : other;
  }
  return linkAt(links, branch + FIRST);
}

/** The offset of the nearest edge, or -1 if none is within `mostNm`. */
export function nearestEdge(land: Tree, point: Point, mostNm: number): number {
  const { edges, boxes, links } = land;
  let nearest = mostNm === Infinity && links.length > 0 ? guessEdge(land, point) : -1;
  let leastNm = nearest < 0 ? mostNm : Math.abs(pointGapNm(edges, nearest, point));
  for (let branch = 0; branch < links.length;) {
    if (boxGapSquared(boxes, branch, point) >= leastNm * leastNm) {
      branch = linkAt(links, branch + AFTER);
      continue;
    }
    const end = isLeaf(links, branch) ? linkAt(links, branch + END) : 0;
    for (let edge = linkAt(links, branch + FIRST); edge < end; edge += EDGE_SIZE) {
      const gapNm = Math.abs(pointGapNm(edges, edge, point));
      if (gapNm >= leastNm) continue;
      leastNm = gapNm;
      nearest = edge;
    }
    branch += BRANCH_SIZE;
  }
  return nearest;
}

/**
 * The distance to the nearest shore, or `mostNm` if that is less. It is exact on the water. Ashore it may be too
 * small, since it counts the outline of one shape where that lies inside another.
 */
export function shoreDistanceNm(land: Tree, point: Point, mostNm = Infinity): number {
  const edge = nearestEdge(land, point, mostNm);
  return edge < 0 ? mostNm : Math.abs(pointGapNm(land.edges, edge, point));
}

export const ahead = (from: Point, heading: Point, nm: number): Point => ({
  x: from.x + heading.x * nm,
  y: from.y + heading.y * nm,
});

/** The nearest point of any outline, if there is one within `mostNm`. */
export function nearestShore(land: Tree, point: Point, mostNm = Infinity): Point | null {
  const edge = nearestEdge(land, point, mostNm);
  if (edge < 0) return null;
  const pointAt = (index: number): Point => ({ x: at(land.edges, index), y: at(land.edges, index + 1) });
  const foot = nearestOnSegment(point, pointAt(edge), pointAt(edge + 2));
  return ahead(foot, directionTo(foot, point), at(land.edges, edge + 4));
}
