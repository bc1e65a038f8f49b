import { expect, test } from 'vitest';
import { createGame } from '../../src/index.js';
import { outlineOf, reachesOf, reachesOfPart, withDetours } from '../support/engine.js';
import { hostile, load } from '../support/scene.js';

const ocean = (fields, rest) =>
  load({ meta: { theatre: 'ocean' }, contacts: [hostile('a', fields)], ...rest });
const ringNamed = (rings, pattern) => rings.find(({ name }) => pattern.test(name))?.nm;

test.each([
  ['a small boat in a calm', { sensor: { rcs: 'small' } }, 0, /surface/i],
  ['a small boat in a gale', { sensor: { rcs: 'small' } }, 5, /surface/i],
  ['a big ship, at the horizon', { sensor: { rcs: 'large' } }, 2, /surface/i],
  ['a low aircraft', { domain: 'air', alt: 100 }, 2, /air/i],
])('%s is held just inside the ring, and not just outside it', (_, fields, seaState, sensor) => {
  const at = (y) => ocean({ ...fields, pos: { x: 0, y } }, { environment: { seaState, light: 'night' } });
  const nm = ringNamed(reachesOf(at(10), 'a').ship, sensor);
  const isHeld = (rangeNm) => {
    const game = createGame(at(rangeNm));
    game.step(20);
    return game.picture().tracks.some(({ range }) => range !== null);
  };
  expect([isHeld(nm * 0.99), isHeld(nm * 1.01)]).toEqual([true, false]);
});

test('the ship is heard over the horizon, until her radars are off', () => {
  const heardNm = (off) => ringNamed(reachesOf(ocean({}, { ownship: { off } }), null).ship, /^Heard/);
  expect(heardNm([])).toBeCloseTo(36, 0);
  expect(heardNm(['airSearch', 'surfaceSearch', 'ciwsRadar'])).toBeUndefined();
});

test('the lookouts’ ring closes in at night, and lights that are off have none', () => {
  const { ship } = reachesOf(ocean({}, { environment: { light: 'night' } }), 'a');
  expect([ringNamed(ship, /^Visual/), ringNamed(ship, /^Lights/)]).toEqual([0.75, undefined]);
});

test('a ship’s route bends round an island, and an aircraft’s does not', () => {
  const stops = [
    { x: -10, y: 10 },
    { x: 10, y: 10 },
  ];
  const areas = [{ id: 'isle', kind: 'coast', pos: { x: 0, y: 10 }, nm: 3 }];
  function wayOf(fields) {
    const behavior = { kind: 'leave', waypoints: stops.slice(1) };
    const { detours } = outlineOf(ocean({ pos: stops[0], behavior, ...fields }, { areas }));
    return withDetours(stops, detours.get('a'));
  }
  expect(Math.max(...wayOf({}).map(({ y }) => Math.abs(y - 10)))).toBeGreaterThanOrEqual(3);
  expect(wayOf({ domain: 'air', alt: 500 })).toEqual(stops);
});

test('so does a route that an effect orders, for each ship of a group', () => {
  const [start, end] = [
    { x: -10, y: 10 },
    { x: 10, y: 10 },
  ];
  const areas = [{ id: 'isle', kind: 'coast', pos: { x: 0, y: 10 }, nm: 3 }];
  const events = [
    { id: 'go', trigger: { always: true }, effects: [{ orderContact: { id: 'all', waypoints: [end] } }] },
  ];
  const { detours } = outlineOf(ocean({ pos: start }, { areas, events, groups: { all: ['a'] } }));
  const way = withDetours([start, end], detours.get('a'));
  expect(Math.max(...way.map(({ y }) => Math.abs(y - 10)))).toBeGreaterThanOrEqual(3);
});

test('a contact’s rings are as the deal has her, whether she is listed or spawned', () => {
  const behavior = (firesAt) => ({ kind: 'attack', targetId: 'ownship', firesAt });
  const spawnContact = hostile('late', { behavior: behavior(4) });
  const events = [{ id: 'go', trigger: { always: true }, effects: [{ spawnContact }] }];
  const deals = [
    { id: 'plain', contacts: { a: { absent: true } } },
    { id: 'bold', contacts: { a: { behavior: behavior(7) }, late: { behavior: behavior(8) } } },
  ];
  const mission = ocean({ behavior: behavior(3) }, { events, deals });
  const firesAt = (deal) =>
    ['a', 'late'].map((id) => ringNamed(reachesOf(mission, id, deal).contact, /^firesAt/));
  expect([firesAt('plain'), firesAt('bold')]).toEqual([
    [3, 4],
    [7, 8],
  ]);
});

test('an event has the rings of every contact that it spawns or orders, as it orders them', () => {
  const behavior = (firesAt) => ({ kind: 'attack', targetId: 'ownship', firesAt });
  const effects = [
    { spawnContact: hostile('one', { behavior: behavior(4) }) },
    { spawnContact: hostile('two', { behavior: behavior(5) }) },
    { orderContact: { id: 'pair', behavior: behavior(6) } },
    { orderContact: { id: 'ownship', speed: 5 } },
  ];
  const mission = load({
    contacts: ['a', 'b', 'idle'].map((id) => hostile(id)),
    groups: { pair: ['a', 'b'] },
    events: [
      { id: 'other', trigger: { always: true }, effects: [{ orderContact: { id: 'idle', speed: 5 } }] },
      { id: 'go', trigger: { always: true }, effects },
    ],
  });
  const { contacts } = reachesOfPart(mission, { section: 'events', name: 'go' }, null);
  const firesAt = [...contacts].map(([id, rings]) => [id, ringNamed(rings, /^firesAt/)]);
  expect(Object.fromEntries(firesAt)).toEqual({ one: 4, two: 5, a: 6, b: 6 });
});

test('a sensor that finds an event’s contacts at different ranges has a ring for each', () => {
  const jet = (id) => hostile(id, { domain: 'air', alt: 5000 });
  const effects = [{ orderContact: { id: 'low', alt: 100 } }, { orderContact: { id: 'high', speed: 400 } }];
  const mission = ocean(
    {},
    { contacts: [jet('low'), jet('high')], events: [{ id: 'go', trigger: { always: true }, effects }] },
  );
  const { ship } = reachesOfPart(mission, { section: 'events', name: 'go' }, null);
  expect(ringNamed(ship, /air.* on low$/i)).toBeLessThan(ringNamed(ship, /air.* on high$/i) / 2);
  expect(ship.map(({ name }) => name)).toContain('Fire-control radar');
});
