import { expect, test } from 'vitest';
import { RAYS, shoreRangesFrom } from '../../../src/web/scope/land-shadow.js';
import { corners } from '../../support/ocean.js';

const SHIP = { x: 0, y: 0 };
const polygon = (...pairs) => ({ points: corners(...pairs), closed: true, marginNm: 0 });
const down = (shapes, ...bearings) => {
  const rangesNm = shoreRangesFrom(SHIP, shapes);
  return bearings.map((bearing) => Number(rangesNm[(bearing * RAYS) / 360].toFixed(2)));
};

test('an island hides what is behind its near shore, and nothing beside it', () => {
  const east = polygon([2, -3], [4, -3], [4, 3], [2, 3]);
  expect(down([east], 90, 45, 30, 270)).toEqual([2, 2.83, Infinity, Infinity]);
});

test.each([
  [0, 1],
  [180, -1],
])('a shore that lies across %i° has no gap there', (bearing, side) => {
  const wall = polygon([-1, 5 * side], [1, 5 * side], [1, 6 * side], [-1, 6 * side]);
  expect(down([wall], bearing, bearing + 5, (bearing + 355) % 360, 180 - bearing)).toEqual([
    5,
    5.02,
    5.02,
    Infinity,
  ]);
});

test('a round island and a breakwater hide as much as their margins cover', () => {
  const round = { points: corners([0, 5]), closed: false, marginNm: 1 };
  const mole = { points: corners([5, -4], [5, 4]), closed: false, marginNm: 0.5 };
  expect(down([round, mole], 0, 90, 20)).toEqual([4, 4.5, Infinity]);
});

test('a ship in port is not hidden from everything by the land that she lies in', () => {
  expect(down([polygon([-1, -1], [1, -1], [1, 1], [-1, 1])], 0, 90)).toEqual([Infinity, Infinity]);
});
