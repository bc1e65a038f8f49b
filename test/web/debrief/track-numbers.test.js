import { expect, test } from 'vitest';
import { describeNumbers, numberAt, numberingsOf } from '../../../src/web/debrief/track-numbers.js';

const tracked = (...entries) => ({ beliefs: entries.map(([time, track]) => ({ time, track })) });
const renumbered = tracked([5, 3], [20, 3], [90, 7], [95, 7], [300, 12]);

test('a contact is listed under every number that it had', () => {
  expect(describeNumbers(renumbered)).toBe('TRACK 0003, then 0007, then 0012');
  expect(numberingsOf(renumbered).map(({ time }) => time)).toEqual([5, 90, 300]);
  expect(describeNumbers(tracked([5, 3], [20, 3]))).toBe('TRACK 0003');
});

test('a shot names it by the number that it had then', () => {
  expect([0, 89, 90, 999].map((time) => numberAt(renumbered, time))).toEqual([3, 3, 7, 12]);
  expect(numberAt(tracked(), 5)).toBeUndefined();
});
