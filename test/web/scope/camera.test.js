import { expect, test } from 'vitest';
import { rangeOfNearest } from '../../../src/web/scope/camera.js';

test('a view of the nearest few takes in the rest of their company, and not a distant stranger', () => {
  expect(rangeOfNearest([66, 39, 2, 25, 10, 24, 37], 4)).toBe(39);
  expect(rangeOfNearest([5, 200], Infinity)).toBe(200);
  expect(rangeOfNearest([], 4)).toBeUndefined();
});
