/**
 * `Math.sin` and its kin give different bits in Node and in browsers. These are plain JavaScript, so
 * they agree everywhere. Lint keeps the native ones out of the engine.
 */
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as sin } from '@stdlib/math-base-special-sin';
