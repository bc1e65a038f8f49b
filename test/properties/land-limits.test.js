// Outlines far larger, or far stranger, than any coast.
import { expect, test } from 'vitest';
import { box, landOf, legsOf, moved, xy } from '../math/land/support.js';
import { isAshore, isHidden, nearestWater, planRoute } from '../support/engine.js';

const ring = (count, pointAt) => ({
  points: Array.from({ length: count }, (_, n) => pointAt(n, (2 * Math.PI * n) / count)),
  closed: true,
  marginNm: 0,
});

test.each([
  ['50,000 points', ring(50_000, (n, radians) => moved(xy(0, 0), radians, 50 + Math.sin(n) / 100)), 60],
  ['one point, repeated', ring(99, () => xy(0, 0)), 1],
  ['a continent', box(-9e5, -9e5, 9e5, 9e5), 1e6],
])(
  'a route gets round %s',
  (_, shape, nm) => {
    const [land, from, to] = [landOf(shape), xy(-nm, 0), xy(nm, 0)];
    expect(isHidden(land, from, to, false, false)).toBe(true);
    expect(isAshore(land, nearestWater(land, xy(0.3, 20)))).toBe(false);
    expect(
      legsOf(from, planRoute(land, from, to)).filter(([a, b]) => isHidden(land, a, b, false, false)),
    ).toEqual([]);
  },
  60_000,
);

test('the search gives up on a scribble of 50,000 long edges, and does not hang', () => {
  const land = landOf(ring(50_000, (n) => moved(xy(0, 0), n * 2.4, 50)));
  expect(planRoute(land, xy(-60, 0), xy(60, 0))).toBeNull();
}, 60_000);
