/**
 * One Gaussian over the hull's cells decides both whether a shot hits and where. The share that falls off the
 * hull already lowers the odds, so a shot that passes its roll always lands on a cell.
 */
import type { Hull } from '../../../content/model/hull.js';
import { pickWeighted } from '../../../math/dice.js';
import type { Point } from '../../../math/geometry.js';
import { cos, exp } from '../../../math/portable.js';
import { saturate, sum } from '../../../math/scalar.js';

/** Any narrower, and a sum over whole cells no longer stands in for the integral. */
const LEAST_SIGMA_CELLS = 0.5;

/**
 * A narrow kernel that is centred between cells sums to less than 1, however many cells there are.
 * Left uncorrected, that would make better Precision lower the odds on a hull of even width.
 */
const sampledShare = (centre: number, sigma: number): number =>
  Math.min(1, 1 + 2 * exp(-2 * Math.PI * Math.PI * sigma * sigma) * cos(2 * Math.PI * centre));

/** The share of shots that lands in each cell. It splits by column and row, which saves most of the exponentials. */
function sharesOf({ cells }: Hull, aim: Point, precision: number): number[] {
  const sigma = Math.max(LEAST_SIGMA_CELLS, 1 / precision);
  const whole = 2 * Math.PI * sigma * sigma * sampledShare(aim.x, sigma) * sampledShare(aim.y, sigma);
  const along = (offset: number): number => exp(-(offset * offset) / (2 * sigma * sigma));
  const [columns, rows]: [number[], number[]] = [[], []];
  return cells.map(
    ({ x, y }) => ((columns[x] ??= along(x - aim.x)) * (rows[y] ??= along(y - aim.y))) / whole,
  );
}

export const onHullShare = (hull: Hull, aim: Point, precision: number): number =>
  saturate(sum(sharesOf(hull, aim, precision)));

/** The index of the cell that a hit lands on, for a draw in [0, 1). */
export function landingCell(hull: Hull, aim: Point, precision: number, draw: number): number {
  return pickWeighted([...sharesOf(hull, aim, precision).entries()], ([, share]) => share, draw)[0];
}
