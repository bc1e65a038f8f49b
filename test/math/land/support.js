// Charts to test on, and slow, simple answers to compare with.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { loadMission } from '../../../src/index.js';
import { buildLand, deepFreeze, distanceNm, distanceOutsideNm } from '../../support/engine.js';

export const CLEARANCE_NM = 0.25;
export const xy = (x, y) => ({ x, y });
export const polygon = (...pairs) => ({ points: pairs.map(([x, y]) => xy(x, y)), closed: true, marginNm: 0 });
export const box = (west, south, east, north) =>
  polygon([west, south], [east, south], [east, north], [west, north]);
export const circle = (x, y, marginNm) => ({ points: [xy(x, y)], closed: false, marginNm });
export const landOf = (...shapes) => deepFreeze(buildLand(shapes, CLEARANCE_NM));
export const between = (a, b, share) => xy(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
export const moved = ({ x, y }, radians, nm) => xy(x + nm * Math.sin(radians), y + nm * Math.cos(radians));

/** Negative ashore. */
export const offshoreNm = (shapes, point) =>
  Math.min(...shapes.map((shape) => distanceOutsideNm(shape, point)));

const side = (a, b, { x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** How near a leg passes to any outline: 0 or less if it meets one. */
export function passingNm(shapes, a, b) {
  const leg = { points: [a, b], closed: false, marginNm: 0 };
  const gaps = shapes.flatMap(({ points, closed, marginNm }) =>
    points.map((d, index) => {
      const c = index > 0 || closed ? points.at(index - 1) : d;
      if (side(a, b, c) * side(a, b, d) < -1e-18 && side(c, d, a) * side(c, d, b) < -1e-18) return -marginNm;
      const edge = { points: [c, d], closed: false, marginNm: 0 };
      const ends = [
        distanceOutsideNm(leg, c),
        distanceOutsideNm(leg, d),
        distanceOutsideNm(edge, a),
        distanceOutsideNm(edge, b),
      ];
      return Math.min(...ends) - marginNm;
    }),
  );
  return Math.min(...gaps);
}

export const legsOf = (from, route) => route.map((to, index) => [route[index - 1] ?? from, to]);
export const lengthNm = (from, route) => legsOf(from, route).reduce((nm, [a, b]) => nm + distanceNm(a, b), 0);

const steps = (least, most, perNm) =>
  fc.noBias(fc.integer({ min: least * perNm, max: most * perNm })).map((n) => n / perNm);
const spots = (reachNm, perNm) =>
  fc
    .record({ x: steps(-reachNm, reachNm, perNm), y: steps(-reachNm, reachNm, perNm) })
    .map(({ x, y }) => xy(x, y));

/** Whole miles make shapes touch, repeat their points and line up. */
const shapes = (perNm) =>
  fc
    .tuple(
      spots(8, perNm),
      fc.array(spots(5, perNm), { minLength: 3, maxLength: 12 }),
      fc.constantFrom('scribble', 'island', 'island', 'corridor', 'circle'),
      steps(0.1, 2, 10),
    )
    .map(([middle, offsets, kind, marginNm]) => {
      if (kind === 'circle') return circle(middle.x, middle.y, marginNm);
      const ordered =
        kind === 'island' ? offsets.toSorted((a, b) => Math.atan2(a.x, a.y) - Math.atan2(b.x, b.y)) : offsets;
      const points = ordered.map(({ x, y }) => xy(middle.x + x, middle.y + y));
      return kind === 'corridor'
        ? { points, closed: false, marginNm: marginNm / 3 }
        : { points, closed: true, marginNm: 0 };
    });

/** All within 15 nm of the origin. */
export const randomCharts = fc
  .constantFrom(1, 10, 997)
  .chain((perNm) => fc.array(shapes(perNm), { minLength: 1, maxLength: 7 }));
/** Points that are never quite on a shore. */
export const places = spots(14, 1009).map(({ x, y }) => xy(x + 0.000123, y + 0.000317));
export const angles = steps(0, 7, 1000);

const realCharts = ['01-strait-transit', '02-shadow-play', '03-red-sea-gauntlet'].map((name) =>
  loadMission(readFileSync(new URL(`../../../missions/${name}.json`, import.meta.url), 'utf8'))
    .mission.areas.filter(({ kind }) => kind === 'coast')
    .map(({ shape }) => shape),
);

/** A chart and two points on it. On a real coast they are near the shore, where the hard cases are. */
export const scenes = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(randomCharts, places, places) },
  {
    weight: 1,
    arbitrary: fc
      .tuple(fc.nat(realCharts.length - 1), fc.noBias(fc.nat()), fc.noBias(fc.nat()), places, places)
      .map(([index, one, other, a, b]) => {
        const points = realCharts[index].flatMap((shape) => shape.points);
        const near = (n, { x, y }) =>
          xy(points[n % points.length].x + x / 5, points[n % points.length].y + y / 5);
        return [realCharts[index], near(one, a), near(other, b)];
      }),
  },
);

/** `LAND_RUNS=50` tries fifty times as many cases, on a new seed. */
export function check(runs, ...parts) {
  const times = Number(process.env.LAND_RUNS ?? 0);
  fc.assert(
    fc.property(...parts),
    times ? { numRuns: runs * times, endOnFailure: true } : { numRuns: runs, seed: 1 },
  );
}
