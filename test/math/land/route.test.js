import { expect, test } from 'vitest';
import { digest, nearestWater, planRoute, shoreDistanceNm, sightMarginNm } from '../../support/engine.js';
import {
  box,
  check,
  circle,
  CLEARANCE_NM,
  landOf,
  legsOf,
  lengthNm,
  offshoreNm,
  passingNm,
  places,
  polygon,
  randomCharts,
  scenes,
  xy,
} from './support.js';

const nearestPassNm = (shapes, from, route) =>
  Math.min(...legsOf(from, route).map(([a, b]) => passingNm(shapes, a, b)));
const LAKE = [box(-5, -5, 5, -3), box(-5, 3, 5, 5), box(-5, -3, -3, 3), box(3, -3, 5, 3)];

test('a good straight line needs no turns, even from close inshore', () => {
  expect(planRoute(landOf(), xy(0, 0), xy(9, 9))).toEqual([xy(9, 9)]);
  expect(planRoute(landOf(box(-4, -4, 0, 4)), xy(0.01, 0), xy(9, 9))).toEqual([xy(9, 9)]);
});

test.each([
  ['a square', box(-2, -2, 2, 3), 20.6],
  ['a circle', circle(0, 0.1, 2), 20.4],
  ['a spit', { points: [xy(0, -2), xy(0, 9)], closed: false, marginNm: 0.1 }, 20.5],
  ['a wall with no width', polygon([0, -2], [0, 3], [0, 9]), 20.4],
])('a route goes round %s by the shorter side, at about the clearance', (_, shape, shortestNm) => {
  const from = xy(-10, 0);
  const route = planRoute(landOf(shape), from, xy(10, 0));
  expect(route.length).toBeLessThanOrEqual(4);
  expect(lengthNm(from, route)).toBeLessThan(shortestNm + 0.3);
  expect(nearestPassNm([shape], from, route)).toBeGreaterThan(0.8 * CLEARANCE_NM);
});

test('a route leaves a bay by its mouth', () => {
  const [bay, from] = [LAKE.slice(0, 3), xy(0, 0)];
  const route = planRoute(landOf(...bay), from, xy(-9, 0));
  expect(route[0].x).toBeGreaterThan(5);
  expect(nearestPassNm(bay, from, route)).toBeGreaterThan(0.8 * CLEARANCE_NM);
});

test('a route takes a narrow strait down its middle', () => {
  const [shapes, from] = [[box(-5, 0.05, 5, 50), box(-5, -50, 5, -0.05)], xy(-9, 4)];
  const route = planRoute(landOf(...shapes), from, xy(9, 3));
  expect(lengthNm(from, route)).toBeLessThan(22);
  expect(route.length).toBeLessThanOrEqual(7);
  expect(nearestPassNm(shapes, from, route)).toBeGreaterThan(0.035);
});

test('there is no way into a lake, out of it, or on to the land', () => {
  const land = landOf(...LAKE);
  expect(planRoute(land, xy(9, 0), xy(0, 0))).toBeNull();
  expect(planRoute(land, xy(0, 0), xy(9, 0))).toBeNull();
  expect(planRoute(land, xy(9, 0), xy(4, 0))).toBeNull();
  expect(planRoute(land, xy(4, 0), xy(4, 1))).toBeNull();
});

test('no route slips between shapes that touch at a point', () => {
  const from = xy(-1, 1);
  expect(
    lengthNm(from, planRoute(landOf(box(-9, -9, 0, 0), box(0, 0, 9, 9)), from, xy(1, -1))),
  ).toBeGreaterThan(30);
});

test.each([0, 1e-5, 0.005, 0.1])('a ship %f nm from the shore can leave it', (nm) => {
  for (const shape of [box(-2, -2, 2, 2), circle(0, 0, 2)]) {
    expect(planRoute(landOf(shape), xy(-2 - nm, 0), xy(9, 0)).at(-1)).toEqual(xy(9, 0));
  }
});

test('a route never touches land, and is as long one way as the other', () => {
  check(300, scenes, ([shapes, a, b]) => {
    const land = landOf(...shapes);
    const [from, to] = [nearestWater(land, a), nearestWater(land, b)];
    const [route, back] = [planRoute(land, from, to), planRoute(land, to, from)];
    if (!route) return;
    const passNm = nearestPassNm(shapes, from, route);
    expect(route.at(-1)).toBe(to);
    expect(passNm).toBeGreaterThan(0);
    // A crack that is narrower than the corners' reach may be open from one side only.
    if (passNm > 0.02) expect(lengthNm(to, back)).toBeLessThan(1.1 * lengthNm(from, route) + 1);
  });
});

/** The length of a way through a grid of points that all have room, or Infinity. */
function floodNm(land, from, to) {
  const stepNm = 0.25;
  const seen = new Set([0]);
  const queue = [[0, 0, 0]];
  for (const [column, row, nm] of queue) {
    const point = xy(from.x + column * stepNm, from.y + row * stepNm);
    if (Math.max(Math.abs(point.x), Math.abs(point.y)) > 16) continue;
    const roomNm = shoreDistanceNm(land, point, 1);
    if (roomNm < 0.6 * stepNm) continue;
    if (Math.hypot(to.x - point.x, to.y - point.y) < roomNm) return nm + roomNm;
    for (const [x, y] of [
      [column + 1, row],
      [column - 1, row],
      [column, row + 1],
      [column, row - 1],
    ]) {
      if (!seen.has(x * 1000 + y)) queue.push([x, y, nm + stepNm]);
      seen.add(x * 1000 + y);
    }
  }
  return Infinity;
}

test('where a flood fill finds a way, there is a route, and it is no longer', () => {
  check(100, randomCharts, places, places, (shapes, from, to) => {
    const land = landOf(...shapes);
    const mostNm = offshoreNm(shapes, from) > 0 ? floodNm(land, from, to) : Infinity;
    if (mostNm < Infinity) expect(lengthNm(from, planRoute(land, from, to))).toBeLessThan(1.05 * mostNm + 1);
  });
});

test('asking leaves the land as it was', () => {
  const land = landOf(...LAKE);
  const before = digest(land);
  planRoute(land, xy(-9, 0), nearestWater(land, xy(4.5, 0)));
  sightMarginNm(land, xy(4, 0), xy(-9, 0), true, false);
  expect(digest(land)).toBe(before);
});
