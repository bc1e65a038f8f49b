import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from '../support/engine.js';
import { loadMission } from '../../src/index.js';
import { contact, hostile, load, north } from '../support/scene.js';

const ordersOf = (player, mission) => play(mission, { player, seed: '1', deal: null }).trace.script;
const named = (orders, name) => orders.filter(({ intent }) => intent === `order:${name}`);
const meta = { durationLimit: 300 };

test('careful sends the helicopter to the boat that is closing, and fires on nothing else; reckless fires on anything', () => {
  const liar = hostile('b', {
    deception: { profile: 'trawler' },
    course: 180,
    speed: 25,
    behavior: { kind: 'cruise' },
  });
  const mission = load({
    meta: { ...meta, initialRoe: 'free' },
    contacts: [contact('a', { pos: north(-7), truth: { allegiance: 'neutral', type: 'trawler' } }), liar],
  });
  const targets = (player, name) =>
    new Set(named(ordersOf(player, mission), name).map(({ payload }) => payload.track));
  expect([
    targets('careful', 'investigate'),
    targets('careful', 'engage'),
    targets('reckless', 'engage'),
  ]).toEqual([new Set([2]), new Set([2]), new Set([1, 2])]);
  expect(ordersOf('idle', mission)).toEqual([]);
});

test.each(['careful', 'reckless', 'random'])(
  '%s gives the same orders in two worlds that look the same',
  (player) => {
    const worlds = ['neutral', 'hostile'].map((allegiance) =>
      load({
        meta: { durationLimit: 100 },
        contacts: [contact('a'), contact('b', { pos: north(200), truth: { allegiance, type: 'frigate' } })],
      }),
    );
    const [one, other] = worlds.map((mission) => ordersOf(player, mission));
    expect(one.length).toBeGreaterThan(0);
    expect(other).toEqual(one);
  },
);

test('careful puts on a disguise, and sheds heat in a tender to keep it', () => {
  const { mission } = loadMission(readFileSync('examples/running-hot.json', 'utf8'));
  const { game, trace } = play(mission, { player: 'careful', seed: '1', deal: null });
  expect([
    game.result().outcome,
    named(trace.script, 'blend').length,
    named(trace.script, 'deploy').length > 0,
  ]).toEqual(['crossed', 1, true]);
});

test('careful paints a lone hauler that is closing, but not one of a convoy', () => {
  const hauler = (x) =>
    contact(`hauler${x}`, {
      domain: 'ship',
      design: 'hauler',
      truth: { allegiance: 'neutral', type: 'hauler' },
      sensor: undefined,
      pos: { x, y: 30 },
      course: 180,
      speed: 300,
      behavior: { kind: 'cruise' },
    });
  const paints = (...contacts) =>
    named(
      ordersOf(
        'careful',
        load({ meta: { theatre: 'space', durationLimit: 60 }, ownship: { speed: 0 }, contacts }),
      ),
      'illuminate',
    ).length;
  expect([paints(hauler(0)), paints(hauler(0), hauler(2), hauler(4))]).toEqual([1, 0]);
});

test('careful pings for an enemy that it must destroy, as often as the theatre says', () => {
  const pingsWith = (tactics) => {
    const space = JSON.parse(readFileSync('theatres/space.json', 'utf8'));
    const theatre = { ...space, rules: { ...space.rules, tactics } };
    const far = { domain: 'ship', design: 'hauler', sensor: undefined, pos: north(5000) };
    const mission = load({
      meta: { theatre, durationLimit: 200 },
      contacts: [hostile('far', far)],
      objectives: [{ id: 'kill', text: 'Destroy her', type: 'destroy', params: { contactId: 'far' } }],
    });
    return named(ordersOf('careful', mission), 'ping').length;
  };
  expect([pingsWith(undefined), pingsWith({ players: { pingSeconds: 120 } })]).toEqual([5, 2]);
});
