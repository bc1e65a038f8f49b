import { expect, test } from 'vitest';
import {
  formatBearing,
  formatClock,
  formatList,
  formatNm,
  formatTrack,
  formatWait,
} from '../support/engine.js';

test('a track number has at least four digits', () => {
  expect([1, 12345].map(formatTrack)).toEqual(['TRACK 0001', 'TRACK 12345']);
});

test('a bearing has three digits, and is never 360', () => {
  expect([0, 7.4, 90, 359.6].map(formatBearing)).toEqual(['000', '007', '090', '000']);
});

test('a range has one decimal', () => {
  expect([13, 0.26].map(formatNm)).toEqual(['13.0 nm', '0.3 nm']);
});

test('a wait rounds up, so that it never reads 0 while there is one', () => {
  expect([0.1, 8].map(formatWait)).toEqual(['1 s', '8 s']);
});

test('the clock rounds down, and shows hours only when there are some', () => {
  expect([0, 59.9, 754, 3600, 86399].map(formatClock)).toEqual([
    '00:00',
    '00:59',
    '12:34',
    '1:00:00',
    '23:59:59',
  ]);
});

test('a list reads as it would be spoken', () => {
  const lists = [[], ['a'], ['a', 'b'], ['a', 'b', 'c']];
  expect(lists.map((items) => formatList(items, 'or'))).toEqual(['', 'a', 'a or b', 'a, b or c']);
});
