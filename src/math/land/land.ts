/** The land of a chart, ready to be asked about. Nothing writes to it once it is built, so games may share it. */
import { distanceSquared } from '../geometry.js';
import type { Shape } from '../shapes.js';
import { buildCorners, type Corners } from './corners.js';
import { buildTree, type Tree } from './tree.js';

export interface Land extends Tree, Corners {
  /** How far off the shore routes keep, where there is room. */
  readonly clearanceNm: number;
}

/** With no clearance at all, a point moved to the water would lie on the shore. */
const LEAST_CLEARANCE_NM = 0.001;

function withoutRepeats({ points, closed, marginNm }: Shape): Shape {
  const kept = points.filter((point, index) => {
    const previous = index > 0 || closed ? points.at(index - 1) : undefined;
    return !previous || distanceSquared(previous, point) > 0;
  });
  return { points: kept.length > 0 ? kept : points.slice(0, 1), closed: closed && kept.length > 1, marginNm };
}

/** The shapes may overlap, touch, cross themselves and be wound either way. */
export function buildLand(shapes: readonly Shape[], clearanceNm: number): Land {
  const outlines = shapes.filter(({ points }) => points.length > 0).map(withoutRepeats);
  const tree = buildTree(outlines);
  const { corners, firstCorners } = buildCorners(tree);
  return {
    edges: tree.edges,
    boxes: tree.boxes,
    links: tree.links,
    clearanceNm: Math.max(clearanceNm, LEAST_CLEARANCE_NM),
    corners,
    firstCorners,
  };
}
