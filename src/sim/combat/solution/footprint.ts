/** Which cells of a hull a blow falls on. */
import type { Hull } from '../../../content/model/hull.js';
import type { Motion, Point } from '../../../math/geometry.js';

/** A direction on the chart, as it runs through a ship's grid: x to starboard and y aft. */
export const inGrid = ({ headingX, headingY }: Motion, { x, y }: Point): Point => ({
  x: x * headingY - y * headingX,
  y: -(x * headingX + y * headingY),
});

/** Every cell that a ray from the middle of `start` enters within `depth` cells, until it leaves the hull. */
function march(
  indexAt: (x: number, y: number) => number,
  start: Point,
  direction: Point,
  depth: number,
): number[] {
  const crossed = [];
  let { x, y } = start;
  for (;;) {
    // How far along the ray the next column and the next row begin.
    const toColumn = (Math.abs(x - start.x) + 0.5) / Math.abs(direction.x);
    const toRow = (Math.abs(y - start.y) + 0.5) / Math.abs(direction.y);
    if (Math.min(toColumn, toRow) >= depth) return crossed;
    if (toColumn < toRow) x += Math.sign(direction.x);
    else y += Math.sign(direction.y);
    const index = indexAt(x, y);
    if (index < 0) return crossed;
    crossed.push(index);
  }
}

/** The cell that was hit, those within `spread` cells of it, and those that the shot goes on through. */
export function footprintOf(
  { cells }: Hull,
  hit: number,
  direction: Point,
  spread: number,
  penetration: number,
): number[] {
  const start = cells[hit];
  if (!start) throw new RangeError(`The hull has no cell ${hit}.`);
  const reach = Math.round(spread);
  const around = cells.flatMap(({ x, y }, index) =>
    Math.max(Math.abs(x - start.x), Math.abs(y - start.y)) <= reach ? index : [],
  );
  const indexAt = (x: number, y: number): number => cells.findIndex((cell) => cell.x === x && cell.y === y);
  return [...new Set([...around, ...march(indexAt, start, direction, penetration)])];
}

/** The half of the hull that a blast running in that direction meets first. A hull of one cell has no halves. */
export function facingCells({ cells, centre }: Hull, direction: Point): number[] {
  const facing = cells.flatMap(({ x, y }, index) =>
    (x - centre.x) * direction.x + (y - centre.y) * direction.y < 0 ? index : [],
  );
  return facing.length > 0 ? facing : [...cells.keys()];
}
