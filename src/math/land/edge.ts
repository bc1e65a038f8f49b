/** Geometry against one edge of a tree. An edge with a margin is a strip with round ends. */
import type { Point } from '../geometry.js';
import { at } from './tree.js';

/** Nearer than this is touching, whatever the rounding. */
export const TOUCH_NM = 1e-9;

/** From a point to a segment, both given from the segment's start. It makes no `Point`, as `nearestOnSegment` does. */
function offsetSquared(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  const share = along > 0 ? Math.min(1, along / (dx * dx + dy * dy)) : 0;
  const offX = x - dx * share;
  const offY = y - dy * share;
  return offX * offX + offY * offY;
}

/** Negative within the edge's margin. */
export function pointGapNm(edges: Float64Array, edge: number, { x, y }: Point): number {
  const startX = at(edges, edge);
  const startY = at(edges, edge + 1);
  const squared = offsetSquared(
    x - startX,
    y - startY,
    at(edges, edge + 2) - startX,
    at(edges, edge + 3) - startY,
  );
  return Math.sqrt(squared) - at(edges, edge + 4);
}

/** How far the leg is from the edge. If they meet it is negative: how far the leg must move to get clear. */
export function legGapNm(edges: Float64Array, edge: number, a: Point, b: Point): number {
  const legX = b.x - a.x;
  const legY = b.y - a.y;
  const startX = at(edges, edge) - a.x;
  const startY = at(edges, edge + 1) - a.y;
  const endX = at(edges, edge + 2) - a.x;
  const endY = at(edges, edge + 3) - a.y;
  const dx = endX - startX;
  const dy = endY - startY;
  const apartNm = Math.sqrt(
    Math.min(
      offsetSquared(startX, startY, legX, legY),
      offsetSquared(endX, endY, legX, legY),
      offsetSquared(-startX, -startY, dx, dy),
      offsetSquared(legX - startX, legY - startY, dx, dy),
    ),
  );
  const startAlong = startX * legX + startY * legY;
  const endAlong = endX * legX + endY * legY;
  const crosses =
    (startX * legY - startY * legX) * (endX * legY - endY * legX) < 0 &&
    (startY * dx - startX * dy) * ((legX - startX) * dy - (legY - startY) * dx) < 0 &&
    // Rounding can make two parts of one straight line seem to cross, however far apart they are.
    Math.max(startAlong, endAlong) > 0 &&
    Math.min(startAlong, endAlong) < legX * legX + legY * legY;
  return (crosses ? -apartNm : apartNm) - at(edges, edge + 4);
}

// The rest works in the frame of a ray: `along` is the distance down it, and `off` the distance to one side.

function hitLineNm(along: number, off: number, endAlong: number, endOff: number, leastNm: number): number {
  if (Math.min(off, endOff) > TOUCH_NM || Math.max(off, endOff) < -TOUCH_NM) return Infinity;
  const hitNm =
    off * endOff < 0
      ? along + ((endAlong - along) * off) / (off - endOff)
      : Math.abs(off) < Math.abs(endOff)
        ? along
        : endAlong;
  return hitNm > leastNm ? hitNm : Infinity;
}

function hitCircleNm(along: number, off: number, radiusNm: number, leastNm: number): number {
  if (Math.abs(off) > radiusNm) return Infinity;
  const halfNm = Math.sqrt(radiusNm * radiusNm - off * off);
  if (along - halfNm > leastNm) return along - halfNm;
  return along + halfNm > leastNm ? along + halfNm : Infinity;
}

/** Where a ray first meets the edge beyond `leastNm`. With a margin, that is either side or either end's circle. */
export function hitNm(
  edges: Float64Array,
  edge: number,
  from: Point,
  heading: Point,
  leastNm: number,
): number {
  const startX = at(edges, edge) - from.x;
  const startY = at(edges, edge + 1) - from.y;
  const endX = at(edges, edge + 2) - from.x;
  const endY = at(edges, edge + 3) - from.y;
  const marginNm = at(edges, edge + 4);
  const along = startX * heading.x + startY * heading.y;
  const off = startX * heading.y - startY * heading.x;
  const endAlong = endX * heading.x + endY * heading.y;
  const endOff = endX * heading.y - endY * heading.x;
  if (marginNm === 0) return hitLineNm(along, off, endAlong, endOff, leastNm);
  const endsNm = Math.min(
    hitCircleNm(along, off, marginNm, leastNm),
    hitCircleNm(endAlong, endOff, marginNm, leastNm),
  );
  const lengthNm = Math.sqrt((endAlong - along) * (endAlong - along) + (endOff - off) * (endOff - off));
  if (lengthNm === 0) return endsNm;
  const sideAlong = ((off - endOff) * marginNm) / lengthNm;
  const sideOff = ((endAlong - along) * marginNm) / lengthNm;
  return Math.min(
    endsNm,
    hitLineNm(along + sideAlong, off + sideOff, endAlong + sideAlong, endOff + sideOff, leastNm),
    hitLineNm(along - sideAlong, off - sideOff, endAlong - sideAlong, endOff - sideOff, leastNm),
  );
}
