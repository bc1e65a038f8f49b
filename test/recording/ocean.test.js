// What the log says of a game on the ocean.
import { describe, expect, test } from 'vitest';
import { toAcmi } from '../../src/index.js';
import { atSea, fleet, ISLAND } from '../support/ocean.js';
import { give, north, run } from '../support/scene.js';

function played(fields, orders = [], seconds = 30) {
  const game = atSea({ meta: { initialRoe: 'free' }, ...fields }, { isRecorded: true });
  run(game, 1);
  for (const [name, payload] of orders) give(game, name, payload);
  run(game, seconds);
  return game.recording().log;
}
const foe = (design, nm, fields) => fleet('foe', design, { pos: north(nm), off: ['radar'], ...fields });
const submarine = (nm, fields) => foe('dieselSubmarine', nm, { domain: 'subsurface', alt: -100, ...fields });
const textsOf = (key, contact, fields, orders) =>
  played({ contacts: [contact], ...fields }, orders).bodies[1][key]?.map(({ text }) => text) ?? [];
const NIGHT = { environment: { light: 'night' } };
const SILENT = { ownship: { off: ['radar', 'ciws'] } };

describe('hindsight', () => {
  const tellOf = (deception, fields, more) =>
    played({
      contacts: [
        foe('missileBoat', 2.5, {
          deception: { profile: 'trawler', iff: 'neutral', ...deception },
          on: ['lights'],
          ...fields,
        }),
      ],
      ...NIGHT,
      ...more,
    }).bodies[1].contradiction?.text;

  test('finds nothing against a story that holds together', () => expect(tellOf({})).toBeUndefined());
  test('names lights that disagree with the AIS', () =>
    expect(tellOf({ lights: 'tug' })).toBe('Its AIS said trawler, but its lights said tug.'));
  test('names a radar that her type does not carry', () =>
    expect(tellOf({}, { off: [] })).toBe('You heard its missile targeting radar, which no trawler carries.'));
  test('names a return of the wrong size', () =>
    expect(tellOf({ profile: 'crude tanker' })).toBe(
      'Its return was small, and that of any crude tanker is large.',
    ));
  test('keeps a tell that comes after another', () => {
    const liar = foe('missileBoat', 2.5, {
      deception: { profile: 'crude tanker', iff: 'neutral' },
      speed: 30,
      behavior: { kind: 'cruise' },
    });
    const { contradiction, tells } = played({ contacts: [liar], ...NIGHT }).bodies[1];
    expect([contradiction, ...tells].map(({ text }) => text.slice(0, 13))).toEqual([
      'It was making',
      'Its return wa',
      'It was dark a',
    ]);
  });
  test('does not say that the helicopter would have caught a jet', () => {
    const openingAt = (speed) =>
      played({
        contacts: [foe('airliner', 20, { domain: 'air', alt: 9000, speed, behavior: { kind: 'cruise' } })],
      }).bodies[1].opening;
    expect([openingAt(100)?.text, openingAt(400)]).toEqual([expect.stringContaining('Helo would'), null]);
  });
  test('names a dark ship only once her lights would have been seen', () => {
    expect(tellOf({}, { on: [] })).toBe('It was dark at night, when any trawler shows lights.');
    expect(tellOf({}, { on: [], pos: north(8) })).toBeUndefined();
  });
});

test.each([
  ['It was below your radar horizon, 21', foe('missileBoat', 21)],
  ['It was behind land', foe('missileBoat', 0, { pos: { x: 8, y: 0 } }), { areas: [ISLAND] }],
  ['Its echo was lost in the clutter', foe('skiff', 6), { environment: { seaState: 5 } }],
  ['Your radar was off', foe('missileBoat', 12), SILENT],
  ['It was under the layer', submarine(2.5, { alt: -400 }), { ownship: { speed: 0 } }],
  ['Your own speed deafened', submarine(2.5), { ownship: { speed: 30 } }],
  ['It was too quiet', submarine(5), { ownship: { speed: 0 } }],
  ['It was astern', submarine(-2), { ownship: { speed: 0 } }],
])('an enemy that was not held: %s', (text, contact, fields) => {
  expect(textsOf('hidden', contact, fields)).toContainEqual(expect.stringContaining(text));
});

test('an enemy that was held all along needs no excuse', () => {
  expect(textsOf('hidden', foe('missileBoat', 12))).toEqual([]);
});

test.each([
  ['It heard your radar', foe('frigate', 30)],
  ['It found you by radar', foe('frigate', 15, { off: [] }), SILENT],
  ['It saw your lights', foe('skiff', 5), NIGHT, [['switch', { item: 'lights', on: true }]]],
  ['It placed you by the noise of your 30 kt', submarine(9, { course: 180 }), { ownship: { speed: 30 } }],
  [
    'It placed you by your sonar’s ping',
    submarine(20, { course: 180 }),
    { ownship: { speed: 5 } },
    [['switch', { item: 'sonar', on: true }]],
  ],
])('what gave the ship away: %s', (text, contact, fields, orders) => {
  expect(textsOf('finds', contact, fields, orders)).toContainEqual(expect.stringContaining(text));
});

test('a silent ship over the horizon gives nothing away', () => {
  expect(textsOf('finds', foe('frigate', 30), SILENT)).toEqual([]);
});

test('the helicopter is the ship’s own, and is a rotorcraft in both of Tacview’s views', () => {
  const log = played({}, [['fly', { pos: north(5) }]]);
  expect(log.bodies.at(-1)).toMatchObject({ carrier: 0, beliefs: [] });
  for (const view of ['truth', 'belief']) expect(toAcmi(log, view)).toContain('Type=Air+Rotorcraft');
});

test('a contact that leaves is logged as having left', () => {
  const leaver = foe('skiff', 5, { speed: 30, behavior: { kind: 'leave', waypoints: [north(5.5)] } });
  expect(played({ contacts: [leaver] }, [], 90).bodies[1].end).toMatchObject({
    isDestroyed: false,
    hasLeft: true,
  });
});

test('a shot down a bearing keeps its bearing once it has found a ship', () => {
  const log = played(
    { contacts: [foe('tanker', 0, { pos: { x: 9, y: 0 } })] },
    [['fireOnBearing', { bearing: 88, weapon: 'harpoon' }]],
    120,
  );
  expect(log.shots).toMatchObject([{ bearing: 88, target: 1 }]);
  // It was sent the Harpoon's whole 70 nm, and met the tanker after 9 nm at 480 kt.
  const { to, until } = log.shots[0].run;
  expect([Math.round(Math.hypot(to.x, to.y)), Math.round(until / 10)]).toEqual([70, 7]);
});
