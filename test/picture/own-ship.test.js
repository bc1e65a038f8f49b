import { expect, test } from 'vitest';
import { gear, launch } from '../support/lab.js';
import { give, hostile, open, run, ship } from '../support/scene.js';
import { warScene } from '../support/warfare.js';

test('a waiting route shows its first course, and a waiting sortie is counted', () => {
  const game = open({ ownship: { helicopter: { sorties: 2 } }, contacts: [hostile('boat')] });
  run(game, 1);
  give(game, 'setCourse', { waypoint: { x: 10, y: 10 } });
  give(game, 'investigate', { track: 1 });
  expect(ship(game).orderedCourse).toBeCloseTo(45);
  expect(ship(game).aircraft).toMatchObject([{ sortiesLeft: 1 }]);
});

test('a ship knows how far off she can be seen before the clock has run', () => {
  const game = launch(warScene());
  const opening = ship(game).plant.trackedAtNm;
  run(game, 2);
  expect(opening).toBeGreaterThan(0);
  expect(opening).toBeCloseTo(ship(game).plant.trackedAtNm);
});

test('a ship that starts with a vital item wrecked is lost', () => {
  const startWith = (hp) =>
    launch(
      warScene({
        items: { core: gear('compartment', { vital: true, durability: 9 }) },
        ownship: { integrity: { core: hp } },
      }),
    );
  const games = [1, 0].map(startWith);
  for (const game of games) run(game, 1);
  expect(games.map((game) => game.picture().status)).toEqual(['running', 'ended']);
});
