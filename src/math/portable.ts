/**
 * `Math.sin` and its kin give different bits in Node and in browsers. These are plain JavaScript, so
 * they agree everywhere. Lint keeps the native ones out of the engine.
 */
import generalPow from '@stdlib/math-base-special-pow';

export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as sin } from '@stdlib/math-base-special-sin';

/** Most gear has exponents of 0 or 1 and is in perfect condition, so these cases skip the slow general function. */
export const pow = (base: number, exponent: number): number =>
  exponent === 0 || base === 1 ? 1 : exponent === 1 ? base : generalPow(base, exponent);
