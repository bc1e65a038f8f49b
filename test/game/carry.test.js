import { expect, test } from 'vitest';
import { createGame, packRecording, replay, unpackRecording } from '../../src/index.js';
import { loadCarry } from '../support/engine.js';
import { fleet } from '../support/ocean.js';
import {
  at,
  contact,
  give,
  hostile,
  load,
  node,
  north,
  outcome,
  run,
  ship,
  start,
} from '../support/scene.js';

const BLANK = { format: 'horizon-command-carry', version: 1 };
const friend = (id, y) =>
  fleet(id, 'frigate', {
    pos: north(y),
    faction: 'blue',
    doctrine: 'steady',
    truth: { allegiance: 'friendly', type: 'frigate' },
  });
const group = (fields) => ({
  meta: { theatre: 'ocean', durationLimit: 60, initialRoe: 'free' },
  ownship: { faction: 'blue' },
  contacts: [friend('hurt', 2), friend('sunk', -2), contact('ferry', { pos: north(4), hp: 1e5 })],
  ...fields,
});

function finish(game) {
  game.step(Infinity);
  return game.result().carry;
}

function hardDay() {
  const effects = [
    { damageOwnship: { zone: 'hull', amount: 30 } },
    { damageContact: { id: 'hurt', amount: 55 } },
    { damageContact: { id: 'sunk', amount: 999 } },
    { addToFlag: { key: 'campaign.days' } },
    { setFlag: { key: 'today' } },
  ];
  const game = start(group({ nodes: [at(1, ...effects)] }));
  run(game, 5);
  expect(game.result().carry).toBeNull();
  expect([
    give(game, 'deploy').ok,
    give(game, 'fireOnBearing', { bearing: 90, weapon: 'harpoon' }).ok,
  ]).toEqual([true, true]);
  return { carry: finish(game), before: ship(game) };
}

test('damage, rounds, decoys, consorts and lasting flags pass to the next game', () => {
  const { carry, before } = hardDay();
  expect(carry).toMatchObject({
    absent: ['sunk'],
    survivors: { hurt: { damage: { hull: 0.25 } } },
    flags: { 'campaign.days': 1 },
  });
  expect(carry.flags).not.toHaveProperty('today');

  const again = node('again', {
    trigger: { flag: 'campaign.days', atLeast: 1, contactDamaged: { id: 'hurt', below: 1 } },
  });
  const next = start(group({ nodes: [again] }), { carry });
  run(next, 5);
  expect(ship(next).integrity).toBeCloseTo(before.integrity, 3);
  expect(before.integrity).toBeLessThan(1);
  expect([next.result().nodes, next.picture().consorts.length]).toEqual([['again'], 1]);
  expect(finish(next)).toEqual(carry);
  const fresh = finish(start(group()));
  expect([carry.magazines.harpoon, Object.values(carry.launched)]).toEqual([
    fresh.magazines.harpoon - 1,
    [1],
  ]);
});

test('a recording holds the carry that it began with', async () => {
  const game = start(group(), { carry: hardDay().carry, isRecorded: true });
  finish(game);
  const again = replay(await unpackRecording(await packRecording(game.recording())));
  expect([again.difference, again.game.result()]).toEqual([null, game.result()]);
});

test('a carried fit takes the place of the mission’s', () => {
  const fields = { meta: { theatre: 'space', durationLimit: 1 } };
  const carry = finish(start(fields));
  const kinds = (game) => ship(game).plant.gear.map(({ id }) => id);
  const [removed] = carry.fit.splice(-1);
  expect(kinds(start(fields, { carry }))).toEqual(kinds(start(fields)).filter((id) => id !== removed.id));
});

test('the record of conduct grows from game to game', () => {
  const earlier = { name: 'DHOW', allegiance: 'neutral', harm: 'hit' };
  const fields = {
    meta: { durationLimit: 60, initialRoe: 'free' },
    contacts: [hostile('a', { truth: { allegiance: 'neutral', type: 'ferry' }, hp: 1e5, pos: north(3) })],
    outcomes: [outcome('over', 'F', { always: true })],
  };
  const game = start(fields, { carry: { ...BLANK, conduct: [earlier] } });
  run(game, 2);
  give(game, 'hail', { track: 1 });
  run(game, 30);
  give(game, 'declare', { track: 1 });
  run(game, 2);
  expect(give(game, 'engage', { track: 1, weapon: 'gun' }).ok).toBe(true);
  expect(finish(game).conduct).toMatchObject([earlier, { name: 'KESTREL' }]);
});

test.each([
  [{}, /not the "carry"/],
  [{ ...BLANK, version: 2 }, /version 2/],
  [{ ...BLANK, hull: 'corvette' }, /hull "corvette"/],
  [{ ...BLANK, damage: { hul: 0.5 } }, /no zone "hul".*"hull"/],
  [{ ...BLANK, damage: { hull: 1 } }, /was lost/],
  [{ ...BLANK, damage: { hull: 30 } }, /"damage.hull" must be at most 1; it is 30/],
  [{ ...BLANK, version: '1' }, /"version" must be 1; it is "1"/],
  [{ ...BLANK, fit: [{ id: 'x' }] }, /"fit.0.gear" is missing/],
  [{ ...BLANK, magazine: {} }, /unknown key, "magazine"/],
  [{ ...BLANK, flags: { 'sys.neutralHit': true } }, /does not start with "campaign."/],
  [{ ...BLANK, fit: [{ id: 'x', gear: 'phaser' }] }, /no gear "phaser"/],
])('a carry that does not suit is refused: %j', (carry, message) => {
  expect(() => createGame(load({}), { carry })).toThrow(message);
});

test('the order of a carry’s keys does not change the hash', () => {
  const flags = [
    ['campaign.a', 1],
    ['campaign.b', 2],
  ];
  const [one, other] = [flags, flags.toReversed()].map((entries) =>
    start({}, { carry: { ...BLANK, flags: Object.fromEntries(entries) } }).hash(),
  );
  expect(other).toBe(one);
});

const textOf = (fields) => JSON.stringify({ ...BLANK, ...fields }, null, 1);

test('an accent in a carry’s file is read however it is encoded', () => {
  const fields = { absent: ['café'], survivors: { sénéchal: {} } };
  expect(loadCarry(textOf(fields).normalize('NFD')).carry).toEqual({ ...BLANK, ...fields });
});

test.each([
  [textOf({ damage: { spy: 0.5, hull: 30 } }), 6, /"damage.hull"/],
  [textOf({ absent: [], magazine: {} }), 5, /unknown key/],
  [textOf({ flags: { days: 1 } }), 5, /does not start with/],
  [textOf({ damage: { hull: 0.5, spy: 0 } }).replace('spy', 'hull'), 6, /"hull"/],
])('a fault in a carry’s file is shown on its line (%#)', (text, line, message) => {
  expect(loadCarry(text)).toMatchObject({
    carry: undefined,
    diagnostics: [{ line, message: expect.stringMatching(message) }],
  });
});
