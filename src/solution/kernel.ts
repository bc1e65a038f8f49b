/**
 * One Gaussian, in hull cells, answers both "does it hit?" and "where?". The share that falls off
 * the hull is priced into the odds, so a shot that passes its roll always lands on metal.
 */
import type { Hull } from '../content/hull.js';
import { pickWeighted } from '../math/dice.js';
import { distanceSquared, type Point } from '../math/geometry.js';
import { exp } from '../math/portable.js';
import { saturate, sum } from '../math/scalar.js';

/** Any narrower, and a sum over whole cells no longer stands in for the integral. */
const LEAST_SIGMA_CELLS = 0.5;

function varianceOf(precision: number): number {
  const sigma = Math.max(LEAST_SIGMA_CELLS, 1 / precision);
  return sigma * sigma;
}

const weightOf = (cell: Point, aim: Point, variance: number): number =>
  exp(-distanceSquared(cell, aim) / (2 * variance));

export function onHullShare(hull: Hull, aim: Point, precision: number): number {
  const variance = varianceOf(precision);
  return saturate(sum(hull.cells.map((cell) => weightOf(cell, aim, variance))) / (2 * Math.PI * variance));
}

/** The index of the cell that a hit lands on, for a draw in [0, 1). */
export function landingCell(hull: Hull, aim: Point, precision: number, draw: number): number {
  const variance = varianceOf(precision);
  return hull.cells.indexOf(pickWeighted(hull.cells, (cell) => weightOf(cell, aim, variance), draw));
}
