import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadMission, loadScript } from '../../src/index.js';
import { give, run, seeds } from '../support/scene.js';

const read = (path) => readFileSync(new URL(`../../missions/${path}`, import.meta.url), 'utf8');
const { mission } = loadMission(read('04-black-lantern.json'));
const scriptOf = (name) =>
  loadScript(read(`playthroughs/04-black-lantern/${name}.script.json`), mission).script;

function play(name, deal = 'seventeen', options = {}) {
  const game = createGame(mission, { deal, script: scriptOf(name), seed: '1', ...options });
  game.step(Infinity);
  return game.debrief();
}

/** A careful game up to that second, with the Lantern and the bunker struck but the third Tomahawk kept. */
function withOneLeft(seconds) {
  const game = createGame(mission, { deal: 'seventeen', script: scriptOf('two-missiles'), seed: '1' });
  run(game, seconds);
  return game;
}

const trackNamed = (game, name) => game.picture().tracks.find((track) => track.name === name).number;
const COLUMN = 8;
const launchAt = (game, track) => give(game, 'engage', { track, weapon: 'tomahawk' });

describe('Black Lantern', () => {
  test('names its fixed targets from the start, and releases neither before the window', () => {
    const game = withOneLeft(715);
    expect(game.result().objectives.align).toBe('complete');
    for (const name of ['THE LANTERN', 'THE BUNKER'])
      expect(launchAt(game, trackNamed(game, name))).toMatchObject({ ok: false, why: 'roe' });
  });

  test('withholds the third Tomahawk while the ship is outside the basket', () => {
    const game = withOneLeft(735);
    expect(launchAt(game.fork(), COLUMN)).toEqual({ ok: true });
    give(game, 'setCourse', { course: 60 });
    give(game, 'setSpeed', { speed: 32 });
    run(game, 215);
    expect(launchAt(game, COLUMN)).toMatchObject({ ok: false, why: 'roe' });
  });

  test('withholds the third Tomahawk once the window has shut', () => {
    const game = withOneLeft(959);
    expect(launchAt(game.fork(), COLUMN)).toEqual({ ok: true });
    run(game, 2);
    expect(launchAt(game, COLUMN)).toMatchObject({ ok: false, why: 'roe' });
  });

  test.each([
    ['seventeen', COLUMN - 1, COLUMN],
    ['twelve', COLUMN, COLUMN - 1],
  ])(
    'in the deal %s, the scope shows the relief turn north at the fork, and the launcher south',
    (deal, relief, launcher) => {
      const game = createGame(mission, { deal, script: scriptOf(`careful-${deal}`), seed: '1' });
      run(game, 755);
      const courseOf = (number) => game.picture().tracks.find((track) => track.number === number).course;
      expect(courseOf(relief)).toBeGreaterThan(300);
      expect(courseOf(launcher)).toBeLessThan(250);
    },
  );

  test.each([
    ['shelled-dhow', 'none of the three Tomahawks, and destroyed none of the three targets'],
    ['one-missile', 'one of the three Tomahawks, and destroyed one of the three targets'],
    ['two-missiles', 'two of the three Tomahawks, and destroyed two of the three targets'],
    ['wrong-column', 'all three Tomahawks, and destroyed two of the three targets'],
    ['careful-seventeen', 'all three Tomahawks, and destroyed all three targets'],
  ])('after %s, the debrief says that you launched %s', (name, tally) => {
    expect(play(name).text).toContain(`you launched ${tally}.`);
  });

  test.each(mission.deals.flatMap(({ id }) => ['easy', 'hard'].map((difficulty) => [id, difficulty])))(
    'careful play mostly earns an S in the deal %s, on %s',
    (deal, difficulty) => {
      const games = seeds(5).map((seed) => play(`careful-${deal}`, deal, { seed, difficulty }));
      expect(games.filter(({ rating }) => rating === 'S').length).toBeGreaterThanOrEqual(3);
    },
  );
});
