import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMission } from '../../src/index.js';
import { play } from '../support/engine.js';
import { contact, hostile, load, north } from '../support/scene.js';

function played(player, { meta, ...fields }, seed = '1') {
  const mission = load({
    meta: { theatre: 'ocean', initialRoe: 'free', durationLimit: 900, ...meta },
    ...fields,
  });
  const { game, trace } = play(mission, { player, seed, deal: null });
  const orders = (name) =>
    trace.script.flatMap(({ intent, payload, at }) => (intent === `order:${name}` ? { ...payload, at } : []));
  return { picture: game.picture(), orders, script: trace.script };
}
const warship = (design, pos, doctrine, fields) =>
  hostile('enemy', { design, pos, sensor: undefined, doctrine: { roe: 'free', ...doctrine }, ...fields });
const sink = [{ id: 'sink', text: 'Sink her', type: 'destroy', params: { contactId: 'enemy' } }];
const statuses = ({ picture }) => picture.objectives.map(({ status }) => status);

test('careful plots round an island to the place that it must reach', () => {
  const points = [-4, 4].flatMap((x) => [
    { x, y: 4 - Math.sign(x) },
    { x, y: 4 + Math.sign(x) },
  ]);
  const game = played('careful', {
    meta: { durationLimit: 3000 },
    areas: [{ id: 'isle', kind: 'coast', points }],
    objectives: [{ id: 'go', text: 'Go', type: 'reach', params: { pos: north(8), nm: 0.5 } }],
  });
  expect(statuses(game)).toEqual(['complete']);
});

test('careful flies down the bearing of a boat beyond the horizon, and sinks her without firing on the bearing', () => {
  const game = played('careful', {
    meta: { durationLimit: 1800 },
    contacts: [warship('missileBoat', { x: 27, y: 0 }, { temperament: 'steady', roe: 'selfDefense' })],
    objectives: sink,
  });
  expect([
    game.orders('fly').some(({ pos }) => pos?.x > 14),
    game.orders('fireOnBearing'),
    statuses(game),
  ]).toEqual([true, [], ['complete']]);
});

test('careful calls the helicopter home once she has looked at a closing stranger', () => {
  const stranger = contact('a', {
    truth: { allegiance: 'neutral', type: 'yacht' },
    sensor: {},
    course: 180,
    speed: 20,
  });
  const { orders } = played('careful', {
    contacts: [{ ...stranger, pos: north(15), behavior: { kind: 'cruise' } }],
  });
  expect([orders('investigate').length, orders('fly').at(-1).home]).toEqual([1, true]);
});

test('careful keeps a silent ship silent, until a missile is seen', () => {
  const loudOrders = (contacts) =>
    played('careful', { ownship: { off: ['radar'] }, contacts }).script.filter(({ intent }) =>
      ['order:switch', 'order:hail', 'order:illuminate'].includes(intent),
    );
  expect(loudOrders([contact('a', { pos: north(8), sensor: {} })])).toEqual([]);
  const [first] = loudOrders([warship('missileBoat', north(14), { temperament: 'dashing', task: 'hunt' })]);
  expect(first.payload).toEqual({ item: 'radar', on: true });
});

test('careful answers a missile with a missile, and a torpedo with speed, sonar and a noisemaker', () => {
  const raid = played('careful', { contacts: [warship('missileBoat', north(9), { temperament: 'rash' })] });
  expect(raid.orders('engage').length).toBeGreaterThan(0);
  expect(new Set(raid.orders('deploy').map(({ item }) => item))).toEqual(new Set(['chaff']));
  const deep = { domain: 'subsurface', alt: -350, course: 180, speed: 3 };
  const { orders } = played('careful', {
    ownship: { speed: 15 },
    contacts: [warship('dieselSubmarine', north(2), { temperament: 'stealthy', task: 'ambush' }, deep)],
  });
  expect([
    orders('setSpeed').some(({ speed }) => speed > 30),
    orders('switch').some(({ item, on }) => item === 'sonar' && on),
    new Set(orders('deploy').map(({ item }) => item)),
  ]).toEqual([true, true, new Set(['noisemaker'])]);
});

test('careful has the helicopter and a consort search the fishermen, and spares them by using the gun', () => {
  const { mission } = loadMission(readFileSync('examples/odd-one-out.json', 'utf8'));
  const { game, trace } = play(mission, { player: 'careful', seed: '1', deal: null });
  const has = (name, key) =>
    trace.script.some(({ intent, payload }) => intent === `order:${name}` && payload[key]);
  expect([game.result().outcome, has('task', 'look'), has('investigate', 'track')]).toEqual([
    'sunk',
    true,
    true,
  ]);
  expect(trace.script.some(({ payload }) => payload.weapon === 'gun')).toBe(true);
});

test('random tries the switches, the helicopter and a consort', () => {
  const consort = contact('a', { design: 'frigate', sensor: undefined, faction: 'blue', doctrine: 'steady' });
  const { orders } = played('random', {
    meta: { durationLimit: 3600 },
    ownship: { faction: 'blue' },
    contacts: [consort],
  });
  expect(['switch', 'fly', 'task', 'station'].filter((name) => orders(name).length === 0)).toEqual([]);
});

test('careful sends the helicopter to the boat that is too small for the tanker that she claims to be', () => {
  const trawler = contact('a', {
    pos: north(-8),
    truth: { allegiance: 'neutral', type: 'trawler' },
    sensor: { rcs: 'small', iffMode: 'civil' },
  });
  const looks = (profile) => {
    const liar = hostile('enemy', {
      design: 'missileBoat',
      pos: north(8),
      sensor: undefined,
      off: ['radar'],
      deception: { profile, iff: 'neutral' },
    });
    return played('careful', { contacts: [trawler, liar] })
      .orders('investigate')
      .map(({ track }) => track);
  };
  expect([looks('crude tanker'), looks('trawler')]).toEqual([[2], []]);
});
