import type { Point } from '../math/geometry.js';
import { sum } from '../math/scalar.js';

/** A set of square cells. x counts columns to starboard, and y rows aft from the bow. */
export interface Hull {
  readonly id: string;
  readonly name: string;
  readonly cells: readonly Point[];
  readonly centre: Point;
  /** The cells that have all eight neighbours. */
  readonly interior: readonly Point[];
  readonly provides: string | undefined;
  readonly spills: boolean;
}

export const cellsOf = (grid: readonly string[]): Point[] =>
  grid.flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === '#' ? { x, y } : [])));

const NEAR = [-1, 0, 1];

export function buildHull(
  id: string,
  data: { name: string; grid: readonly string[]; provides?: string; spills: boolean },
): Hull {
  const { name, grid, provides, spills } = data;
  const cells = cellsOf(grid);
  const centre = {
    x: sum(cells.map(({ x }) => x)) / cells.length,
    y: sum(cells.map(({ y }) => y)) / cells.length,
  };
  const interior = cells.filter(({ x, y }) =>
    NEAR.every((dy) => NEAR.every((dx) => grid[y + dy]?.[x + dx] === '#')),
  );
  return { id, name, cells, centre, interior, provides, spills };
}
