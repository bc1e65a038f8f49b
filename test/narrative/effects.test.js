import { describe, expect, test } from 'vitest';
import {
  at,
  climb,
  contact,
  give,
  hostile,
  node,
  north,
  ofType,
  open,
  outcome,
  run,
  ship,
  start,
  timesOf,
  track,
} from '../support/scene.js';

const cruising = contact('a', { speed: 10, behavior: { kind: 'cruise' } });
const after = (effects, fields) => open({ ...fields, nodes: [at(0, ...effects)] });

test('effects apply in order, and before the line is worded', () => {
  const set = (value) => ({ setFlag: { key: 'code', value } });
  const game = open({ nodes: [node('n', { text: 'Code {{flag:code}}.', effects: [set('red'), set(7)] })] });
  expect(game.picture().dialogue.text).toBe('Code 7.');
});

test('a debrief gives a flag as it stands at the end, and leaves other braces alone', () => {
  const outcomes = [
    { ...outcome('over', 'A', { always: true }), debrief: 'You sank {{flag:sunk}} of {{them}}.' },
  ];
  const game = after([{ addToFlag: { key: 'sunk', amount: 2 } }, { endMission: 'over' }], { outcomes });
  run(game, 1);
  expect(game.debrief().text).toBe('You sank 2 of {{them}}.');
});

test('an effect on a contact that is absent does nothing', () => {
  const effects = [
    { orderContact: { id: 'a', speed: 30 } },
    { revealTruth: 'a' },
    { setDeception: { id: 'a', block: { iff: 'neutral' } } },
  ];
  const game = start({ nodes: [at(0, ...effects), at(5, { spawnContact: cruising })] });
  run(game, 5);
  climb(game, 'esm');
  expect(track(game)).toMatchObject({ speed: 10, seenThrough: false, displayedClass: 'probable-friendly' });
});

describe('spawnContact', () => {
  test('adds it awake and on the scope at once, whatever its spawn time', () => {
    expect(track(after([{ spawnContact: contact('a', { spawnAt: 500 }) }]))).toMatchObject({
      status: 'held',
      range: 10,
    });
  });

  test('does nothing if the id exists', () => {
    const game = after([{ spawnContact: contact('a') }, { spawnContact: contact('a', { pos: north(20) }) }]);
    expect(game.picture().tracks).toMatchObject([{ range: 10 }]);
  });
});

describe('orderContact', () => {
  const ordered = (orders, seconds) => {
    const game = after([{ orderContact: { id: 'a', ...orders } }], { contacts: [cruising] });
    run(game, seconds);
    return track(game);
  };

  test('sets what it is given at once, and leaves the rest', () => {
    expect(ordered({ course: 270 }, 0.1)).toMatchObject({ course: 270, speed: 10 });
    expect(ordered({ speed: 30 }, 0.1)).toMatchObject({ course: 90, speed: 30 });
  });

  test('waypoints start a patrol, unless a behaviour comes with them', () => {
    const waypoints = [{ x: 1, y: 10 }];
    expect(ordered({ waypoints }, 300).speed).toBe(0);
    expect(ordered({ waypoints, behavior: { kind: 'cruise' } }, 300).speed).toBe(10);
  });

  test('new waypoints start from the first, however far the last patrol had got', () => {
    const behavior = { kind: 'patrol', waypoints: [north(10), { x: 20, y: 10 }] };
    const game = start({
      contacts: [{ ...cruising, behavior }],
      nodes: [at(5, { orderContact: { id: 'a', waypoints: [north(20), north(-20)] } })],
    });
    run(game, 6);
    expect(track(game).course).toBeCloseTo(87, 4);
  });

  test('it can steer the ship too', () => {
    const game = after([{ orderContact: { id: 'ownship', course: 90, speed: 20 } }]);
    expect(ship(game)).toMatchObject({ orderedCourse: 90, orderedSpeed: 20 });
  });
});

test('setRoe changes the level, and the captain is told', () => {
  const game = start({ nodes: [at(3, { setRoe: { level: 'free' } })] });
  expect(timesOf(run(game, 5), 'roe')).toEqual([3]);
  expect(game.picture().roe.id).toBe('free');
});

describe('revealTruth', () => {
  test('unmasks a track at once', () => {
    const game = after([{ revealTruth: { id: 'a' } }], {
      contacts: [hostile('a', { deception: { iff: 'friendly' } })],
    });
    expect(track(game)).toMatchObject({
      confidence: 100,
      displayedClass: 'confirmed-hostile',
      type: 'gunboat',
    });
  });

  test('does not detect, but the contact is known when it does appear', () => {
    const game = after([{ revealTruth: 'a' }], { contacts: [hostile('a', { spawnAt: 10, deception: {} })] });
    expect(game.picture().tracks).toEqual([]);
    run(game, 10);
    expect(track(game)).toMatchObject({ number: 1, displayedClass: 'confirmed-hostile', name: 'KESTREL' });
  });
});

describe('setDeception', () => {
  function retold(change) {
    const liar = hostile('a', {
      sensor: { emitting: true },
      deception: { iff: 'friendly', profile: 'frigate' },
    });
    const game = open({ contacts: [liar], nodes: [at(30, { setDeception: { id: 'a', ...change } })] });
    climb(game, 'esm');
    run(game, 21.9);
    return track(game);
  }

  test('replaces the story, and what was already heard is read again', () => {
    expect(retold({ block: { profile: 'ferry' } })).toMatchObject({
      displayedClass: 'probable-neutral',
      type: 'ferry',
    });
  });

  test.each([[{ block: null }], [{}]])('%j removes it, without raising confidence', (change) => {
    expect(retold(change)).toMatchObject({
      displayedClass: 'probable-hostile',
      type: 'gunboat',
      confidence: 60,
    });
  });
});

describe('objectives', () => {
  const goal = (id, hidden) => ({
    id,
    type: 'flag',
    text: id,
    params: { key: 'never' },
    optional: true,
    hidden,
  });
  const statuses = (...effects) =>
    after(effects, { objectives: [goal('shown', false), goal('secret', true)] }).result().objectives;

  test('addObjective makes a hidden one active', () => {
    expect(statuses()).toEqual({ shown: 'active', secret: 'pending' });
    expect(statuses({ addObjective: 'secret' }).secret).toBe('active');
  });

  test('one can be settled even while it is hidden', () => {
    expect(statuses({ failObjective: 'shown' }, { completeObjective: { id: 'secret' } })).toEqual({
      shown: 'failed',
      secret: 'complete',
    });
  });

  test('one that is settled stays so', () => {
    expect(
      statuses({ failObjective: 'secret' }, { completeObjective: 'secret' }, { addObjective: 'secret' })
        .secret,
    ).toBe('failed');
  });
});

test('endMission ends it on that tick with that outcome, whatever its condition', () => {
  const outcomes = [outcome('forced', 'A', { always: false }), outcome('over', 'C', { always: true })];
  const game = start({ outcomes, nodes: [at(5, { endMission: { outcomeId: 'forced' } })] });
  run(game, 60);
  expect(game.result()).toMatchObject({ time: 5, outcome: 'forced', reason: 'effect' });
});

describe('queueNode', () => {
  const queue = (afterSeconds) => ({ queueNode: { nodeId: 'later', afterSeconds } });

  test('is the only way that a node with no trigger speaks', () => {
    const game = start({ nodes: [at(5, queue(10)), node('later', { trigger: undefined })] });
    expect(timesOf(run(game, 60), 'line')).toEqual([5, 15]);
  });

  test('ignores the trigger, "once" and duplicates', () => {
    const game = start({
      nodes: [at(0, queue(), queue(), queue(20)), node('later', { trigger: { always: false } })],
    });
    run(game, 60);
    expect(game.result().nodes).toEqual(['at-0', 'later', 'later', 'later']);
  });

  test('a node that keeps queueing itself twice over does not flood the queue', () => {
    const game = start({ nodes: [node('later', { priority: 9, effects: [queue(), queue()] })] });
    run(game, 600);
    expect(game.picture().dialogue.waiting).toBeLessThanOrEqual(32);
  });
});

test('an order effect goes through the gate, and a refusal is reported', () => {
  const order = (intent) => ({ order: { intent, payload: { id: 'a' } } });
  const game = start({ contacts: [contact('a')], nodes: [at(1, order('order:iff'), order('order:engage'))] });
  expect(ofType(run(game, 5), 'order-refused', 'fired', 'rung-done')).toMatchObject([
    { type: 'order-refused', time: 1 },
    { type: 'rung-done', time: 4 },
  ]);
});

test('a course for the ship ends Close as the player’s own order would, and gives her back her speed', () => {
  const game = open({
    ownship: { speed: 12 },
    contacts: [contact('far', { pos: north(20) })],
    nodes: [at(10, { orderContact: { id: 'ownship', course: 270 } })],
  });
  give(game, 'close', { track: 1 });
  run(game, 5);
  expect(ship(game).orderedSpeed).toBe(32);
  run(game, 6);
  expect(ship(game)).toMatchObject({ station: null, orderedCourse: 270, orderedSpeed: 12 });
});
