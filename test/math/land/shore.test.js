import { expect, test } from 'vitest';
import {
  distanceNm,
  entersLand,
  isAshore,
  nearestWater,
  runToShoreNm,
  shoreDistanceNm,
} from '../../support/engine.js';
import {
  angles,
  box,
  check,
  circle,
  CLEARANCE_NM,
  landOf,
  moved,
  offshoreNm,
  passingNm,
  polygon,
  scenes,
  xy,
} from './support.js';

const EAST = xy(1, 0);

test('with no land, all is open sea', () => {
  const [land, point] = [landOf(), xy(1, 2)];
  expect(isAshore(land, point)).toBe(false);
  expect(shoreDistanceNm(land, point)).toBe(Infinity);
  expect(runToShoreNm(land, point, EAST, Infinity)).toBe(Infinity);
  expect(nearestWater(land, point)).toEqual(point);
});

test('a point is ashore, and as far from the shore, as a search of every edge says', () => {
  check(300, scenes, ([shapes, point]) => {
    const [land, trueNm] = [landOf(...shapes), offshoreNm(shapes, point)];
    expect(isAshore(land, point)).toBe(trueNm < 0);
    if (trueNm > 0) expect(shoreDistanceNm(land, point)).toBeCloseTo(trueNm, 9);
    else expect(shoreDistanceNm(land, point)).toBeLessThanOrEqual(1e-9 - trueNm);
  });
});

test('a run ends on the shore, and meets no land before it', () => {
  check(300, scenes, angles, ([shapes, from], radians) => {
    const runNm = runToShoreNm(landOf(...shapes), from, moved(xy(0, 0), radians, 1), 20);
    if (offshoreNm(shapes, from) < 0) return void expect(runNm).toBe(0);
    expect(passingNm(shapes, from, moved(from, radians, Math.min(20, runNm - 1e-5)))).toBeGreaterThan(0);
    if (runNm < Infinity) expect(offshoreNm(shapes, moved(from, radians, runNm))).toBeCloseTo(0, 7);
  });
});

test('a ship on the shore itself may leave it, but not go inland', () => {
  const land = landOf(box(0, 0, 4, 4));
  const runs = [xy(0, 2), xy(4, 2)].flatMap((from) =>
    [EAST, xy(-1, 0)].map((way) => runToShoreNm(land, from, way, 9)),
  );
  expect(runs).toEqual([0, Infinity, Infinity, 0]);
});

test('a route may follow the shore without entering the land', () => {
  const land = landOf(box(0, 0, 4, 4));
  expect(entersLand(land, [xy(-1, 0), xy(4, 0), xy(4, 9)])).toBe(false);
  expect(entersLand(land, [xy(-1, -1), xy(5, 5)])).toBe(true);
  expect(entersLand(land, [xy(1, 1)])).toBe(true);
});

test('the nearest water is straight out from the nearest beach', () => {
  expect(nearestWater(landOf(box(0, 0, 4, 4)), xy(3, 2))).toEqual(
    xy(expect.closeTo(4.25), expect.closeTo(2)),
  );
  expect(distanceNm(nearestWater(landOf(circle(0, 0, 3)), xy(0, 0)), xy(0, 0))).toBeCloseTo(3.25);
});

test('a seam between two shapes is not water', () => {
  const water = nearestWater(landOf(box(0, 0, 9, 4), box(9, 0, 20, 4)), xy(9, 3));
  expect(water).toEqual(xy(expect.closeTo(9), expect.closeTo(4.25)));
});

test('the nearest water is the middle of a creek, and clear of both sides of a corner', () => {
  expect(nearestWater(landOf(box(-9, -9, 0, 9), box(0.2, -9, 9, 9)), xy(-1, 0)).x).toBeCloseTo(0.1);
  const corner = polygon([0, 0], [9, 0], [9, -9], [-9, -9], [-9, 9], [0, 9]);
  expect(nearestWater(landOf(corner), xy(-1, -1))).toEqual(
    xy(expect.closeTo(0.25, 1), expect.closeTo(0.25, 1)),
  );
});

test('the nearest water is water, and no open water is much nearer', () => {
  check(200, scenes, ([shapes, point, other]) => {
    const water = nearestWater(landOf(...shapes), point);
    expect(offshoreNm(shapes, water)).toBeGreaterThan(0);
    if (offshoreNm(shapes, point) > CLEARANCE_NM) expect(water).toEqual(point);
    if (offshoreNm(shapes, other) > 1)
      expect(distanceNm(point, water)).toBeLessThan(distanceNm(point, other) + 1);
  });
});
