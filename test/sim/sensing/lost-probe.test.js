import { expect, test } from 'vitest';
import { give, hostile, north, ofType, open, run, track } from '../../support/scene.js';

/** The probe's flight of nearly two minutes is longer than a lost track is remembered. */
function watchingAHauler() {
  const game = open({
    meta: { theatre: 'space', durationLimit: 900 },
    ownship: { design: 'corvette', speed: 0 },
    contacts: [hostile('ore', { domain: 'ship', design: 'hauler', pos: north(75), speed: 0 })],
  });
  run(game, 30);
  return game;
}

test.each([
  ['before', 0],
  ['after', 30],
])('a probe that is sent %s its track is lost still reports', (_, waitS) => {
  const game = watchingAHauler();
  give(game, 'switch', { item: 'imager', on: false });
  run(game, waitS);
  expect(track(game).status).toBe(waitS > 0 ? 'stale' : 'held');
  expect(give(game, 'probe', { track: 1 })).toEqual({ ok: true });
  expect(ofType(run(game, 240), 'rung-done', 'track-dropped')).toMatchObject([
    { type: 'rung-done', rung: 'probe', answered: true },
    { type: 'track-dropped' },
  ]);
});
