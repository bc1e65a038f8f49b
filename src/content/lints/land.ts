/** Tests routes against a coast. Its edges are kept in a tree of bounding boxes, so that a route meets only those near it. */
import { distanceNm, type Point } from '../../math/geometry.js';
import { boundsOf, nearestOnSegment, type Shape } from '../../math/shapes.js';

type Segment = readonly [Point, Point];

interface Branch {
  readonly box: Segment;
  readonly edges: readonly Segment[];
  readonly halves: readonly Branch[];
}

const EDGES_IN_LEAF = 8;
/** A route may follow the shore itself, whatever the rounding. */
const SHORE_NM = 1e-6;

function treeOf(edges: readonly Segment[], marginNm: number): Branch {
  const middle = edges.length >> 1;
  const parts = edges.length > EDGES_IN_LEAF ? [edges.slice(0, middle), edges.slice(middle)] : [];
  return {
    box: boundsOf({ points: edges.flat(), closed: false, marginNm: marginNm + SHORE_NM }),
    edges: parts.length > 0 ? [] : edges,
    halves: parts.map((part) => treeOf(part, marginNm)),
  };
}

/** Its sign says which side of the line the point is on. */
const sideOfLine = (x: number, y: number, a: Point, b: Point): number =>
  (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

function edgesNear({ box, edges, halves }: Branch, a: Point, b: Point, into: Segment[] = []): Segment[] {
  const [low, high] = box;
  if (Math.max(a.x, b.x) < low.x || Math.min(a.x, b.x) > high.x) return into;
  if (Math.max(a.y, b.y) < low.y || Math.min(a.y, b.y) > high.y) return into;
  const [one, other] = (b.x - a.x) * (b.y - a.y) > 0 ? [high.y, low.y] : [low.y, high.y];
  if (sideOfLine(low.x, one, a, b) * sideOfLine(high.x, other, a, b) > 0) return into;
  into.push(...edges);
  for (const half of halves) edgesNear(half, a, b, into);
  return into;
}

const gapNm = (point: Point, [a, b]: Segment): number => distanceNm(point, nearestOnSegment(point, a, b));

/** How far along the leg it meets the edge, from 0 to 1. */
function crossings([from, to]: Segment, [a, b]: Segment): number[] {
  if (sideOfLine(a.x, a.y, from, to) * sideOfLine(b.x, b.y, from, to) > 0) return [];
  const [start, end] = [sideOfLine(from.x, from.y, a, b), sideOfLine(to.x, to.y, a, b)];
  return start * end <= 0 && start !== end ? [start / (start - end)] : [];
}

/** Gives a test of whether a route, or a lone point, is anywhere inside the shape. */
export function createLandTest({ points, closed, marginNm }: Shape): (route: readonly Point[]) => boolean {
  const legsOf = (corners: readonly Point[], isClosed: boolean): Segment[] =>
    corners.map((corner, index) => [
      index > 0 || isClosed ? (corners.at(index - 1) ?? corner) : corner,
      corner,
    ]);
  const tree = treeOf(legsOf(points, closed), marginNm);

  function isInside(point: Point): boolean {
    const { x, y } = point;
    const edges = edgesNear(tree, point, { x: tree.box[1].x, y });
    const crossed = edges.filter(([a, b]) => a.y > y !== b.y > y && sideOfLine(x, y, a, b) * (b.y - a.y) > 0);
    return crossed.length % 2 === 1 && edges.every((edge) => gapNm(point, edge) > SHORE_NM);
  }

  function isOver(leg: Segment): boolean {
    const [from, to] = leg;
    const edges = edgesNear(tree, from, to);
    const isInMargin = (edge: Segment): boolean =>
      crossings(leg, edge).length > 0 ||
      leg.some((end) => gapNm(end, edge) < marginNm - SHORE_NM) ||
      edge.some((end) => gapNm(end, leg) < marginNm - SHORE_NM);
    if (marginNm > 0 && edges.some(isInMargin)) return true;
    if (!closed) return false;
    // Between two crossings the leg is all on land or all on water, so its middle tells whether it entered or only touched.
    const shares = [...edges.flatMap((edge) => crossings(leg, edge)), 1].sort((a, b) => a - b);
    return shares.some((share, index) => {
      const middle = (share + (shares[index - 1] ?? 0)) / 2;
      return isInside({ x: from.x + (to.x - from.x) * middle, y: from.y + (to.y - from.y) * middle });
    });
  }

  return (route) =>
    legsOf(route, false)
      .slice(Math.min(1, route.length - 1))
      .some(isOver);
}
