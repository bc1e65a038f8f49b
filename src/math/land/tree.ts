/**
 * The edges of some shapes, in a tree of boxes. The branches are listed depth first, so a search needs no stack:
 * it goes into a branch by taking the next one, and passes it by with `AFTER`. A shape's edges stay together and in order.
 */
import type { Point } from '../geometry.js';
import { middleOf, type Shape } from '../shapes.js';

export interface Tree {
  /** For each edge: the x and y of its start, those of its end, and its shape's margin. */
  readonly edges: Float64Array;
  /** For each branch: the x and y of its middle, half its width and half its height. */
  readonly boxes: Float64Array;
  /** For each branch: `AFTER`, `FIRST`, `END` and `KIND`. A branch is known by its offset, here and in `boxes`. */
  readonly links: Int32Array;
}

export const EDGE_SIZE = 5;
export const BRANCH_SIZE = 4;
/** The next branch that is not part of this one. */
export const AFTER = 0;
/** The offset of its first edge, and the offset after its last. */
export const FIRST = 1;
export const END = 2;
export const KIND = 3;
/** The kinds of branch: several shapes, a whole polygon, a whole corridor or circle, and an unbroken part of a shape. */
export const GROUP = 0;
export const POLYGON = 1;
export const CORRIDOR = 2;
const CHAIN = 3;

const EDGES_IN_LEAF = 8;
/** Boxes are grown by this, so that rounding never hides an edge. */
const SLACK_NM = 1e-7;
/** And their margins by this, so that they hold the corners of a very wide curve. */
const MARGIN_SLACK = 1.0001;

/** Reads an entry that is known to be there. */
export const at = (values: Float64Array, index: number): number => values[index] as number;
export const linkAt = (links: Int32Array, index: number): number => links[index] as number;

export const isLeaf = (links: Int32Array, branch: number): boolean =>
  links[branch + AFTER] === branch + BRANCH_SIZE;

type Sides = readonly [west: number, south: number, east: number, north: number];

function sidesOf(points: readonly Point[], marginNm: number): Sides {
  let west = Infinity;
  let south = Infinity;
  let east = -Infinity;
  let north = -Infinity;
  for (const { x, y } of points) {
    west = Math.min(west, x);
    south = Math.min(south, y);
    east = Math.max(east, x);
    north = Math.max(north, y);
  }
  return [west - marginNm, south - marginNm, east + marginNm, north + marginNm];
}

const joined = (a: Sides, b: Sides): Sides => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/** Every shape must have a point. */
export function buildTree(shapes: readonly Shape[]): Tree {
  const edges: number[] = [];
  const boxes: number[] = [];
  const links: number[] = [];

  function addBranch(kind: number, fill: () => Sides): Sides {
    const branch = links.length;
    links.push(0, edges.length, 0, kind);
    boxes.push(0, 0, 0, 0);
    const sides = fill();
    links[branch + AFTER] = links.length;
    links[branch + END] = edges.length;
    boxes[branch] = (sides[0] + sides[2]) / 2;
    boxes[branch + 1] = (sides[1] + sides[3]) / 2;
    boxes[branch + 2] = (sides[2] - sides[0]) / 2 + SLACK_NM;
    boxes[branch + 3] = (sides[3] - sides[1]) / 2 + SLACK_NM;
    return sides;
  }

  const addChain = (points: readonly Point[], marginNm: number, kind = CHAIN): Sides =>
    addBranch(kind, () => {
      const middle = points.length >> 1;
      if (points.length > EDGES_IN_LEAF + 1) {
        return joined(
          addChain(points.slice(0, middle + 1), marginNm),
          addChain(points.slice(middle), marginNm),
        );
      }
      points.reduce((from, to) => {
        edges.push(from.x, from.y, to.x, to.y, marginNm);
        return to;
      });
      return sidesOf(points, marginNm * MARGIN_SLACK);
    });

  function addGroup(group: readonly (Point & { shape: Shape })[]): Sides {
    if (group.length === 1 && group[0]) {
      const { points, closed, marginNm } = group[0].shape;
      const chain = closed || points.length === 1 ? points.concat(points.slice(0, 1)) : points;
      return addChain(chain, marginNm, closed ? POLYGON : CORRIDOR);
    }
    const [west, south, east, north] = sidesOf(group, 0);
    const sorted = group.toSorted((a, b) => (east - west > north - south ? a.x - b.x : a.y - b.y));
    const middle = group.length >> 1;
    return addBranch(GROUP, () => joined(addGroup(sorted.slice(0, middle)), addGroup(sorted.slice(middle))));
  }

  if (shapes.length > 0) addGroup(shapes.map((shape) => ({ ...middleOf(shape), shape })));
  return { edges: new Float64Array(edges), boxes: new Float64Array(boxes), links: new Int32Array(links) };
}
