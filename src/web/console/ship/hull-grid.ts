/** A hull's cells as SVG, with the bow to the right. */
import type { Point } from '../../../math/geometry.js';

export const pathOfCells = (cells: readonly Point[]): string =>
  cells.map(({ x, y }) => `M${-y} ${x}h.86v.86h-.86Z`).join('');

export function viewBoxOf(cells: readonly Point[]): string {
  const [aft, beam] = [cells.map(({ y }) => y), cells.map(({ x }) => x)];
  const [stern, bow, port, starboard] = [
    Math.max(...aft),
    Math.min(...aft),
    Math.min(...beam),
    Math.max(...beam),
  ];
  return `${-stern} ${port} ${stern - bow + 1} ${starboard - port + 1}`;
}

/** Dark blue at 0, through green and amber, to bright red at 1. */
export const colourOfHeat = (share: number): string =>
  `hsl(${Math.round(215 * (1 - share))} 80% ${Math.round(34 + 28 * share)}%)`;
