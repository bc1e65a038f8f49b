import { expect, test } from 'vitest';
import { checkDate, dailyRequest, dateOf, resultToPaste } from '../../../src/web/patrol/daily.js';

test('the date is the player’s own, up to the last minute of it', () => {
  expect([dateOf(new Date(2027, 0, 3, 0, 0)), dateOf(new Date(2027, 0, 3, 23, 59))]).toEqual([
    '2027-01-03',
    '2027-01-03',
  ]);
});

test('a week climbs from Monday to Sunday, and the theatres take turns', () => {
  const week = [4, 5, 6, 7, 8, 9, 10].map((day) => dailyRequest(dateOf(new Date(2027, 0, day)), ['a', 'b']));
  expect(week.map(({ difficulty }) => difficulty)).toEqual([1, 2, 2, 3, 4, 4, 5]);
  expect(week.map(({ theatre }) => theatre).join('')).toMatch(/^(abababa|bababab)$/);
  expect(new Set(week.map(({ seed }) => seed)).size).toBe(7);
});

test('a link may be a day ahead, but no more, and must name a real day', () => {
  const check = (date) => () => checkDate(date, new Date(2027, 0, 3));
  expect(check('2027-01-04')).not.toThrow();
  expect(check('2027-01-05')).toThrow('not out yet');
  for (const date of ['2026-02-30', '3/1/2027', '1969-12-31']) expect(check(date)).toThrow('not a date');
});

test('the result to paste is the same whoever was lying', () => {
  const paste = (title, damage) =>
    resultToPaste(
      '2027-01-03',
      { title, outcomeTitle: title, rating: 'A', timeS: 702, conduct: [], carry: { damage } },
      'link',
    );
  expect(paste('Raider Sunk', { hull: 0.5 })).toBe(paste('All Honest', {}));
  expect(paste('', {})).toContain('Rating A in 11:42');
});
