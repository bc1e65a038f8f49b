// Meetings so far off that the figures would overflow.
import { expect, test } from 'vitest';
import { closestApproach, predictIntercept } from '../support/engine.js';

const northbound = (x, y, speedKt) => ({ x, y, headingX: 0, headingY: 1, speedKt });

test('a contact that closes at all but no speed is already as near as it will get', () => {
  const approach = closestApproach(northbound(0, 0, 0), northbound(3, -4, 1e-200));
  expect(approach).toMatchObject({ closestNm: 5, closestInS: 0 });
});

test('a target of the same speed, a hair short of abeam, is chased where it is', () => {
  expect(predictIntercept({ x: 0, y: 0 }, 30, northbound(8, -1e-320, 30))).toEqual({ x: 8, y: -1e-320 });
});
