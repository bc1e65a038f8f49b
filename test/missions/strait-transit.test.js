import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadMission, loadScript } from '../../src/index.js';
import { run, seeds } from '../support/scene.js';

const MISSION = new URL('../../missions/01-strait-transit.json', import.meta.url);
const SCRIPTS = new URL('../playthroughs/01-strait-transit/', import.meta.url);
const SUFFIX = '.script.json';
const WINS = ['S', 'A', 'B'];

/** Script, deal, seed, outcome. `careful-` answers the crew's questions; `rail-` ignores them and gives orders. */
const PLAYTHROUGHS = [
  ['careful-under-the-nets', 'under-the-nets', 1, 'clean_boat'],
  ['careful-borrowed-code', 'borrowed-code', 1, 'clean_air'],
  ['careful-both-hands', 'both-hands', 1, 'clean_both'],
  ['careful-dead-air', 'dead-air', 1, 'clean_boat'],
  ['rail-under-the-nets', 'under-the-nets', 1, 'clean_boat'],
  ['rail-borrowed-code', 'borrowed-code', 1, 'clean_air'],
  ['rail-both-hands', 'both-hands', 1, 'clean_both'],
  ['rail-dead-air', 'dead-air', 1, 'clean_boat'],
  ['name-nobody', 'under-the-nets', 1, 'late_call'],
  ['lock-up-a-civilian', 'under-the-nets', 1, 'heavy_hand'],
  ['declare-a-civilian', 'under-the-nets', 1, 'false_witness'],
  ['wait-to-be-shot-at', 'under-the-nets', 1, 'second_shot'],
  ['fire-then-abort', 'under-the-nets', 1, 'check_fire'],
  ['rail-fire-then-abort', 'under-the-nets', 1, 'check_fire'],
  ['do-nothing', 'under-the-nets', 2, 'unfinished'],
  ['do-nothing', 'under-the-nets', 1, 'tanker_lost'],
  ['shoot-the-smuggler', 'under-the-nets', 1, 'wrong_target'],
  ['shoot-the-airliner', 'under-the-nets', 1, 'airliner_down'],
  ['shoot-the-tanker', 'under-the-nets', 1, 'sank_the_tanker'],
];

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

  test.each(PLAYTHROUGHS)('%s, in %s with seed %i, ends in %s', (name, deal, seed, expected) => {
    const { outcome, events } = play(name, deal, seed);
    expect(outcome).toBe(expected);
    expect(longestSilence(events)).toBeLessThanOrEqual(120);
  });

  test('every script is played', () => {
    expect(new Set(PLAYTHROUGHS.map(([name]) => name + SUFFIX))).toEqual(new Set(readdirSync(SCRIPTS)));
  });

  test('every outcome has a playthrough', () => {
    expect(new Set(PLAYTHROUGHS.map(([, , , outcome]) => outcome))).toEqual(
      new Set(mission.outcomes.map(({ id }) => id)),
    );
  });

  describe.each(deals)('in the deal %s', (deal) => {
    test('doing nothing never wins', () => {
      expect(winsInTwenty('do-nothing', deal)).toBe(0);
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
