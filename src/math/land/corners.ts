/** The points at which a shortest way round the land may turn: just off each headland. */
import { directionTo, ORIGIN, type Point } from '../geometry.js';
import type { Shape } from '../shapes.js';
import { isAshore } from './shore.js';
import { EDGE_SIZE, type Tree } from './tree.js';

/** A corner's x and y, then the headings on which a ship with the land to port reaches it and leaves it. */
export const CORNER_SIZE = 6;

/** How far off the shore the corners lie. A channel narrower than this is closed. */
const OFFSET_NM = 0.001;
/** A curve becomes several corners, which stand out from it by no more than this. */
export const BULGE_NM = 0.01;
/** A half circle has at most 2 to this power of corners. */
const MOST_HALVINGS = 7;
/** Corners that are ashore only slow a search. But to sift them can take the square of the number of edges. */
const MOST_EDGES_TO_SIFT = 10_000;

const reversed = ({ x, y }: Point): Point => ({ x: -x, y: -y });

export function buildCorners(tree: Tree, shapes: readonly Shape[]): Float64Array {
  const corners: number[] = [];
  const sifts = tree.edges.length <= MOST_EDGES_TO_SIFT * EDGE_SIZE;

  /** Rounds a point by turning to port, through as much as a half circle. */
  function addTurn(point: Point, radiusNm: number, before: Point, after: Point, halvings = 0): void {
    const cosine = before.x * after.x + before.y * after.y;
    const bulgeNm = cosine < -0.9 ? Infinity : radiusNm * (Math.sqrt(2 / (1 + cosine)) - 1);
    if (bulgeNm > BULGE_NM && halvings < MOST_HALVINGS) {
      const between = directionTo(ORIGIN, { x: after.y - before.y, y: before.x - after.x });
      addTurn(point, radiusNm, before, between, halvings + 1);
      addTurn(point, radiusNm, between, after, halvings + 1);
      return;
    }
    const scale = radiusNm / (1 + cosine);
    const corner = { x: point.x + (before.y + after.y) * scale, y: point.y - (before.x + after.x) * scale };
    if (!sifts || !isAshore(tree, corner))
      corners.push(corner.x, corner.y, before.x, before.y, after.x, after.y);
  }

  for (const { points, closed, marginNm } of shapes) {
    const radiusNm = marginNm + OFFSET_NM;
    points.forEach((point, index) => {
      // An outline may cross itself, so its winding does not say where the water is. The outside of every bend is tried.
      const previous = points[index - 1] ?? (closed ? points.at(-1) : points[1]) ?? point;
      const next = points[index + 1] ?? (closed ? points[0] : previous) ?? point;
      const before = directionTo(previous, point);
      const after = points.length > 1 ? directionTo(point, next) : reversed(before);
      const turn = before.x * after.y - before.y * after.x;
      if (turn < 0) addTurn(point, radiusNm, reversed(after), reversed(before));
      else if (turn > 0 || before.x * after.x + before.y * after.y < 0)
        addTurn(point, radiusNm, before, after);
      if (points.length === 1) addTurn(point, radiusNm, after, before);
    });
  }
  return new Float64Array(corners);
}
