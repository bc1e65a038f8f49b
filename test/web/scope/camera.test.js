import { expect, test } from 'vitest';
import { place, rangeOfNearest } from '../../../src/web/scope/camera.js';
import { VIEW } from '../../support/scope.js';

test('a view of the nearest few takes in the rest of their company, and not a distant stranger', () => {
  expect(rangeOfNearest([66, 39, 2, 25, 10, 24, 37], 4)).toBe(39);
  expect(rangeOfNearest([5, 200], Infinity)).toBe(200);
  expect(rangeOfNearest([], 4)).toBeUndefined();
});

test('two near boats are not shrunk to a dot for one far aircraft, unless all are asked for', () => {
  expect(rangeOfNearest([4, 200, 8], 4)).toBe(8);
  expect(rangeOfNearest([4, 200, 8], Infinity)).toBe(200);
  expect(rangeOfNearest([0.5, 1, 40], 4)).toBe(40);
  expect(rangeOfNearest([1, 200], 4)).toBe(200);
});

test('a far track to the north-east keeps its direction, and stays out from under the buttons', () => {
  const view = { ...VIEW, covered: { widthPx: 160, heightPx: 40 } };
  const far = { x: 120, y: 100 };
  const [bare, clear] = [place(VIEW, far), place(view, far)];
  expect([bare.x > 640, bare.y < 40, clear.y > 40, clear.isOffScope]).toEqual([true, true, true, true]);
  expect((clear.x - 400) / (300 - clear.y)).toBeCloseTo(1.2);
});
