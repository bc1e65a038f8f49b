import { expect, test } from 'vitest';
import { isWin, playPin, without } from '../support/pins.js';

test.each(['careful-cross-current.script.json', 'make-haste.script.json'])(
  'the good game in %s lasts 15 minutes or more',
  (pin) => {
    const { rating, time } = playPin('09-second-opinion', pin);
    expect(rating).toBe('S');
    expect(time).toBeGreaterThanOrEqual(15 * 60);
  },
);

test('a ship that keeps her opening course does not drift into a win', () => {
  const change = without('order:shadow', 'order:keepInArc');
  expect(isWin(playPin('09-second-opinion', 'careful-short-weight.script.json', { change }))).toBe(false);
});
