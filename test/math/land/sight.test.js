import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isHidden, sightMarginNm } from '../../support/engine.js';
import {
  angles,
  between,
  box,
  check,
  circle,
  landOf,
  moved,
  offshoreNm,
  passingNm,
  scenes,
  xy,
} from './support.js';

test('with no land, nothing can ever be hidden', () => {
  expect(sightMarginNm(landOf(), xy(0, 0), xy(1, 1), false, true)).toBe(Infinity);
});

test('an island hides what is behind it, by a margin worth sleeping on', () => {
  const land = landOf(box(-2, -2, 2, 2));
  expect(sightMarginNm(land, xy(-9, 0), xy(9, 0), false, false)).toBeCloseTo(-2);
  expect(sightMarginNm(land, xy(-9, 5), xy(9, 5), false, false)).toBeCloseTo(3);
});

test('a battery sees over its own land, seams and all, but not over the next island', () => {
  const land = landOf(box(0, -2, 2, 2), box(2, -2, 4, 2), circle(10, 0, 1));
  const battery = xy(1, 0);
  expect(isHidden(land, battery, xy(7, 0), false, false)).toBe(true);
  expect(isHidden(land, battery, xy(7, 0), true, false)).toBe(false);
  expect(isHidden(land, xy(7, 0), battery, false, true)).toBe(false);
  expect(isHidden(land, battery, xy(15, 0), true, false)).toBe(true);
  expect(isHidden(land, battery, xy(10, 0), true, false)).toBe(true);
  expect(isHidden(land, battery, xy(10, 0), true, true)).toBe(false);
  expect(sightMarginNm(land, battery, xy(-9, 0), true, false)).toBeCloseTo(1);
});

test('a line is hidden when a search of every edge says so', () => {
  check(300, scenes, ([shapes, a, b]) => {
    const isBlocked = passingNm(shapes, a, b) <= 1e-9 || offshoreNm(shapes, a) < 0;
    expect(isHidden(landOf(...shapes), a, b, false, false)).toBe(isBlocked);
  });
});

test('land beyond water hides a line from an end that stands', () => {
  check(100, scenes, ([shapes, a, b]) => {
    const ground = Array.from({ length: 41 }, (_, n) =>
      offshoreNm(shapes, between(a, b, n / 40)) < 0 ? 'L' : 'w',
    ).join('');
    const land = landOf(...shapes);
    if (/wL/.test(ground)) expect(isHidden(land, a, b, true, false)).toBe(true);
    if (/wL+w/.test(ground)) expect(isHidden(land, a, b, true, true)).toBe(true);
  });
});

test('the answer holds while both ends move less than the margin', () => {
  const moves = fc.array(fc.tuple(angles, angles), { minLength: 12, maxLength: 12 });
  check(500, scenes, fc.boolean(), fc.boolean(), moves, ([shapes, a, b], standsA, standsB, ways) => {
    const land = landOf(...shapes);
    const marginNm = sightMarginNm(land, a, b, standsA, standsB);
    const nm = Math.min(50, Math.abs(marginNm) * 0.999);
    expect(nm).toBeGreaterThan(0);
    expect(isHidden(land, a, b, standsA, standsB)).toBe(marginNm < 0);
    for (const [one, other] of ways) {
      expect(isHidden(land, moved(a, one, nm), moved(b, other, nm), standsA, standsB)).toBe(marginNm < 0);
    }
  });
});
