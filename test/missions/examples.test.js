import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadMission } from '../../src/index.js';
import { scriptFor } from '../support/scene.js';

function outcomeOf(name, entries) {
  const { mission } = loadMission(readFileSync(`examples/${name}.json`, 'utf8'));
  const game = createGame(mission, { script: scriptFor(mission, entries) });
  game.step(Infinity);
  return game.result().outcome;
}

describe('Cold Pass', () => {
  test.each([
    ['coasting cold', 'unseen', []],
    ['venting on the way', 'unseen', [{ at: 280, intent: 'order:vent' }]],
    ['a burn', 'seen', [{ at: 240, intent: 'order:setSpeed', payload: { speed: 800 } }]],
    ['opening the radiators', 'seen', [{ at: 240, intent: 'order:radiators', payload: { open: true } }]],
  ])('%s ends %s', (_, outcome, entries) => {
    expect(outcomeOf('cold-pass', entries)).toBe(outcome);
  });
});
