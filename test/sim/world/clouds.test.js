import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clarityAlong, discsAround, discsOf, distanceOutsideNm, packDiscs } from '../../support/engine.js';

test('a line is dimmed by just those clouds that it crosses, however many there are', () => {
  const place = fc.record({ x: fc.integer({ min: -40, max: 40 }), y: fc.integer({ min: -40, max: 40 }) });
  const cloud = fc.tuple(place, fc.integer({ min: 0, max: 15 })).map(([at, nm]) => ({
    start: { ...at, headingX: 0, headingY: 1, speedKt: 0, tick: 0 },
    endTick: 10,
    radiusNm: nm + 0.31,
    opacity: 0.5,
  }));
  fc.assert(
    fc.property(fc.array(cloud, { maxLength: 30, size: 'max' }), place, place, (clouds, from, to) => {
      const crossed = clouds.filter(
        ({ start, radiusNm }) =>
          distanceOutsideNm({ points: [from, to], closed: false, marginNm: radiusNm }, start) < 0,
      );
      const discs = packDiscs(discsOf(clouds, 0));
      const near = discsAround(discs, from)(Math.hypot(to.x - from.x, to.y - from.y));
      expect(clarityAlong(discs, from, to)).toBe(0.5 ** crossed.length);
      expect(clarityAlong(near, from, to)).toBe(0.5 ** crossed.length);
    }),
    { seed: 1 },
  );
});
