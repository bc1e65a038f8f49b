// Each tool decides something: a pinned win is lost when the player does without it, or without her answer to it.
import { expect, test } from 'vitest';
import { isWin, playPin } from '../support/pins.js';

const CASES = Object.entries(import.meta.glob('./tools/*.js', { eager: true })).flatMap(([path, { cases }]) =>
  cases.map((each) => ({ stem: path.slice('./tools/'.length, -'.js'.length), ...each })),
);

test.each(CASES)('$tool, in $stem', ({ stem, pin, change }) => {
  const [whole, changed] = [playPin(stem, pin), playPin(stem, pin, { change })];
  expect([isWin(whole), changed.ended, isWin(changed)]).toEqual([true, true, false]);
});
