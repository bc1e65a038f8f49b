import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ACTIONS, createAgent, createEnvironment, FEATURES, loadMission, replay } from '../../src/index.js';
import { fleet } from '../support/ocean.js';
import { at, contact, hostile, load, node, north, outcome, run, start } from '../support/scene.js';

const action = (name) => ACTIONS.indexOf(name);
const feature = ({ observation }, name) => observation[FEATURES.indexOf(name)];
const allowedBy = ({ mask }) => ACTIONS.filter((_, index) => mask[index]);
const open = (fields, options) => createEnvironment(load(fields), options);
const act = (environment, name) => environment.step({ ownship: action(name) }).ownship;

const frigate = (id, fields) =>
  fleet(id, 'frigate', {
    pos: north(9),
    faction: 'red',
    doctrine: { temperament: 'wary', roe: 'free' },
    ...fields,
  });
const mate = frigate('mate', {
  pos: north(-3),
  faction: 'blue',
  truth: { allegiance: 'friendly', type: 'frigate' },
});
const OCEAN = {
  meta: { theatre: 'ocean', initialRoe: 'free' },
  ownship: { faction: 'blue' },
  contacts: [frigate('red'), mate, contact('boat', { pos: { x: 4, y: 4 } })],
};
const SPACE = {
  meta: { theatre: 'space', initialRoe: 'free' },
  ownship: { design: 'corsair' },
  contacts: [
    hostile('red', {
      domain: 'ship',
      design: 'duellist',
      pos: north(8),
      sensor: undefined,
      doctrine: { temperament: 'savage', roe: 'free' },
    }),
  ],
};
const ask = (fields) =>
  node('ask', {
    options: [
      { id: 'never', text: 'No.', requires: { timeAfter: 999 } },
      { id: 'first', text: 'One.', effects: [{ setFlag: { key: 'took', value: 1 } }, { endMission: 'won' }] },
      { id: 'second', text: 'Two.', effects: [{ endMission: 'lost' }] },
    ],
    ...fields,
  });
const OUTCOMES = [
  outcome('won', 'A', { flag: 'took', is: 1 }),
  outcome('lost', 'F', { flag: 'took', is: 2 }),
  outcome('over', 'C', { always: true }),
];

describe('the mask', () => {
  test.each([
    [
      'ocean',
      OCEAN,
      ['track.fire', 'track.weapon0', 'track.consort-attack', 'switch-radar', 'launch0', 'recall'],
    ],
    ['space', SPACE, ['track.lock', 'track.ping', 'disguise0', 'unmask', 'vent', 'switch-radiator']],
  ])('in %s says of each action what giving its order does, in both seats', (_, fields, expected) => {
    const game = start(fields, { seats: ['red'] });
    const [allowed, refused] = [new Set(), new Set()];
    for (let round = 0; round < 25 && !game.isOver(); round++) {
      run(game, 5);
      for (const name of ['ownship', 'red']) {
        const seat = game.seat(name);
        const agent = createAgent(seat);
        const seen = agent.observe();
        expect(seen.observation.every((value) => Math.abs(value) <= 1)).toBe(true);
        // A refused order changes nothing, and an accepted one is taken back, so that each meets the same gate.
        const copy = game.fork().seat(name);
        const trial = createAgent(copy);
        const accepted = ACTIONS.filter((_, index) => {
          const { ok } = trial.act(index);
          if (ok && index > 0) copy.order({ intent: 'order:withdraw' });
          return ok;
        });
        expect(allowedBy(seen)).toEqual(accepted);
        for (const [index, each] of ACTIONS.entries())
          if (agent.orderFor(index))
            (seen.mask[index] ? allowed : refused).add(each.replace(/^track\d+/, 'track'));
        // Each kind of order in turn, so that the ship gets into many states.
        const fresh = accepted.filter((each) => !/wait|speed|course|switch|ignore|away/.test(each));
        agent.act(action(fresh[(round * 7) % fresh.length] ?? 'wait'));
      }
    }
    expect([...allowed]).toEqual(expect.arrayContaining(expected));
    expect([...refused]).toEqual(expect.arrayContaining(['track.fire', 'track.declare', 'cease-fire']));
  });

  test('allows only waiting once the game is over', () => {
    const environment = open({ meta: { durationLimit: 1 }, contacts: [contact('alpha')] });
    expect(allowedBy(environment.step().ownship)).toEqual(['wait']);
  });
});

describe('the observation', () => {
  test('gives a track’s place and what it reads, and leaves an empty slot at 0', () => {
    const environment = open({
      contacts: [contact('alpha', { pos: { x: 20, y: 0 }, sensor: { rcs: 'large', iffMode: 'mil' } })],
    });
    const before = environment.step().ownship;
    const read = (seen, ...names) => names.map((name) => feature(seen, `track0.${name}`));
    expect(read(before, 'present', 'east', 'north', 'range', 'size', 'friendly')).toEqual([
      1, 1, 0, 0.5, 1, 0,
    ]);
    expect(before.observation.subarray(FEATURES.indexOf('track1.present')).some(Boolean)).toBe(false);
    expect(read(act(environment, 'track0.rung0'), 'probing')).toEqual([1]);
    run(environment.game, 30);
    expect(read(environment.step().ownship, 'probing', 'friendly')).toEqual([0, 1]);
  });

  test('has the nearest tracks first, and one that is ignored makes room for another', () => {
    const contacts = Array.from({ length: 13 }, (_, nth) => hostile(`c${nth}`, { pos: north(19 - nth / 2) }));
    const environment = open({ contacts });
    expect(environment.step().ownship.tracks).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    expect(act(environment, 'track0.ignore').tracks).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  });

  test('changes nothing in the game', () => {
    const [environment, game] = [open(OCEAN), start(OCEAN)];
    for (let step = 0; step < 60; step++) environment.step();
    run(game, 60);
    expect(environment.game.hash()).toBe(game.hash());
  });
});

test.each(['duel-ocean', 'duel-space'])('in %s, both seats can pass for a neutral', (stem) => {
  const { mission } = loadMission(readFileSync(`examples/${stem}.json`, 'utf8'));
  const environment = createEnvironment(mission, { seats: ['ownship', 'rival'], stepSeconds: 2 });
  const { ownship, rival } = environment.agents;
  expect(rival.slots).toEqual(ownship.slots);
  const lie = action(
    `disguise${ownship.slots.disguise.findIndex((name) => /neutral (fishing|hauler)/.test(name))}`,
  );
  const seen = [environment.start, environment.step({ ownship: lie, rival: lie })].flatMap(Object.values);
  expect(seen.map((each) => feature(each, 'ship.disguised'))).toEqual([0, 0, 1, 1]);
});

describe('a step', () => {
  test('gives the order, or says why not and waits', () => {
    const environment = open({});
    expect(act(environment, 'course-090').refusal).toBeNull();
    expect(environment.game.picture().ownship.orderedCourse).toBe(90);
    expect(act(environment, 'track3.fire').refusal.reason).toMatch(/track3\.fire/);
    expect(act(environment, 'cease-fire').refusal.why).toBe('nothing-to-do');
    expect(environment.game.time()).toBe(3);
  });

  test('stops at a choice with no timeout, which the next action answers or leaves to the first open option', () => {
    const endingAfter = (name) => {
      const environment = open({ nodes: [ask()], outcomes: OUTCOMES }, { stepSeconds: 30 });
      const asked = environment.step().ownship;
      expect([environment.game.time(), feature(asked, 'ship.halted')]).toEqual([0.1, 1]);
      expect(allowedBy(asked).filter((each) => each.startsWith('answer'))).toEqual(['answer1', 'answer2']);
      const { reward, terminated } = act(environment, name);
      return [environment.game.result().outcome, reward, terminated];
    };
    expect(['answer2', 'wait', 'answer0'].map(endingAfter)).toEqual([
      ['lost', -1, true],
      ['won', 1, true],
      ['won', 1, true],
    ]);
  });

  test('is whole for another seat, whatever the player is asked', () => {
    const options = [{ id: 'aye', text: 'Aye.' }];
    const environment = open(
      { ...OCEAN, nodes: [node('ask', { options })] },
      { seats: ['red'], stepSeconds: 5 },
    );
    expect([Object.keys(environment.step()), environment.game.time()]).toEqual([['red'], 5]);
  });

  test('is truncated at maxSeconds, and there is none after that', () => {
    const environment = open({}, { stepSeconds: 2, maxSeconds: 3 });
    const flags = [1, 2]
      .map(() => environment.step().ownship)
      .map((each) => [each.terminated, each.truncated]);
    expect([flags.flat(), environment.game.time()]).toEqual([[false, false, false, true], 3]);
    expect(() => environment.step()).toThrow(/is over/);
  });

  test('with a faulty action gives no order at all', () => {
    const environment = open(OCEAN, { seats: ['ownship', 'red'] });
    const hash = environment.game.hash();
    for (const wrong of [-1, 0.5, ACTIONS.length, '1', NaN])
      expect(() => environment.step({ red: action('speed-100%'), ownship: wrong })).toThrow(/whole number/);
    expect(() => environment.step({ redd: 0 })).toThrow(/"redd".*"red"/);
    expect(() => environment.step(0)).toThrow(/ownship: 0/);
    expect(environment.game.hash()).toBe(hash);
  });
});

describe('the reward', () => {
  test('counts damage and objectives once each', () => {
    const reach = (id, pos) => ({ id, type: 'reach', text: 'Go.', params: { pos, nm: 1 } });
    const environment = open({
      objectives: [reach('here', north(0)), reach('there', north(9))],
      nodes: [at(1.5, { damageOwnship: { zone: 'hull', amount: 10 } })],
    });
    const rewards = [1, 2, 3].map(() => environment.step().ownship.reward);
    const lost = 1 - environment.game.picture().ownship.integrity;
    expect(lost).toBeGreaterThan(0);
    expect(rewards).toEqual([0.1, expect.closeTo(-0.25 * lost), 0]);
  });

  test('for the ending is the same for a consort, and the opposite for an enemy', () => {
    const fields = { ...OCEAN, nodes: [at(0.5, { endMission: 'won' })], outcomes: OUTCOMES };
    const last = open(fields, { seats: ['ownship', 'mate', 'red'] }).step();
    expect(Object.values(last).map(({ reward }) => reward)).toEqual([1, 1, -1]);
  });

  test('ends for a seat whose ship is lost, while the others play on', () => {
    const fields = { ...OCEAN, nodes: [at(0.5, { damageContact: { id: 'red', amount: 1e4 } })] };
    const environment = open(fields, { seats: ['ownship', 'red'] });
    const { ownship, red } = environment.step();
    expect([ownship.terminated, red.terminated, red.reward <= -1]).toEqual([false, true, true]);
    expect(Object.keys(environment.step({ red: 0 }))).toEqual(['ownship']);
  });
});

test('a recorded episode replays to the same state', () => {
  const environment = open(OCEAN, { seats: ['ownship', 'red'], record: true, stepSeconds: 4 });
  let seen = environment.start;
  for (let step = 0; step < 20; step++) {
    const pick = (each) => action(allowedBy(each).at((step * 13) % allowedBy(each).length));
    seen = environment.step({ ownship: pick(seen.ownship), red: pick(seen.red) });
  }
  const again = replay(environment.recording());
  expect([again.difference, again.game.hash()]).toEqual([null, environment.game.hash()]);
});

test('a faulty option is an error that names it', () => {
  expect(() => open({}, { stepSecond: 2 })).toThrow(/"stepSecond".*"stepSeconds"/);
  expect(() => open({}, { stepSeconds: 0 })).toThrow(/"stepSeconds"/);
  expect(() => open({}, { maxSeconds: '9' })).toThrow(/"maxSeconds"/);
  expect(() => open({}, { seats: [] })).toThrow(/"seats"/);
  expect(() => open(OCEAN, { seats: ['red', 'red'] })).toThrow(/only once/);
  expect(() => createAgent(start({}))).toThrow(/game\.seat/);
});
