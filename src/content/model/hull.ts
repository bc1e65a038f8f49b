import type { Point } from '../../math/geometry.js';
import { sum } from '../../math/scalar.js';
import type { HullData } from '../schema/hull.js';

export interface Hardpoint extends Readonly<
  Pick<HullData['hardpoints'][number], 'id' | 'type' | 'rotation' | 'arcDeg'>
> {
  readonly cells: readonly Point[];
}

/** A set of square cells. x counts columns to starboard, and y rows aft from the bow. */
export interface Hull extends Readonly<Omit<HullData, 'grid' | 'armour' | 'hardpoints'>> {
  readonly id: string;
  readonly cells: readonly Point[];
  readonly centre: Point;
  /** The longer side of its bounding box, in cells. */
  readonly longestSide: number;
  /** The cells that have all eight neighbours. The rest are its border. */
  readonly interior: readonly Point[];
  readonly hardpoints: readonly Hardpoint[];
  /** By cell. */
  readonly armour: readonly number[];
}

export const cellsOf = (grid: readonly string[]): Point[] =>
  grid.flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === '#' ? { x, y } : [])));

export const keyOf = ({ x, y }: Point): string => `${x},${y}`;

export const cornerOf = (cells: readonly Point[]): Point => ({
  x: Math.min(...cells.map(({ x }) => x)),
  y: Math.min(...cells.map(({ y }) => y)),
});

export const centreOf = (cells: readonly Point[]): Point => ({
  x: sum(cells.map(({ x }) => x)) / cells.length,
  y: sum(cells.map(({ y }) => y)) / cells.length,
});

export const centreOfCells = ({ cells }: Hull, indices: Iterable<number>): Point =>
  centreOf([...indices].flatMap((index) => cells[index] ?? []));

/** The cells of a shape, turned clockwise, with the top left of what results at `corner`. */
export function laidAt(shape: readonly string[], rotationDeg: number, corner: Point): Point[] {
  let cells = cellsOf(shape);
  let [width, height] = [shape[0]?.length ?? 0, shape.length];
  for (let turnedDeg = 0; turnedDeg < rotationDeg; turnedDeg += 90) {
    cells = cells.map(({ x, y }) => ({ x: height - 1 - y, y: x }));
    [width, height] = [height, width];
  }
  return cells.map(({ x, y }) => ({ x: x + corner.x, y: y + corner.y }));
}

const NEAR = [-1, 0, 1];

export function buildHull(id: string, { grid, armour, hardpoints: mounts, ...figures }: HullData): Hull {
  const cells = cellsOf(grid);
  const interior = cells.filter(({ x, y }) =>
    NEAR.every((dy) => NEAR.every((dx) => grid[y + dy]?.[x + dx] === '#')),
  );
  const corner = cornerOf(cells);
  const extraArmour = new Map<string, number>();
  const hardpoints = mounts.map(({ shape, at, armour: extra, ...mount }) => {
    const covered = laidAt(shape, 0, { x: at.column, y: at.row });
    for (const cell of covered) extraArmour.set(keyOf(cell), extra);
    return { ...mount, cells: covered };
  });
  return {
    ...figures,
    id,
    cells,
    centre: centreOf(cells),
    longestSide: 1 + Math.max(...cells.map(({ x, y }) => Math.max(x - corner.x, y - corner.y))),
    interior,
    hardpoints,
    armour: cells.map((cell) => armour + (extraArmour.get(keyOf(cell)) ?? 0)),
  };
}
