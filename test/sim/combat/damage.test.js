import { describe, expect, test } from 'vitest';
import { expectChance, overSeeds } from '../../support/chance.js';
import {
  at,
  contact,
  give,
  node,
  north,
  ofType,
  open,
  raider,
  release,
  run,
  ship,
  start,
  timesOf,
} from '../../support/scene.js';

const harm = (zone, amount) => ({ damageOwnship: { zone, amount } });
const damaged = (zone, amount, fields) => open({ nodes: [at(0, harm(zone, amount))], ...fields });
const zoneOf = (game, zone) => ship(game).zones.find(({ id }) => id === zone);

const ZONES = [
  ['hull', 200, 0.3],
  ['bridge', 100, 0.2],
  ['engineering', 150, 0.18],
  ['spy', 80, 0.14],
  ['vlsForward', 120, 0.09],
  ['vlsAft', 120, 0.09],
];

test.each(ZONES)('%s has %i hp, floors at 0, and spills nothing', (zone, hp) => {
  const game = damaged(zone, 999);
  expect(zoneOf(game, zone)).toMatchObject({ hp: 0, fullHp: hp, working: false });
  expect(ship(game).integrity).toBe((770 - hp) / 770);
});

test('a hit does 60 to 100, and lands on each zone about as often as its share', () => {
  const shooters = ['a', 'b'].map((id) => raider(id, { domain: 'subsurface', pos: north(0.005) }));
  const hits = overSeeds(500, { contacts: shooters }, (game) => ofType(run(game, 0.5), 'damaged')).flat();
  for (const [zone, , share] of ZONES)
    expectChance(
      hits.map((hit) => hit.zone === zone),
      share,
    );
  // Only the hull can take two whole hits.
  const amounts = hits.filter(({ zone }) => zone === 'hull').map(({ amount }) => amount);
  expect(amounts.filter((amount) => amount < 60 || amount > 100)).toEqual([]);
  expectChance(
    amounts.map((amount) => amount > 90),
    0.25,
  );
});

test('a zone works until its last point is gone', () => {
  expect(zoneOf(damaged('spy', 79), 'spy')).toMatchObject({ hp: 1, working: true });
});

test('the ship is lost with its hull', () => {
  expect(damaged('hull', 200).result()).toMatchObject({ ended: true, reason: 'ownship-lost', time: 0.1 });
});

test('without engineering the ship slows to 12 knots', () => {
  const game = damaged('engineering', 150, { ownship: { speed: 30 } });
  run(game, 10);
  expect(ship(game).speed).toBeCloseTo(25, 9);
  run(game, 60);
  expect(ship(game).speed).toBe(12);
});

test('a zone authored at 0 starts with its system off', () => {
  expect(ship(start({ ownship: { integrity: { engineering: 0 } } })).topSpeed).toBe(12);
});

describe('without the bridge', () => {
  const ownship = { integrity: { bridge: 0 } };

  test('orders take effect five seconds late', () => {
    const game = open({ ownship, contacts: [contact('a')] });
    give(game, 'iff', { track: 1 });
    expect(game.picture().pending).toHaveLength(1);
    expect(timesOf(run(game, 10), 'rung-done')).toEqual([0.1 + 5 + 3]);
  });

  test('selection and dialogue are prompt', () => {
    const options = [{ id: 'yes', text: 'Yes.', requires: { contactSelected: 'a' } }];
    const game = open({
      ownship,
      contacts: [contact('a')],
      nodes: [node('ask', { options, timeoutSeconds: 60, defaultOption: 'yes' })],
    });
    give(game, 'select', { track: 1 });
    game.step();
    give(game, 'dialogue:choose', { optionId: 'yes' });
    expect(timesOf(game.step(), 'answer')).toEqual([0.3]);
  });

  test('an order that is no longer allowed when its time comes is refused then, as an event', () => {
    const game = open({
      ownship,
      contacts: [contact('a')],
      nodes: [release('a'), at(4, { setRoe: { level: 'selfDefense' } })],
    });
    expect(give(game, 'engage', { track: 1 }).ok).toBe(true);
    expect(ofType(run(game, 10), 'fired', 'order-refused')).toMatchObject([{ type: 'order-refused' }]);
  });
});

describe('damage control', () => {
  const ownship = { integrity: { spy: 60, hull: 100, vlsAft: 0 } };

  test('repairs 2 hp a second until the zone is full', () => {
    const game = start({ ownship });
    give(game, 'damageControl', { zone: 'spy' });
    expect(timesOf(run(game, 30), 'repaired')).toEqual([10]);
    expect(zoneOf(game, 'spy')).toMatchObject({ hp: 80, repairing: false });
  });

  test('works on one zone at a time', () => {
    const game = start({ ownship });
    give(game, 'damageControl', { zone: 'spy' });
    run(game, 5);
    give(game, 'damageControl', { zone: 'hull' });
    run(game, 5);
    expect(zoneOf(game, 'spy').hp).toBeCloseTo(70, 9);
    expect(zoneOf(game, 'hull').hp).toBeCloseTo(110, 9);
  });

  test('will not start on a zone that is wrecked, or whole', () => {
    const game = start({ ownship });
    expect(give(game, 'damageControl', { zone: 'vlsAft' }).why).toBe('destroyed');
    expect(give(game, 'damageControl', { zone: 'bridge' }).why).toBe('nothing-to-do');
  });

  test('gives up on a zone that is wrecked under its hands', () => {
    const game = start({ ownship, nodes: [at(2, harm('spy', 100))] });
    give(game, 'damageControl', { zone: 'spy' });
    run(game, 10);
    expect(zoneOf(game, 'spy')).toMatchObject({ hp: 0, repairing: false });
  });

  test('a zone that was repaired part of the way is wrecked by exactly what it has left', () => {
    const game = start({ ownship: { integrity: { spy: 10 } }, nodes: [at(20, harm('spy', 50))] });
    give(game, 'damageControl', { zone: 'spy' });
    expect(timesOf(run(game, 20), 'system-lost')).toEqual([20]);
  });
});
