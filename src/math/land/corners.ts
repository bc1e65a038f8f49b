/** The points at which a shortest way round the land may turn: just off each headland. */
import { directionTo, ORIGIN, type Point } from '../geometry.js';
import { isAshore } from './shore.js';
import {
  at,
  BRANCH_SIZE,
  CORRIDOR,
  EDGE_SIZE,
  END,
  FIRST,
  KIND,
  linkAt,
  POLYGON,
  type Tree,
} from './tree.js';

export interface Corners {
  /** For each corner: its x and y, then the headings on which a ship with the land to port reaches it and leaves it. */
  readonly corners: Float64Array;
  /** For each edge, the number of its first corner; and then the number of corners. */
  readonly firstCorners: Int32Array;
}

export const CORNER_SIZE = 6;

/** How far off the shore the corners lie. */
export const OFFSET_NM = 0.005;
/** A curve becomes several corners, which stand out from it by no more than this. */
const BULGE_NM = 0.01;
/** No corner lies as far as this from the shore. */
export const CORNER_REACH_NM = 2 * BULGE_NM;
/** A half circle has at most 2 to this power of corners. */
const MOST_HALVINGS = 7;
/** Corners that are ashore only slow a search. But to sift them can take the square of the number of edges. */
const MOST_EDGES_TO_SIFT = 10_000;

const reversed = ({ x, y }: Point): Point => ({ x: -x, y: -y });

export function buildCorners(tree: Tree): Corners {
  const { edges, links } = tree;
  const firstCorners = new Int32Array(edges.length / EDGE_SIZE + 1);
  const corners: number[] = [];
  const sifts = edges.length <= MOST_EDGES_TO_SIFT * EDGE_SIZE;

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

  const pointAt = (index: number): Point => ({ x: at(edges, index), y: at(edges, index + 1) });
  const headingOf = (edge: number): Point => directionTo(pointAt(edge), pointAt(edge + 2));

  function addShape(first: number, end: number, isClosed: boolean): void {
    const radiusNm = at(edges, first + 4) + OFFSET_NM;
    let before = isClosed ? headingOf(end - EDGE_SIZE) : reversed(headingOf(first));
    for (let edge = first; edge < end; edge += EDGE_SIZE) {
      const after = headingOf(edge);
      // An outline may cross itself, so its winding does not say where the water is. The outside of every bend is tried.
      const turn = before.x * after.y - before.y * after.x;
      const turnsBack = before.x * after.x + before.y * after.y < 0;
      if (turn < 0) addTurn(pointAt(edge), radiusNm, reversed(after), reversed(before));
      else if (turn > 0 || turnsBack) addTurn(pointAt(edge), radiusNm, before, after);
      if (!isClosed && edge + EDGE_SIZE === end) addTurn(pointAt(edge + 2), radiusNm, after, reversed(after));
      firstCorners[edge / EDGE_SIZE + 1] = corners.length / CORNER_SIZE;
      before = after;
    }
  }

  for (let branch = 0; branch < links.length; branch += BRANCH_SIZE) {
    const kind = links[branch + KIND];
    if (kind !== POLYGON && kind !== CORRIDOR) continue;
    addShape(linkAt(links, branch + FIRST), linkAt(links, branch + END), kind === POLYGON);
  }
  return { corners: new Float64Array(corners), firstCorners };
}
