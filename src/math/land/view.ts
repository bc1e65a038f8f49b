/**
 * Lists the corners that a leg within a wedge may reach and graze, without looking at most of the others. The tree is searched
 * from near to far. The wedge is cut into slices, each of which notes the depth beyond which some shore hides all of it.
 */
import { directionTo, ORIGIN, type Point } from '../geometry.js';
import { CORNER_REACH_NM, CORNER_SIZE } from './corners.js';
import type { Land } from './land.js';
import { AFTER, at, BRANCH_SIZE, EDGE_SIZE, END, FIRST, GROUP, KIND, linkAt } from './tree.js';

const SLICES = 32;
/** The wedge is widened by this slope, so that it is never a line. */
const SLACK_SLOPE = 1e-4;
/** A leg along a straight shore grazes both of its corners, whatever the rounding. */
const SLACK_NM = 1e-7;
/** A shore that passes beside the viewer is cut off this far ahead of her. */
const NEAR_NM = 1e-6;
/** Deeper than any tree, since each level halves what is in it. */
const STACK_SIZE = 64;

/** The working space of one search. */
export interface View {
  readonly depthsNm: Float64Array;
  readonly stack: Int32Array;
  /** The search's own list, which is -1 for each corner that it has yet to reach. */
  readonly cameFrom: Int32Array;
  /** The numbers of the corners that were last found. */
  readonly found: Int32Array;
  /** How many branches it has looked at, in all. */
  looks: number;
}

export const createView = (cameFrom: Int32Array): View => ({
  cameFrom,
  found: new Int32Array(cameFrom.length),
  depthsNm: new Float64Array(SLICES),
  stack: new Int32Array(STACK_SIZE),
  looks: 0,
});

/** Notes an unbroken shore between two places across the wedge, which are counted in slices. */
function hide(depthsNm: Float64Array, one: number, other: number, depthNm: number): void {
  const end = Math.min(SLICES, Math.max(one, other, 0)) | 0;
  for (let slice = (Math.min(SLICES, Math.max(-1, Math.min(one, other))) + 1) | 0; slice < end; slice++) {
    if (depthNm < at(depthsNm, slice)) depthsNm[slice] = depthNm;
  }
}

/** Gives how many it put in `view.found`. The wedge runs to port from the heading `right` to `left`, less than a half circle. */
export function findCorners(land: Land, view: View, from: Point, right: Point, left: Point): number {
  const { edges, boxes, links, corners, firstCorners } = land;
  const { depthsNm, stack, cameFrom, found } = view;
  const { x: fromX, y: fromY } = from;
  const { x: wayX, y: wayY } = directionTo(ORIGIN, { x: right.x + left.x, y: right.y + left.y });
  const slope = Math.abs(right.x * wayY - right.y * wayX) / (right.x * wayX + right.y * wayY) + SLACK_SLOPE;
  // A point's place across the wedge is `across / along`, which runs from 0 at one side to SLICES at the other.
  const acrossX = (SLICES / 2) * (wayX + wayY / slope);
  const acrossY = (SLICES / 2) * (wayY - wayX / slope);
  const backX = SLICES * wayX - acrossX;
  const backY = SLICES * wayY - acrossY;
  let total = 0;
  depthsNm.fill(Infinity);
  stack[0] = 0;
  let looks = 0;
  for (let size = 1; size > 0; looks++) {
    const branch = linkAt(stack, --size);
    const x = at(boxes, branch) - fromX;
    const y = at(boxes, branch + 1) - fromY;
    const width = at(boxes, branch + 2) + CORNER_REACH_NM;
    const height = at(boxes, branch + 3) + CORNER_REACH_NM;
    const across = x * acrossX + y * acrossY;
    const spread = width * Math.abs(acrossX) + height * Math.abs(acrossY);
    if (across + spread < 0) continue;
    if (x * backX + y * backY + width * Math.abs(backX) + height * Math.abs(backY) < 0) continue;
    const alongNm = x * wayX + y * wayY;
    const halfNm = width * Math.abs(wayX) + height * Math.abs(wayY);
    const nearNm = alongNm - halfNm;
    const farNm = alongNm + halfNm;
    if (farNm < 0) continue;
    const first = linkAt(links, branch + FIRST);
    const end = linkAt(links, branch + END);
    if (nearNm > 0) {
      const last = Math.min(SLICES - 1, (across + spread) / nearNm) | 0;
      let slice = Math.min(last, Math.max(0, (across - spread) / farNm)) | 0;
      while (slice <= last && at(depthsNm, slice) < nearNm) slice++;
      if (slice > last) continue;
      if (links[branch + KIND] !== GROUP) {
        const startX = at(edges, first) - fromX;
        const startY = at(edges, first + 1) - fromY;
        const endX = at(edges, end - 3) - fromX;
        const endY = at(edges, end - 2) - fromY;
        hide(
          depthsNm,
          (startX * acrossX + startY * acrossY) / (startX * wayX + startY * wayY),
          (endX * acrossX + endY * acrossY) / (endX * wayX + endY * wayY),
          farNm,
        );
      }
    }
    const one = branch + BRANCH_SIZE;
    if (links[branch + AFTER] !== one) {
      const other = linkAt(links, one + AFTER);
      const isNearer =
        (at(boxes, one) - at(boxes, other)) * wayX + (at(boxes, one + 1) - at(boxes, other + 1)) * wayY < 0;
      stack[size++] = isNearer ? other : one;
      stack[size++] = isNearer ? one : other;
      continue;
    }
    for (let edge = first; nearNm <= 0 && edge < end; edge += EDGE_SIZE) {
      const startX = at(edges, edge) - fromX;
      const startY = at(edges, edge + 1) - fromY;
      const endX = at(edges, edge + 2) - fromX;
      const endY = at(edges, edge + 3) - fromY;
      const startNm = startX * wayX + startY * wayY;
      const endNm = endX * wayX + endY * wayY;
      if (Math.max(startNm, endNm) <= NEAR_NM) continue;
      const startAcross = startX * acrossX + startY * acrossY;
      const endAcross = endX * acrossX + endY * acrossY;
      const cut =
        (startAcross + ((endAcross - startAcross) * (NEAR_NM - startNm)) / (endNm - startNm)) / NEAR_NM;
      hide(
        depthsNm,
        startNm < NEAR_NM ? cut : startAcross / startNm,
        endNm < NEAR_NM ? cut : endAcross / endNm,
        Math.max(startNm, endNm),
      );
    }
    const endCorner = linkAt(firstCorners, end / EDGE_SIZE);
    for (let corner = linkAt(firstCorners, first / EDGE_SIZE); corner < endCorner; corner++) {
      if (cameFrom[corner] === -1) found[total++] = corner;
    }
  }
  view.looks += looks;

  let kept = 0;
  for (let index = 0; index < total; index++) {
    const corner = linkAt(found, index);
    const offset = corner * CORNER_SIZE;
    const x = at(corners, offset) - fromX;
    const y = at(corners, offset + 1) - fromY;
    const before = at(corners, offset + 2) * y - at(corners, offset + 3) * x;
    const after = x * at(corners, offset + 5) - y * at(corners, offset + 4);
    if (before * after < 0 && Math.abs(before) > SLACK_NM && Math.abs(after) > SLACK_NM) continue;
    const alongNm = x * wayX + y * wayY;
    const place = (x * acrossX + y * acrossY) / alongNm;
    if (alongNm > 0 && place >= 0 && place < SLICES && alongNm <= at(depthsNm, place | 0))
      found[kept++] = corner;
  }
  return kept;
}
