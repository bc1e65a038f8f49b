import { describe, expect, test } from 'vitest';
import {
  createGame,
  explore,
  loadMission,
  packRecording,
  recordGame,
  replay,
  unpackRecording,
} from '../../src/index.js';
import { PAYLOADS } from '../support/engine.js';
import { fleet } from '../support/ocean.js';
import { at, contact, hostile, load, node, north, run, start } from '../support/scene.js';

const frigate = (id, fields) =>
  fleet(id, 'frigate', {
    pos: north(15),
    faction: 'red',
    doctrine: { temperament: 'wary', roe: 'free' },
    ...fields,
  });
const duel = (fields = {}) => ({
  meta: { theatre: 'ocean', initialRoe: 'free' },
  contacts: [frigate('red')],
  ...fields,
});
const seated = (fields, options) => start(duel(fields), { seats: ['red'], ...options });
const speed = (kt) => ({ intent: 'order:setSpeed', payload: { speed: kt } });

test('a seat has no captain, and takes no direction from the mission', () => {
  const game = seated({ nodes: [at(1, { orderContact: { id: 'red', speed: 5, doctrine: 'dashing' } })] });
  expect(game.seat('red').order(speed(20))).toEqual({ ok: true });
  const events = run(game, 600);
  expect(game.seat('red').picture().ownship.speed).toBe(20);
  expect(events.filter(({ type }) => type === 'inbound')).toEqual([]);
  expect(run(start(duel()), 600).some(({ type }) => type === 'inbound')).toBe(true);
});

test('a seat hears her own events, and nothing that is said to the player', () => {
  const ask = node('ask', {
    text: 'SECRET',
    options: [{ id: 'aye', text: 'Aye.' }],
    timeoutSeconds: 60,
    defaultOption: 'aye',
  });
  const game = seated({ meta: { theatre: 'ocean', briefing: 'SECRET' }, nodes: [ask] });
  const red = game.seat('red');
  const own = run(game, 10);
  expect(game.seat('ownship').events()).toEqual(own);
  expect(red.events().some(({ type }) => type === 'track-new')).toBe(true);
  expect(JSON.stringify([red.events(), red.picture(), red.chart(), red.legalOrders()])).not.toMatch(
    /SECRET|"aye/,
  );
  expect(red.order({ intent: 'dialogue:choose', payload: { optionId: 'aye' } }).ok).toBe(false);
  expect(red.order({ intent: 'order:select', payload: { id: 'ownship' } }).why).toBe('malformed');
});

test('her consort keeps station on her, and not on the player', () => {
  const game = seated({
    contacts: [frigate('red', { pos: north(90) }), frigate('wing', { pos: north(93) })],
  });
  run(game, 2);
  const red = game.seat('red');
  expect(red.order({ intent: 'order:station', payload: { track: 1, bearing: 90, nm: 2 } }).ok).toBe(true);
  run(game, 1200);
  expect(red.picture().tracks[0]).toMatchObject({
    bearing: expect.closeTo(90, -2),
    range: expect.closeTo(2, 0),
  });
});

test('a seat’s orders wait until she appears, and she can give none once she is lost', () => {
  const game = seated({
    contacts: [frigate('red', { spawnAt: 5 })],
    nodes: [at(10, { damageContact: { id: 'red', amount: 1e4 } })],
  });
  const red = game.seat('red');
  const states = [1, 6, 6].map(
    (seconds) => (run(game, seconds), [red.order(speed(9)).ok, Math.sign(red.picture().ownship.speed)]),
  );
  expect(states).toEqual([
    [true, 0],
    [true, 1],
    [false, 1],
  ]);
});

test('a recording keeps every seat’s orders', async () => {
  const game = seated({}, { isRecorded: true });
  run(game, 30);
  const shot = game
    .seat('red')
    .legalOrders()
    .find(({ intent, ranges }) => intent === 'order:fireOnBearing' && ranges);
  expect(game.seat('red').order({ ...shot, payload: { ...shot.payload, bearing: 180 } }).ok).toBe(true);
  expect(run(game, 200).some(({ type }) => type === 'inbound')).toBe(true);
  const again = replay(await unpackRecording(await packRecording(game.recording())));
  expect([again.difference, again.game.hash()]).toEqual([null, game.hash()]);
});

describe('legal orders', () => {
  const pod = { domain: 'ship', design: 'raider', pos: north(30), sensor: undefined };
  const SCENES = {
    ocean: duel({
      ownship: { faction: 'blue' },
      contacts: [
        frigate('red'),
        frigate('mate', {
          pos: north(-3),
          faction: 'blue',
          truth: { allegiance: 'friendly', type: 'frigate' },
        }),
        contact('boat'),
      ],
    }),
    space: {
      meta: { theatre: 'space', initialRoe: 'free' },
      ownship: { design: 'corsair' },
      contacts: [hostile('red', pod)],
    },
  };
  const spell = ({ intent, payload }) => JSON.stringify([intent, Object.entries(payload).sort()]);

  test.each(Object.entries(SCENES))(
    'in %s, each is accepted, and no accepted order on a track is missing',
    (_, fields) => {
      const game = start(fields, { seats: ['red'] });
      const seen = new Set();
      for (let round = 0; round < 12; round++) {
        run(game, 6);
        for (const name of ['ownship', 'red']) {
          const orders = game.seat(name).legalOrders();
          const isAccepted = (order) => game.fork().seat(name).order(order).ok;
          const fresh = orders.filter((order) => !seen.has(name + spell(order)));
          expect(fresh.filter((order) => !isAccepted(order))).toEqual([]);
          for (const order of fresh) seen.add(name + spell(order));
          game.seat(name).order(orders[(round * 37) % orders.length]);
        }
      }
      const listed = game.legalOrders();
      const intents = [...Object.keys(PAYLOADS), ...game.chart().ladder.map(({ id }) => `order:${id}`)];
      const missing = game
        .picture()
        .tracks.flatMap(({ number: track }) =>
          intents.filter(
            (intent) =>
              game.fork().order({ intent, payload: { track } }).ok &&
              !listed.some((order) => order.intent === intent && order.payload.track === track),
          ),
        );
      expect(missing).toEqual([]);
      expect(seen.size).toBeGreaterThan(80);
    },
  );

  test('they include the open answers, and there are none once the game is over', () => {
    const options = [
      { id: 'aye', text: 'Aye.' },
      { id: 'never', text: 'No.', requires: { timeAfter: 99 } },
    ];
    const game = start({ meta: { durationLimit: 5 }, nodes: [node('ask', { options })] });
    game.step();
    const answers = game.legalOrders().filter(({ intent }) => intent === 'dialogue:choose');
    expect([answers.map(({ payload }) => payload.optionId), game.isOver()]).toEqual([['aye'], false]);
    game.order(answers[0]);
    game.step(Infinity);
    expect([game.legalOrders(), game.isOver()]).toEqual([[], true]);
  });
});

test('a fork keeps the hash of its game, even with a ship whose fit was generated', () => {
  const generated = hostile('a', { domain: 'ship', hull: 'corvette', doctrine: 'steady' });
  const game = start({ meta: { theatre: 'space' }, contacts: [generated] });
  run(game, 1);
  expect(game.fork().hash()).toBe(game.hash());
});

test('a fork with another seed has the same past and other dice', () => {
  const game = start({
    events: [
      {
        id: 'later',
        trigger: { timeAfter: 2 },
        afterSeconds: { min: 0, max: 500 },
        effects: [{ endMission: 'end' }],
      },
    ],
    outcomes: [{ id: 'end', rating: 'F', title: 'End', debrief: 'End.', condition: { always: true } }],
  });
  run(game, 1);
  const forks = [game.fork(), game.fork({ seed: 'other' }), game.fork({ seed: 'other' })];
  expect(forks[1].picture()).toEqual(game.picture());
  const [own, same, other, twin] = [game, ...forks].map((each) => (each.step(Infinity), each.time()));
  expect([same === own, other === own, twin === other]).toEqual([true, false, true]);
});

test('a result’s hash is the game’s, and is never that of a later moment', () => {
  const game = start({});
  const [read, unread] = [game.result(), game.result()];
  const hash = game.hash();
  expect(read.hash).toBe(hash);
  game.step();
  expect(read.hash).toBe(hash);
  expect(() => unread.hash).toThrow(/has gone on/);
});

test('an unknown option or seat is an error that names it', async () => {
  const mission = load(duel({ contacts: [frigate('red'), contact('buoy')] }));
  const game = recordGame(mission);
  expect(() => createGame(mission, { sede: 1 })).toThrow(/"sede".*"seed"/);
  expect(() => recordGame(mission, { practice: true })).toThrow(/"practice"/);
  expect(() => game.fork({ sed: 1 })).toThrow(/"sed"/);
  expect(() => game.fork('other')).toThrow(/as an object/);
  expect(() => replay(game.recording(), { till: 1 })).toThrow(/"till"/);
  expect(() => loadMission('{}', { theatre: [] })).toThrow(/"theatre".*"theatres"/);
  await expect(explore(mission, { run: 1 })).rejects.toThrow(/"run"/);
  expect(() => createGame(mission, { seats: ['redd'] })).toThrow(/"redd".*"red"/);
  expect(() => createGame(mission, { seats: ['buoy'] })).toThrow(/has no sensors/);
  expect(() => game.seat('red')).toThrow(/no seat "red"/);
});
