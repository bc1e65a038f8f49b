import { expect, test } from 'vitest';
import { open, run } from '../support/scene.js';

const meta = { durationLimit: 200 };

test('there is none until the mission is over', () => {
  const game = open({ meta });
  expect(game.debrief()).toBe(null);
  run(game, 200);
  expect(game.debrief()).toMatchObject({
    title: 'over',
    rating: 'C',
    text: 'It is over.',
    reason: 'time-limit',
    time: 200,
  });
});
