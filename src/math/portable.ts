/**
 * `Math.sin` and its kin give different bits in Node and in browsers. These are plain JavaScript, so
 * they agree everywhere. Lint keeps the native ones out of the engine.
 */
import generalPow from '@stdlib/math-base-special-pow';

export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as sin } from '@stdlib/math-base-special-sin';

/** Nearly every call is one of the cases that need no work. */
export const pow = (base: number, exponent: number): number =>
  exponent === 0 || base === 1 ? 1 : exponent === 1 ? base : generalPow(base, exponent);
