import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadMission, loadScript } from '../../src/index.js';
import { run, seeds } from '../support/scene.js';

const MISSION = new URL('../../missions/01-strait-transit.json', import.meta.url);
const SCRIPTS = new URL('../../missions/playthroughs/01-strait-transit/', import.meta.url);
const SUFFIX = '.script.json';
const WINS = ['S', 'A', 'B'];
const TANKER = 1;
const FISHERMAN_TOP_KT = 14;

const PINS = JSON.parse(readFileSync(new URL('pins.json', SCRIPTS), 'utf8'));

const { mission, diagnostics } = loadMission(readFileSync(MISSION, 'utf8'));
const deals = mission?.deals.map(({ id }) => id) ?? [];

function play(name, deal, seed) {
  const loaded = loadScript(readFileSync(new URL(name + SUFFIX, SCRIPTS), 'utf8'), mission);
  expect(loaded.diagnostics).toEqual([]);
  const game = createGame(mission, { deal, seed, script: loaded.script });
  const events = run(game, mission.meta.durationLimit);
  return { ...game.result(), events };
}

const winsInTwenty = (name, deal) =>
  seeds(20).filter((seed) => WINS.includes(play(name, deal, seed).rating)).length;

function longestSilence(events) {
  const times = events.filter(({ text }) => text).map(({ time }) => time);
  return Math.max(...times.slice(1).map((time, index) => time - times[index]));
}

describe('Strait Transit', () => {
  test('loads without a warning', () => {
    expect(diagnostics).toEqual([]);
  });

  test.each(PINS)('$script, in $deal, is never silent for two minutes', ({ script, deal, seed }) => {
    expect(longestSilence(play(script.replace(SUFFIX, ''), deal, seed).events)).toBeLessThanOrEqual(120);
  });

  describe.each(deals)('in the deal %s', (deal) => {
    test('doing nothing never wins', () => {
      expect(winsInTwenty('do-nothing', deal)).toBe(0);
    });

    test('no boat on the banks outruns a fisherman in the first five minutes', () => {
      const game = createGame(mission, { deal, seed: 1 });
      const speeds = [];
      while (game.time() < 300) {
        run(game, 5);
        const boats = game.picture().tracks.filter(({ number }) => number !== TANKER);
        speeds.push(...boats.map(({ speed }) => speed));
      }
      expect(Math.max(...speeds)).toBeLessThanOrEqual(FISHERMAN_TOP_KT);
    });

    test('careful play wins at least 18 times in 20', () => {
      expect(winsInTwenty(`careful-${deal}`, deal)).toBeGreaterThanOrEqual(18);
    });

    test('the best orders for any other deal do not earn the top rating', () => {
      for (const other of deals.filter((id) => id !== deal))
        expect(play(`careful-${other}`, deal, 1).rating, other).not.toBe('S');
    });
  });
});
