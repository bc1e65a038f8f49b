// The console's side of the ocean's orders, on pictures from real games.
import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { shotAtTrack, shotDown } from '../../../../src/web/console/orders/bearing-shot.js';
import { describeOdds } from '../../../../src/web/console/orders/odds.js';
import { describeTasking } from '../../../../src/web/console/orders/tasking.js';
import { warfareCommands } from '../../../../src/web/console/orders/warfare-commands.js';
import { describeExposure, isSilent } from '../../../../src/web/console/ship/exposure.js';
import { describeAircraft } from '../../../../src/web/console/ship/flight.js';
import { linedBearings } from '../../../../src/web/console/tracks/bearings.js';
import { climbsIn } from '../../../../src/web/console/tracks/height.js';
import { atSea, fleet, ISLAND } from '../../../support/ocean.js';
import { at, contact, give, north, ofType, raider, release, run, ship } from '../../../support/scene.js';

const FREE = { initialRoe: 'free' };
const neutral = (id, design, pos) =>
  fleet(id, design, { pos, truth: { allegiance: 'neutral', type: design } });
const harpoonOf = ({ rail }) => rail.weapons.find(({ weapon }) => weapon === 'harpoon');

describe('a shot down a bearing', () => {
  test('names what lies in its path, and fires down the bearing that it showed', () => {
    const contacts = [
      neutral('near', 'tanker', { x: 2, y: 15 }),
      neutral('wide', 'tanker', { x: 12, y: 12 }),
    ];
    const game = atSea({ meta: FREE, contacts });
    const shot = shotDown(game.picture(), harpoonOf(game.picture()), 359.7);
    expect([shot.summary, shot.reasons[1]]).toEqual([
      'fire Harpoon down 000°',
      'It may take 0001 (unknown).',
    ]);
    game.order(shot.order);
    expect(ofType(run(game, 1), 'fired')).toMatchObject([{ weapon: 'harpoon', bearing: 0 }]);
    expect(game.picture().shots[0].runsTo.y).toBeCloseTo(shot.reach);
  });

  test('at a track that is only a bearing names the weapon that the ship would choose', () => {
    const game = atSea({ contacts: [fleet('foe', 'frigate', { pos: north(30) })], nodes: [release('foe')] });
    run(game, 5);
    give(game, 'select', { track: 1 });
    const picture = game.picture();
    const shot = shotAtTrack(picture, picture.rail.engage.onBearing, picture.tracks[0]);
    expect(shot.summary).toBe('fire Harpoon down 000°, at TRACK 0001');
    expect(game.order(shot.order).ok).toBe(true);
  });

  test('is not offered with a gun', () => {
    const picture = atSea({ meta: FREE }).picture();
    expect(shotDown(picture, picture.rail.weapons[0], 90)).toBeNull();
  });
});

test.each([
  ['a missile', { pos: north(10) }, 'Chaff', 'Z'],
  ['a torpedo', { domain: 'subsurface', alt: -100, pos: north(2) }, 'Noisemaker', 'Shift+Z'],
])('when %s is inbound, its own decoy stands out', (_, fields, label, shortcut) => {
  const game = atSea({ contacts: [raider('foe', fields)] });
  const urged = () => warfareCommands({ picture: signal(game.picture()) }).filter(({ isUrged }) => isUrged);
  for (let seconds = 0; seconds < 60 && urged().length === 0; seconds++) run(game, 1);
  expect(urged()).toMatchObject([{ label, shortcut }]);
});

test('a weapon that land would stop says so', () => {
  const contacts = [fleet('boat', 'missileBoat', { pos: { x: 6, y: 0 } })];
  const game = atSea({ areas: [ISLAND], contacts, nodes: [release('boat')] });
  give(game, 'fly', { pos: north(1) });
  run(game, 5);
  give(game, 'select', { track: 1 });
  expect(describeOdds(harpoonOf(game.picture()))).toBe('land in the way');
});

test('she is silent only once all that gives her away is off', () => {
  const game = atSea({ environment: { light: 'night' } });
  for (const item of ['sonar', 'lights']) give(game, 'switch', { item, on: true });
  run(game, 1);
  const { emissions } = game.picture();
  expect(describeExposure(emissions)).toBe(
    'Heard by ships 36 nm, aircraft 240 nm, sonar 30 nm. Lights 6 nm.',
  );
  const silence = emissions.switches
    .filter(({ givesAway }) => givesAway)
    .map(({ order }) => {
      game.order(order);
      run(game, 1);
      return isSilent(game.picture().emissions);
    });
  expect(silence).toEqual([false, false, false, true]);
});

test('a crowd of bearings gets no lines across the scope, except the one that is selected', () => {
  const boats = (count) =>
    Array.from({ length: count }, (_, x) => neutral(`b${x}`, 'fishingBoat', { x, y: 18 }));
  const lined = (count) => {
    const game = atSea({ contacts: boats(count) });
    run(game, 2);
    give(game, 'select', { track: 2 });
    return linedBearings(game.picture()).map(({ number }) => number);
  };
  expect([lined(3).sort(), lined(10)]).toEqual([[1, 2, 3], [2]]);
});

test('a track dives while it is held, keeps its arrow in a pause, and loses it once it is level', () => {
  const jet = contact('jet', { domain: 'air', alt: 9000 });
  const game = atSea({ contacts: [jet], nodes: [at(1, { orderContact: { id: 'jet', alt: 8000 } })] });
  const climbsOver = (seconds) => {
    const before = game.picture();
    run(game, seconds);
    return climbsIn(game.picture(), before, new Map());
  };
  const diving = climbsOver(3);
  expect(diving.get(1)).toBeLessThan(0);
  expect(climbsIn(game.picture(), game.picture(), diving)).toBe(diving);
  run(game, 60);
  expect(climbsOver(1).size).toBe(0);
});

test('the helicopter’s line follows her sortie', () => {
  const game = atSea();
  const lines = [
    [null, 0],
    [{ pos: north(1) }, 0],
    [null, 10],
    [null, 50],
    [{ home: true }, 1],
    [null, 60],
  ].map(([payload, seconds]) => {
    if (payload) give(game, 'fly', payload);
    run(game, seconds);
    return describeAircraft(ship(game).aircraft[0]).split(',')[0];
  });
  expect(lines).toEqual([
    'on deck',
    'about to launch',
    'flying out',
    'hovering',
    'coming home',
    'refuelling',
  ]);
});

test('a consort shows what she has been told, and why she can be told no more', () => {
  const ally = contact('ally', { design: 'frigate', faction: 'us', doctrine: { temperament: 'steady' } });
  const game = atSea({ ownship: { faction: 'us' }, contacts: [ally, neutral('it', 'tanker', north(-15))] });
  give(game, 'select', { track: 2 });
  const [{ look, attack }] = game.picture().consorts;
  game.order(look.order);
  give(game, 'task', { track: 1, posture: 'hold', radiates: false });
  give(game, 'switch', { item: 'radio', on: false });
  const [consort] = game.picture().consorts;
  expect(describeTasking(consort, game.picture())).toBe('look at 0002, hold fire, stay silent');
  expect([attack.refusal.why, consort.refusal.reason]).toEqual(['roe', 'Radio is switched off.']);
});
