import { describe, expect, test } from 'vitest';
import { expectChance, overSeeds } from '../support/chance.js';
import {
  at,
  contact,
  give,
  hostile,
  node,
  north,
  ofType,
  open,
  outcome,
  run,
  start,
} from '../support/scene.js';

const goal = (type, params, fields) => ({ id: 'goal', type, text: 'Do it.', params, ...fields });
const TEN_MINUTES = { durationLimit: 600 };
const SINK = { damageOwnship: { zone: 'hull', amount: 200 } };
const set = (value) => ({ setFlag: { key: 'f', value } });

function played(fields, options) {
  const game = start({ meta: TEN_MINUTES, ...fields }, options);
  run(game, 1000);
  return game.result();
}

/** How and when a mission with that one required objective ends. */
function ending(objective, fields, script) {
  const { objectives, reason, time } = played({ objectives: [objective], ...fields }, { script });
  return [objectives.goal, reason, time];
}

const killer = (spawnAt = 0) =>
  hostile('b', {
    pos: north(10.2),
    spawnAt,
    behavior: { kind: 'attack', targetId: 'a', firesAt: 5, reloadSeconds: 3 },
  });
const SOON = expect.toSatisfy((time) => time < 100);

describe('each type', () => {
  test('destroy completes whoever does it, and fails when time runs out', () => {
    const destroy = goal('destroy', { contactId: 'a' });
    expect(ending(destroy, { contacts: [contact('a'), killer()] })).toEqual([
      'complete',
      'objectives-complete',
      SOON,
    ]);
    expect(ending(destroy, { contacts: [contact('a')] })).toEqual(['failed', 'time-limit', 600]);
  });

  test('protect fails with its contact, and completes at the time limit or an ordered end', () => {
    const protect = goal('protect', { contactId: 'a' });
    expect(ending(protect, { contacts: [contact('a'), killer()] })).toEqual([
      'failed',
      'objective-unachievable',
      SOON,
    ]);
    expect(ending(protect, { contacts: [contact('a')] })).toEqual(['complete', 'objectives-complete', 600]);
    expect(ending(protect, { contacts: [contact('a')], nodes: [at(9, { endMission: 'over' })] })).toEqual([
      'complete',
      'effect',
      9,
    ]);
  });

  test('identify wants 75, or its own figure', () => {
    const script = [
      { at: 30, intent: 'order:esm', payload: { id: 'a' } },
      { at: 50, intent: 'order:iff', payload: { id: 'a' } },
    ];
    const when = (min) =>
      ending(goal('identify', { contactId: 'a', min }), { contacts: [contact('a')] }, script)[2];
    expect([when(60), when(undefined)]).toEqual([38, 53]);
  });

  test('reach completes on entering the circle', () => {
    const reach = goal('reach', { pos: north(1.50025), nm: 1 });
    expect(ending(reach, { ownship: { speed: 18 } })).toEqual(['complete', 'objectives-complete', 100.1]);
  });

  test('hold counts the time on station', () => {
    expect(ending(goal('hold', { pos: north(1), nm: 1, seconds: 45 }))).toEqual([
      'complete',
      'objectives-complete',
      45,
    ]);
  });

  test('hold keeps its count through an absence', () => {
    // In range for 10 s, out for 20, and then back.
    const anchor = contact('a', { pos: north(9.8995), course: 0, speed: 36, behavior: { kind: 'cruise' } });
    const fields = { contacts: [anchor], nodes: [at(20, { orderContact: { id: 'a', course: 180 } })] };
    expect(ending(goal('hold', { contactId: 'a', nm: 10, seconds: 30 }), fields)[2]).toBe(49.9);
  });

  test('hold fails when its anchor is dead', () => {
    const hold = goal('hold', { contactId: 'a', nm: 20, seconds: 200 });
    expect(ending(hold, { contacts: [contact('a'), killer()] })).toEqual([
      'failed',
      'objective-unachievable',
      expect.any(Number),
    ]);
  });

  test('a hidden hold counts from when it is added, and shows its progress', () => {
    const hold = goal('hold', { pos: north(0), nm: 1, seconds: 60 }, { hidden: true });
    const game = start({ objectives: [hold], nodes: [at(10, { addObjective: 'goal' })] });
    run(game, 9);
    expect(game.picture().objectives).toEqual([]);
    run(game, 21);
    expect(game.picture().objectives[0].progress).toEqual({ seconds: 20.1, of: 60 });
  });

  test('survive lasts to its time or the limit, and fails with the ship', () => {
    expect(ending(goal('survive', { seconds: 30 }))).toEqual(['complete', 'objectives-complete', 30]);
    expect(ending(goal('survive'))).toEqual(['complete', 'objectives-complete', 600]);
    expect(ending(goal('survive'), { nodes: [at(9, SINK)] })).toEqual(['failed', 'ownship-lost', 9]);
    expect(ending(goal('survive'), { nodes: [at(9, { endMission: 'over' })] })).toEqual([
      'complete',
      'effect',
      9,
    ]);
  });

  test('flag completes when the flag has its value, true by default', () => {
    const nodes = [at(5, set('red')), at(9, set(true))];
    expect(ending(goal('flag', { key: 'f' }), { nodes })).toEqual(['complete', 'objectives-complete', 9]);
    expect(ending(goal('flag', { key: 'f', value: 'red' }), { nodes })[2]).toBe(5);
  });

  test('a flag that must stay false fails on any other value, and otherwise completes at the end', () => {
    const keepClean = goal('flag', { key: 'f', value: false });
    expect(ending(keepClean, { nodes: [at(5, set(false)), at(9, set(0))] })).toEqual([
      'failed',
      'objective-unachievable',
      9,
    ]);
    expect(ending(keepClean)).toEqual(['complete', 'time-limit', 600]);
  });

  test('an objective’s id is a flag that holds its status', () => {
    const game = start({
      objectives: [goal('survive', { seconds: 5 }, { optional: true })],
      nodes: [node('n', { trigger: { flag: 'goal', is: 'complete' } })],
    });
    expect(ofType(run(game, 10), 'objective', 'line')).toMatchObject([
      { status: 'complete', time: 5 },
      { type: 'line', time: 5.1 },
    ]);
  });
});

describe('ending', () => {
  const quick = (fields) => goal('survive', { seconds: 5 }, fields);

  test('optional objectives end nothing, met or failed', () => {
    const objectives = [quick({ optional: true }), goal('survive', {}, { id: 'other', optional: true })];
    expect(played({ objectives, nodes: [at(1, { failObjective: 'other' })] })).toMatchObject({
      reason: 'time-limit',
      time: 600,
    });
  });

  test('a hidden objective does not hold up the end, and stays pending', () => {
    const objectives = [quick(), goal('survive', {}, { id: 'secret', hidden: true })];
    expect(played({ objectives })).toMatchObject({
      time: 5,
      objectives: { goal: 'complete', secret: 'pending' },
    });
  });

  test.each([
    ['effect', [SINK, { failObjective: 'goal' }, { endMission: 'over' }]],
    ['ownship-lost', [SINK, { failObjective: 'goal' }]],
    ['objective-unachievable', [{ failObjective: 'goal' }]],
    ['objectives-complete', [{ completeObjective: 'goal' }]],
  ])('on the last tick, %s comes before the reasons after it', (reason, effects) => {
    expect(played({ objectives: [goal('flag', { key: 'f' })], nodes: [at(600, ...effects)] }).reason).toBe(
      reason,
    );
  });

  test('the outcome is the first that holds, once the objectives are settled', () => {
    const outcomes = [
      outcome('no', 'S', { always: false }),
      outcome('first', 'A', { flag: 'goal', is: 'failed' }),
      outcome('over', 'C', { always: true }),
    ];
    expect(played({ outcomes, objectives: [goal('flag', { key: 'f' })] })).toMatchObject({
      outcome: 'first',
      rating: 'A',
    });
  });

  test('with the ship lost, nothing rated S to C is awarded', () => {
    const lost = { flag: 'sys.ownshipLost', is: true };
    const outcomes = [
      ...['S', 'A', 'B', 'C', 'D'].map((rating) => outcome(rating, rating, lost)),
      outcome('over', 'C', { always: true }),
    ];
    expect(played({ outcomes, nodes: [at(1, SINK)] }).outcome).toBe('D');
  });

  test('and if that leaves none, even a forced one, the theatre’s own is used', () => {
    expect(played({ nodes: [at(1, SINK, { endMission: 'over' })] })).toMatchObject({
      outcome: 'ship_lost',
      rating: 'F',
    });
  });

  test('an answer that ends the mission does so even if another choice is waiting', () => {
    const ask = (id) =>
      node(id, { options: [{ id: 'end', text: 'End.', effects: [{ endMission: 'over' }] }] });
    const game = open({ nodes: [ask('one'), ask('two')] });
    give(game, 'dialogue:choose', { optionId: 'end' });
    game.step();
    expect(game.picture().status).toBe('ended');
  });

  test('afterwards the clock stands and orders are refused', () => {
    const game = open({ nodes: [at(0, { endMission: 'over' })] });
    const hash = game.hash();
    expect(give(game, 'setSpeed', { speed: 5 }).why).toBe('ended');
    expect([run(game, 10), game.hash()]).toEqual([[], hash]);
  });

  test('with no time limit, a mission still stops after 24 hours', () => {
    const game = start({ meta: { durationLimit: undefined } });
    game.step(Infinity);
    expect(game.result()).toMatchObject({ ended: true, time: 86400 });
  });
});

describe('deals', () => {
  const fields = {
    contacts: [contact('a', { pos: north(4) }), contact('b')],
    deals: [
      { id: 'plain', weight: 3 },
      { id: 'turncoat', contacts: { a: { truth: { allegiance: 'hostile' } }, b: { absent: true } } },
    ],
  };

  test('one changes only what it names', () => {
    expect(open(fields, { deal: 'turncoat' }).picture().tracks).toMatchObject([
      { displayedClass: 'confirmed-hostile', type: 'corvette' },
    ]);
  });

  test('the seed picks one by weight', () => {
    expectChance(
      overSeeds(200, fields, (game) => game.result().deal === 'plain'),
      0.75,
    );
  });

  test('an unknown one is an error that suggests the nearest', () => {
    expect(() => start(fields, { deal: 'turncote' })).toThrow(/turncoat/);
  });
});
