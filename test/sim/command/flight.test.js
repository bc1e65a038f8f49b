// The ocean's helicopter, which really flies.
import { expect, test } from 'vitest';
import { atSea, fleet, held } from '../../support/ocean.js';
import { at, contact, give, hostile, north, ofType, run, ship, track } from '../../support/scene.js';

const helo = (game) => ship(game).aircraft[0];
const news = (events) =>
  events.filter(({ type }) => type.startsWith('aircraft-')).map(({ type }) => type.slice(9));
const liar = (fields) => hostile('liar', { pos: north(14), deception: { profile: 'trawler' }, ...fields });

test('she flies out on the scope, and settles a contact only once she is there', () => {
  const game = atSea({ contacts: [liar()] });
  give(game, 'investigate', { track: 1 });
  run(game, 180);
  expect(helo(game).flight).toMatchObject({
    y: expect.closeTo(7, 1),
    speed: 140,
    fuel: expect.closeTo(2220, 0),
  });
  expect([track(game).seenThrough, game.picture().tracks.length]).toEqual([false, 1]);
  run(game, 205);
  expect(track(game)).toMatchObject({ seenThrough: true, allegiance: 'hostile' });
});

test('she can be called back, which calls off her look, and must refuel before she flies again', () => {
  const game = atSea({ contacts: [liar()] });
  give(game, 'investigate', { track: 1 });
  run(game, 100);
  game.order(helo(game).flight.home.order);
  expect(news(run(game, 110))).toEqual(['landed']);
  expect(track(game)).toMatchObject({ seenThrough: false, underway: [] });
  expect(give(game, 'investigate', { track: 1 }).why).toBe('not-ready');
});

test('she finds nothing at a plot that the contact has left', () => {
  const nodes = [at(20, { orderContact: { id: 'liar', course: 90, speed: 200 } })];
  const game = atSea({ contacts: [liar({ behavior: { kind: 'cruise' } })], nodes });
  give(game, 'switch', { item: 'radar', on: false });
  give(game, 'investigate', { track: 1 });
  run(game, 1);
  give(game, 'fly', { radar: false });
  expect(ofType(run(game, 400), 'rung-done')).toMatchObject([{ rung: 'investigate', answered: false }]);
  expect(track(game).seenThrough).toBe(false);
});

test('her radar sees over the ship’s horizon, while the ship stays silent', () => {
  const game = atSea({
    ownship: { off: ['radar'] },
    contacts: [fleet('boat', 'missileBoat', { pos: north(45), off: ['radar'] })],
  });
  give(game, 'fly', { pos: north(15) });
  run(game, 200);
  expect(held(game)).toEqual([]);
  run(game, 200);
  expect(held(game)).toMatchObject([{ range: 45 }]);
});

test('her sonar finds a submarine below the layer, but only while she hovers', () => {
  const game = atSea({
    contacts: [fleet('sub', 'dieselSubmarine', { domain: 'subsurface', alt: -400, pos: north(12) })],
  });
  give(game, 'fly', { pos: north(8) });
  const events = ofType(run(game, 300), 'aircraft-on-station', 'track-new');
  expect(events.map(({ type }) => type)).toEqual(['aircraft-on-station', 'track-new']);
});

test('she comes home for fuel in time, though her ship is steaming away', () => {
  const game = atSea({ ownship: { course: 180, speed: 30 } });
  expect(give(game, 'fly', { pos: north(45) }).why).toBe('out-of-reach');
  give(game, 'fly', { pos: north(20) });
  expect(news(run(game, 2500))).toEqual(['launched', 'on-station', 'low-fuel', 'landed']);
});

test('she can be shot down, and is then lost for good', () => {
  const doctrine = { temperament: 'wary', roe: 'free' };
  const game = atSea({
    contacts: [fleet('foe', 'frigate', { pos: north(40), doctrine, off: ['surfaceSearch'] })],
    events: [{ id: 'mourn', trigger: { flag: 'sys.aircraftLost', is: true } }],
  });
  give(game, 'fly', { pos: north(32) });
  expect(news(run(game, 1200)).at(-1)).toBe('lost');
  expect(game.result().events).toEqual(['mourn']);
  expect([helo(game).lost, give(game, 'fly', { pos: north(1) }).reason]).toEqual([
    true,
    'Helicopter has been lost.',
  ]);
});

test('at sea she is still only a delay', () => {
  const game = atSea({ meta: { theatre: 'sea' }, contacts: [contact('it')] });
  expect([helo(game).flies, give(game, 'fly', { pos: north(1) }).why]).toEqual([false, 'out-of-action']);
});
