import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, generateMission, loadScript } from '../../src/index.js';
import { loadCampaign, playTour } from '../support/engine.js';

function play({ mission, seed }) {
  const { script } = loadScript(JSON.stringify(mission.solution.script), mission);
  const game = createGame(mission, { seed, script });
  game.step(Infinity);
  return game;
}

test.each(['ocean', 'space'])(
  'each mission of a tour of the %s patrol is won by its winning run, in the ship that the last one left',
  async (theatre) => {
    const { opened } = loadCampaign(readFileSync(`campaigns/${theatre}-patrol.campaign.json`, 'utf8'));
    const { legs, ending } = await playTour(
      opened,
      '1',
      { choose: (_, done) => done % 2, play },
      generateMission,
    );
    expect([ending.id, legs.map(({ rating }) => rating).join('')]).toEqual([
      'home',
      expect.stringMatching(/^[SAB]{6}$/),
    ]);
  },
  300_000,
);
