import { expect, test } from 'vitest';
import { isSecondClick } from '../../../src/web/scope/second-click.js';

test.each([
  ['soon, and in the same place', 200, 0, true],
  ['soon, with a finger that has strayed', 200, 15, true],
  ['soon, but elsewhere', 200, 60, false],
  ['in the same place, but later', 700, 0, false],
])('a click that comes %s', (_, timeStamp, clientX, isSecond) => {
  const first = { timeStamp: 0, clientX: 0, clientY: 0 };
  expect(isSecondClick(first, { timeStamp, clientX, clientY: 0 })).toBe(isSecond);
});
