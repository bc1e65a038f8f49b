import { describe, expect, test } from 'vitest';
import {
  bearingDeg,
  closestApproach,
  courseOf,
  distanceNm,
  distanceOutsideNm,
  headingOf,
  isInArc,
  predictIntercept,
  secondsToTicks,
  wrapDegrees,
} from '../support/engine.js';

const point = (x, y) => ({ x, y });
const ORIGIN = point(0, 0);

function moving(x, y, course, speedKt) {
  const heading = headingOf(course);
  return { x, y, headingX: heading.x, headingY: heading.y, speedKt };
}

describe('angles', () => {
  test('bearings run clockwise from north', () => {
    const points = [point(0, 1), point(1, 1), point(1, 0), point(0, -1), point(-1, 0)];
    expect(points.map((to) => bearingDeg(ORIGIN, to))).toEqual([0, 45, 90, 180, 270]);
  });

  test('the cardinal headings are exact', () => {
    expect([0, 90, 180, 270].map(headingOf)).toEqual([point(0, 1), point(1, 0), point(0, -1), point(-1, 0)]);
  });

  test('every whole course reads back as itself', () => {
    const courses = Array.from({ length: 360 }, (_, degrees) => degrees);
    expect(courses.map(headingOf).map(({ x, y }) => courseOf(x, y))).toEqual(courses);
  });

  test('an angle wraps into 0 up to, but never, 360', () => {
    expect([-90, 360, 725, -1e-20].map(wrapDegrees)).toEqual([270, 0, 5, 0]);
    expect(courseOf(-1e-12, 1)).toBe(0);
  });

  test('an arc is measured from the bow, includes its edges, and may straddle north', () => {
    const body = moving(0, 0, 315, 0);
    const inside = [point(-1, 1), point(0, 1), point(1, 1), point(1.1, 1), point(0, -1)].map((to) =>
      isInArc(body, to, 45, 90),
    );
    expect(inside).toEqual([true, true, true, false, false]);
  });
});

describe('closest approach', () => {
  test('of a ship that will cross three miles ahead', () => {
    expect(closestApproach(moving(0, 0, 0, 0), moving(-4, 3, 90, 10))).toEqual({
      closureKt: 8,
      closestNm: 3,
      closestInS: 1440,
    });
  });

  test('is now, for one that is opening or keeping pace', () => {
    expect(closestApproach(moving(0, 0, 0, 0), moving(0, 5, 0, 10))).toEqual({
      closureKt: -10,
      closestNm: 5,
      closestInS: 0,
    });
    expect(closestApproach(moving(0, 0, 0, 10), moving(0, 5, 0, 10))).toEqual({
      closureKt: 0,
      closestNm: 5,
      closestInS: 0,
    });
  });

  test('is still a number for two in the same place', () => {
    expect(closestApproach(moving(1, 1, 0, 5), moving(1, 1, 90, 5))).toEqual({
      closureKt: 0,
      closestNm: 0,
      closestInS: 0,
    });
  });
});

describe('intercept', () => {
  test.each([
    ['a crossing target is led', 50, moving(0, 4, 90, 30), point(3, 4)],
    ['one of equal speed, head on, is met halfway', 30, moving(0, 4, 180, 30), point(0, 2)],
    ['a faster one that is coming on can be met', 10, moving(0, 4, 180, 30), point(0, 1)],
    ['a faster one that is going away is only pointed at', 10, moving(0, 4, 0, 30), point(0, 4)],
    ['so is a faster one that is crossing', 10, moving(0, 4, 90, 30), point(0, 4)],
  ])('%s', (_, speedKt, target, meeting) => {
    expect(distanceNm(predictIntercept(ORIGIN, speedKt, target), meeting)).toBeCloseTo(0, 9);
  });
});

describe('the distance outside a shape', () => {
  const outside = (shape, ...points) => points.map((at) => distanceOutsideNm(shape, at));

  test('a disc', () => {
    expect(
      outside({ points: [ORIGIN], closed: false, marginNm: 5 }, ORIGIN, point(3, 4), point(0, 7)),
    ).toEqual([-5, 0, 2]);
  });

  test('a corridor has round ends, and does not close on itself', () => {
    const bend = { points: [ORIGIN, point(10, 0), point(10, 10)], closed: false, marginNm: 1 };
    expect(outside(bend, point(5, 0), point(-3, 4), point(5, 5))).toEqual([-1, 4, 4]);
  });

  test('a polygon with a notch, from level with its corners too', () => {
    const corners = [
      [0, 0],
      [9, 0],
      [9, 9],
      [6, 9],
      [6, 3],
      [3, 3],
      [3, 9],
      [0, 9],
    ];
    const bay = { points: corners.map(([x, y]) => point(x, y)), closed: true, marginNm: 0 };
    expect(outside(bay, point(1, 3), point(4, 7), point(-2, 9), point(8, 6))).toEqual([-1, 1, 2, -1]);
  });
});

test('timers round up to whole ticks, but not for binary noise', () => {
  expect([0, 0.01, 0.3, 1.1, 1.11, 2.5 + 0.16 * 10, 86400].map(secondsToTicks)).toEqual([
    0, 1, 3, 11, 12, 41, 864000,
  ]);
});
