// Measures the odds of a rule. The seeds are fixed, so a test that passes once passes always.
import { expect } from 'vitest';
import { createGame } from '../../src/index.js';
import { load, seeds } from './scene.js';

/** Plays a scene once for each seed, and returns what `play` makes of each game. */
export function overSeeds(count, fields, play) {
  const mission = load(fields);
  return seeds(count).map((seed) => {
    const game = createGame(mission, { seed });
    game.step();
    return play(game);
  });
}

/** Expects that share of the results to be true, to within three standard deviations. */
export function expectChance(results, chance) {
  const slack = 3 * Math.sqrt((chance * (1 - chance)) / results.length);
  const share = results.filter(Boolean).length / results.length;
  expect(share).toBeGreaterThanOrEqual(chance - slack);
  expect(share).toBeLessThanOrEqual(chance + slack);
}
