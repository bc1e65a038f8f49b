import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BotError, createGame, duel, explore, loadMission, playBots } from '../../src/index.js';
import { fleet } from '../support/ocean.js';
import { load, node, north, start } from '../support/scene.js';

const idle = () => () => undefined;
const RED = fleet('rival', 'missileBoat', {
  pos: north(3),
  course: 0,
  speed: 0,
  faction: 'red',
});

/** Both lie stopped and head north. The first to make a tenth of a mile wins. */
const RACE = {
  meta: { theatre: 'ocean', durationLimit: 60 },
  ownship: { design: 'missileBoat', speed: 0 },
  contacts: [RED],
  events: [
    { id: 'ours', trigger: { ownshipWithin: { pos: north(1), nm: 0.9 } }, effects: [{ endMission: 'won' }] },
    {
      id: 'hers',
      trigger: { not: { contactWithin: { id: 'rival', nm: 3.1 } } },
      effects: [{ endMission: 'lost' }],
    },
  ],
  outcomes: [
    { id: 'won', rating: 'A', title: 'Won', condition: { eventFired: 'ours' }, debrief: '.' },
    { id: 'lost', rating: 'F', title: 'Lost', condition: { eventFired: 'hers' }, debrief: '.' },
    { id: 'drawn', rating: 'D', title: 'Drawn', condition: { always: true }, debrief: '.' },
  ],
};
const sprinter = (seat) => {
  seat.order({ intent: 'order:setSpeed', payload: { speed: 30 } });
  return () => undefined;
};

describe('playBots', () => {
  test('gives a turn after each second, with the same dice for the same seed', () => {
    const turnsOn = (seed) => {
      const turns = [];
      const bot =
        (_, { random }) =>
        (time) =>
          void turns.push([time, random()]);
      playBots(start({}, { seed }), { ownship: bot }, { until: 3 });
      return turns;
    };
    expect(turnsOn(1).map(([time]) => time)).toEqual([1, 2, 3]);
    expect(turnsOn(1)).toEqual(turnsOn(1));
    expect(turnsOn(2)).not.toEqual(turnsOn(1));
  });

  test('a choice that stops the clock is the bot’s to answer, and gets its first option only if the bot does not', () => {
    const option = (id) => ({ id, text: id, effects: [{ setFlag: { key: `campaign.${id}` } }] });
    const asking = {
      meta: { durationLimit: 20 },
      nodes: [node('ask', { trigger: { timeAfter: 2.35 }, options: [option('first'), option('second')] })],
    };
    const answersSecond = (seat) => () =>
      void seat.order({ intent: 'dialogue:choose', payload: { optionId: 'second' } });
    const flagsOf = (bot) => playBots(start(asking), { ownship: bot }).result().carry.flags;
    expect(flagsOf(answersSecond)).toEqual({ 'campaign.second': true });
    expect(flagsOf(idle)).toEqual({ 'campaign.first': true });
  });

  test.each([
    [
      'throws',
      () => (time) => time === 2 && undefined.speed,
      /"ownship" failed at 00:02, on seed 7: Cannot read/,
    ],
    ['returns no turn', () => undefined, /must return its turn/],
    ['is async', async () => () => undefined, /cannot be async/],
    ['has an async turn', () => async () => Promise.reject(new Error('late')), /cannot be async/],
  ])('a bot that %s is named, with the game that it failed in', (_, bot, message) => {
    const play = () => playBots(start({}, { seed: 7 }), { ownship: bot });
    expect(play).toThrow(BotError);
    expect(play).toThrow(message);
  });
});

describe('duel', () => {
  test('credits a win to the bot, from whichever seat it was won', () => {
    const report = duel(load(RACE), idle, sprinter, { seeds: 5, firstSeed: 11 });
    expect(report).toMatchObject({
      a: 0,
      b: 10,
      drawn: 0,
      share: 0,
      asOwnship: { a: { b: 5 }, b: { b: 5 } },
    });
    expect(report.games.slice(0, 2)).toMatchObject([
      { seed: 11, ownship: 'a', outcome: 'lost' },
      { seed: 11, ownship: 'b', outcome: 'won' },
    ]);
    // Wilson's interval for none of five.
    expect(report.interval[1]).toBeCloseTo(0.4345, 3);
  });

  test('counts a draw as half a win', () => {
    expect(duel(load(RACE), idle, idle, { seeds: 2 })).toMatchObject({ drawn: 4, share: 0.5 });
  });

  test.each([
    [{ sedes: 2 }, /sedes/],
    [{ seeds: 0 }, /whole number/],
    [{ seat: 'ownship' }, /a contact/],
    [{ seat: 'rivl' }, /rival/],
  ])('refuses %j', (options, message) => {
    expect(() => duel(load(RACE), idle, idle, options)).toThrow(message);
  });
});

test('the explorer gives a bot a column of its own', async () => {
  const mission = load(RACE);
  const report = await explore(mission, { runs: 2, players: { sprinter }, wanted: () => false });
  expect(report.players.sprinter).toMatchObject({ runs: 2, wins: 2 });
  expect(report.runs).toMatchObject({ players: 8, bots: 2 });
  await expect(explore(mission, { players: { careful: sprinter } })).rejects.toThrow(/"careful"/);
});

describe.each([
  ['ocean', 'fishing boat'],
  ['space', 'hauler'],
])('the shipped duel of the %s theatre', (theatre, type) => {
  const { mission } = loadMission(readFileSync(`examples/duel-${theatre}.json`, 'utf8'));
  const seats = (game) => ['ownship', 'rival'].map((name) => game.seat(name));

  test('gives both seats the same ship and the same orders', () => {
    const game = createGame(mission, { seats: ['rival'] });
    game.step(50);
    const [own, hers] = seats(game).map((seat) => {
      const { ownship, tracks } = seat.picture();
      const { weapons, zones, topSpeed, speed } = ownship;
      const kinds = seat.legalOrders().map(({ intent }) => intent);
      return {
        weapons,
        topSpeed,
        speed,
        hp: zones.map(({ hp }) => hp),
        tracks: tracks.length,
        kinds: new Set(kinds),
      };
    });
    expect(hers).toEqual(own);
  });

  test.each([
    ['ownship', 'foul'],
    ['rival', 'forfeit'],
  ])('is lost by %s if she hits a neutral', (name, outcome) => {
    const pirate = (seat) => (time) => {
      const [track] = seat
        .picture()
        .tracks.filter(({ range }) => range)
        .sort((a, b) => a.range - b.range)
        .map(({ number }) => number);
      if (time === 1) seat.order({ intent: 'order:switch', payload: { item: 'radar', on: true } });
      if (time === 10 || time === 30)
        for (const act of ['esm', 'declare', 'lock', 'engage'])
          seat.order({
            intent: `order:${act}`,
            payload: { track, ...(act === 'engage' && { untilDestroyed: true }) },
          });
    };
    const game = playBots(createGame(mission, { seats: ['rival'] }), { [name]: pirate }, { until: 31 });
    game.step(3000);
    expect(game.result().outcome).toBe(outcome);
  });

  test(`lets either pass for a ${type}`, () => {
    const game = createGame(mission, { seats: ['rival'] });
    for (const seat of seats(game))
      seat.order(seat.picture().warfare.stories.find(({ name }) => name === `neutral ${type}`).order);
    game.step(20);
    expect(seats(game).map((seat) => seat.picture().warfare.story.type)).toEqual([type, type]);
  });
});

test('a seat cannot lie without gear of her own', () => {
  const game = start({ meta: { theatre: 'ocean' }, contacts: [RED] }, { seats: ['rival'] });
  const lie = { intent: 'order:masquerade', payload: { design: 'fishingBoat', allegiance: 'neutral' } };
  expect(game.seat('rival').order(lie).ok).toBe(false);
});
