import { expect, test } from 'vitest';
import { playPin } from '../support/pins.js';

test.each(['careful-cross-current.script.json', 'make-haste.script.json'])(
  'the good game in %s lasts 15 minutes or more',
  (pin) => {
    const { rating, time } = playPin('09-second-opinion', pin);
    expect(rating).toBe('S');
    expect(time).toBeGreaterThanOrEqual(15 * 60);
  },
);
