import { expect, test } from 'vitest';
import { describeMeasure, startOf } from '../../../../src/web/console/orders/measure.js';
import { pictureOf, plotted } from '../../../support/scope.js';

const SHIP = { x: 0, y: 0, follows: 'ship' };
const on = (number) => ({ x: 0, y: 1, follows: number });
const picture = pictureOf([plotted(1, 3, 4, { speed: 60 }), plotted(2, 3, -6)], {
  ownship: {
    speed: 10,
    waypoints: [
      { x: 1, y: 1 },
      { x: 2, y: 2 },
    ],
  },
});

test.each([
  [SHIP, { x: -5, y: 0 }, 'From us: 270° 5.0 nm, 30:00 at 10 kt'],
  [SHIP, on(1), 'From us to 0001: 037° 5.0 nm, 30:00 at 10 kt'],
  [on(1), on(2), 'From 0001 to 0002: 180° 10.0 nm, 10:00 at 60 kt'],
  [on(2), SHIP, 'From 0002 to us: 333° 6.7 nm'],
  [{ x: 0, y: 0 }, { x: -0.001, y: 20 }, '000° 20.0 nm, 2:00:00 at 10 kt'],
  [{ x: 3, y: 0 }, on(1), 'To 0001: 000° 4.0 nm, 24:00 at 10 kt'],
])('from %j to %j', (from, to, words) => {
  expect(describeMeasure(from, to, picture)).toBe(words);
});

test('an end whose track has been dropped stays where it was put, and loses its name', () => {
  expect(describeMeasure(SHIP, on(9), picture)).toBe('From us: 000° 1.0 nm, 06:00 at 10 kt');
});

test('a stopped ship that measures to herself is given no time', () => {
  expect(describeMeasure(SHIP, SHIP, pictureOf())).toBe('From us to us: 000° 0.0 nm');
});

test('a course starts at the ship, a leg at the last waypoint, and a station at the consort', () => {
  expect(['course', 'ruler', 'leg', 1].map((purpose) => startOf({ purpose }, picture))).toEqual([
    SHIP,
    SHIP,
    { x: 2, y: 2 },
    { x: 3, y: 4, follows: 1 },
  ]);
});
