import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadMission, loadScript } from '../../src/index.js';
import { seeds } from '../support/scene.js';

const read = (path) => readFileSync(new URL(`../../missions/${path}`, import.meta.url), 'utf8');
const { mission } = loadMission(read('10-last-word.json'));
const deals = mission.deals.map(({ id }) => id);

function ratings(name, deal, difficulty) {
  const { script } = loadScript(read(`playthroughs/10-last-word/${name}.script.json`), mission);
  return seeds(5).map((seed) => {
    const game = createGame(mission, { deal, seed, script, difficulty });
    game.step(Infinity);
    return game.result().rating;
  });
}

const among = (wanted, all) => all.filter((rating) => wanted.includes(rating)).length;

describe.each(deals)('Last Word, in the deal %s', (deal) => {
  test.each(['easy', 'hard'])('careful play mostly earns an S, on %s', (difficulty) => {
    expect(among(['S'], ratings(`careful-${deal}`, deal, difficulty))).toBeGreaterThanOrEqual(3);
  });

  test('the best orders for another deal do not win', () => {
    for (const other of deals.filter((each) => each !== deal))
      expect(among(['S', 'A', 'B'], ratings(`careful-${other}`, deal))).toBeLessThanOrEqual(1);
  });

  test('radiating from the start brings down a salvo that ends the mission', () => {
    expect(among(['D', 'F'], ratings('radiating', deal))).toBe(5);
  });
});
