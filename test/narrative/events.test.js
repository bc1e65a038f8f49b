import { describe, expect, test } from 'vitest';
import { launch, craft, vessel } from '../support/lab.js';
import {
  give,
  heardAt,
  hostile,
  node,
  north,
  ofType,
  run,
  seeds,
  start,
  track,
  watchFor,
} from '../support/scene.js';

const event = (id, trigger, effects = [], fields = {}) => ({ id, trigger, effects, ...fields });
const set = (key, value = true) => ({ setFlag: { key, value } });
const is = (flag, value = true) => ({ flag, is: value });
const count = { addToFlag: { key: 'n' } };
const sink = (id, timeAfter) => event(`sink-${id}`, { timeAfter }, [{ damageContact: { id, amount: 9999 } }]);
const ASK = node('ask', { options: [{ id: 'go', text: 'Go.', effects: [set('go')] }] });

/** When the condition first holds in a minute's play. */
const firstAt = (trigger, fields, options) => heardAt(run(watchFor(trigger, fields, options), 60));

function countAfter(seconds, events) {
  const report = node('report', { trigger: { timeAfter: seconds }, text: '{{flag:n}}' });
  return Number(ofType(run(start({ events, nodes: [report] }), seconds), 'line')[0].text);
}

describe('an event', () => {
  test('acts behind an open choice', () => {
    const game = start({
      contacts: [hostile('a')],
      nodes: [{ ...ASK, timeoutSeconds: 99, defaultOption: 'go' }],
      events: [
        event('run', { timeAfter: 5 }, [
          { orderContact: { id: 'a', speed: 20, behavior: { kind: 'cruise' } } },
        ]),
      ],
    });
    run(game, 8);
    expect(track(game).speed).toBe(20);
  });

  test('sets off an earlier one on the same tick, however long the chain', () => {
    const links = Array.from({ length: 200 }, (_, nth) =>
      event(`e${nth}`, nth ? { eventFired: `e${nth - 1}` } : { timeAfter: 5 }),
    );
    expect(firstAt({ eventFired: 'e199' }, { events: links.toReversed() })).toBe(5);
  });

  test('follows an answer at once, though the clock is stopped', () => {
    const game = start({ nodes: [ASK, { ...ASK, id: 'again' }], events: [event('went', is('go'))] });
    game.step(5);
    give(game, 'dialogue:choose', { optionId: 'go' });
    expect(game.result()).toMatchObject({ events: ['went'], waitingOn: { node: 'again' } });
  });

  test('can add an objective on the tick that the last one is met', () => {
    const objectives = [
      { id: 'wait', type: 'survive', text: 'Wait.', params: { seconds: 5 } },
      { id: 'more', type: 'survive', text: 'More.', params: { seconds: 9 }, hidden: true },
    ];
    const game = start({
      objectives,
      events: [event('next', is('wait', 'complete'), [{ addObjective: 'more' }])],
    });
    game.step(Infinity);
    expect(game.time()).toBe(9);
  });

  test('waits out its delay, and is timed from when it happened', () => {
    const events = [event('late', { timeAfter: 5, timeBefore: 6 }, [], { afterSeconds: 10 })];
    expect(firstAt({ sinceEvent: { id: 'late', seconds: 3 } }, { events })).toBe(18);
  });

  test('wakes for a range in a world that is stepped', () => {
    const events = [event('near', { contactWithin: { id: 'a', nm: 9 } })];
    const go = event('go', { timeAfter: 10 }, [
      { orderContact: { id: 'a', course: 180, speed: 360, behavior: { kind: 'cruise' } } },
    ]);
    const game = launch({ contacts: [craft('a', vessel(), north(10))], events: [...events, go] });
    run(game, 19.8);
    expect(game.result().events).toEqual(['go']);
    run(game, 0.4);
    expect(game.result().events).toEqual(['go', 'near']);
  });
});

describe('repeating', () => {
  const twice = { any: [{ timeAfter: 2, timeBefore: 4 }, { timeAfter: 6 }] };

  test.each([
    [{}, 1],
    [{ once: false }, 2],
    [{ once: false, everySeconds: 1 }, 7],
  ])('with %o it happens %i times', (fields, times) => {
    expect(countAfter(10.5, [event('tick', twice, [count], fields)])).toBe(times);
  });

  const flip = (from, more = {}) =>
    event(`from-${from}`, { ...is('x', from), ...more }, [set('x', !from), count], { once: false });

  test('a loop that a counter ends runs its course', () => {
    expect(countAfter(1, [flip(false, { all: [{ flag: 'n', atMost: 19 }] }), flip(true)])).toBe(20);
  });

  test('a loop with no end is stopped and named, and the game goes on', () => {
    const game = start({ events: [flip(false), flip(true), event('later', { timeAfter: 2 })] });
    expect(ofType(run(game, 5), 'mission-fault').map(({ text }) => text)).toEqual([
      'The events "from-false" and "from-true" trigger each other for ever, so they were stopped.',
    ]);
    expect(game.result().events).toContain('later');
  });
});

describe('dice', () => {
  const luck = (id, flag) =>
    event(id, { timeAfter: 1 }, [set(flag)], { chance: 0.5, afterSeconds: { min: 10, max: 20 } });
  const timesOf = (flag, events) => seeds(40).map((seed) => firstAt(is(flag), { events }, { seed }));
  const times = timesOf('x', [luck('luck', 'x')]);

  test('follow the chance and the range', () => {
    const came = times.filter(Boolean);
    expect(Math.abs(came.length - 20)).toBeLessThan(10);
    expect(came.filter((time) => time < 11 || time > 21)).toEqual([]);
    expect(new Set(came).size).toBeGreaterThan(came.length / 2);
  });

  test('change with no rename, and no other event', () => {
    expect(
      timesOf('y', [event('other', { timeAfter: 1 }, [count], { chance: 0.5 }), luck('renamed', 'y')]),
    ).toEqual(times);
  });
});

test('a counter reads 0 before anything has been added, and any other unset flag is empty', () => {
  const nodes = [node('report', { text: '[{{flag:n}}] [{{flag:other}}]' })];
  const events = [event('later', { timeAfter: 30 }, [count, set('other')])];
  expect(ofType(run(start({ events, nodes }), 1), 'line')[0].text).toBe('[0] []');
});

describe('a group', () => {
  const raid = (events, fields) => ({
    contacts: ['a', 'b', 'c'].map((id, x) => hostile(id, { pos: { x, y: 3 + x } })),
    groups: { raid: ['a', 'b', 'c'] },
    events,
    ...fields,
  });
  const remove = (id, timeAfter) => event(`remove-${id}`, { timeAfter }, [{ removeContact: id }]);
  const [DESTROYED, GONE] = [{ groupDestroyed: { id: 'raid' } }, { groupGone: { id: 'raid' } }];

  test('takes an effect as each of its members', () =>
    expect(firstAt(DESTROYED, raid([sink('raid', 5)]))).toBe(5));

  test('counts a member that leaves as gone, and not as destroyed', () => {
    const fields = raid([sink('a', 5), remove('b', 10), sink('c', 20)]);
    const conditions = [
      DESTROYED,
      GONE,
      { groupDestroyed: { id: 'raid', atLeast: 2 } },
      { contactLeft: 'b' },
      is('sys.contactLeft.b'),
    ];
    expect(conditions.map((condition) => firstAt(condition, fields))).toEqual([undefined, 20, 20, 10, 10]);
  });

  test('does not wait for a member that the deal leaves out, or count a role and its holder as two', () => {
    const deals = [{ id: 'one', roles: { boss: 'a' }, contacts: { c: { absent: true } } }];
    const fields = raid([sink('a', 5), sink('b', 9)], { deals, groups: { raid: ['boss', 'a', 'b', 'c'] } });
    expect(
      [DESTROYED, { groupDestroyed: { id: 'raid', atLeast: 2 } }].map((each) => firstAt(each, fields)),
    ).toEqual([9, 9]);
  });

  test('waits for a member that is yet to appear, unless it is removed first', () => {
    const deals = [{ id: 'one', contacts: { c: { spawnAt: 999 } } }];
    expect(firstAt(DESTROYED, raid([sink('raid', 5), remove('c', 30)], { deals }))).toBe(30);
  });

  test('is released as one, and a member can be taken back', () => {
    const game = start(
      raid([event('free', { always: true }, [set('auth.release.raid'), set('auth.release.b', false)])]),
    );
    run(game, 1);
    expect(game.picture().tracks.map(({ released }) => released)).toEqual([true, false, true]);
  });

  test('as a target is its nearest living member', () => {
    const fire = event('fire', { timeAfter: 2 }, [
      { orderContact: { id: 'ally', fire: { targetId: 'raid' } } },
    ]);
    const fields = raid([sink('a', 1), fire]);
    fields.contacts.push(hostile('ally', { pos: north(1) }));
    const game = start(fields, { isRecorded: true });
    run(game, 3);
    const { shots, bodies } = game.recording().log;
    expect(shots.map(({ target }) => bodies[target].path[0].slice(1, 3))).toEqual([[1, 4]]);
  });

  test.each([
    ['destroy', 2, 'complete', 10],
    ['protect', 2, 'failed', 10],
    ['protect', undefined, 'failed', 5],
  ])('%s at least %s is %s at %i s', (type, atLeast, status, time) => {
    const objectives = [{ id: 'task', type, text: 'Do it.', params: { groupId: 'raid', atLeast } }];
    const game = start(raid([sink('a', 5), sink('b', 10)], { objectives }));
    game.step(Infinity);
    expect(game.result()).toMatchObject({ objectives: { task: status }, time });
  });

  test('shows only the kills that the player saw', () => {
    const objectives = [{ id: 'task', type: 'destroy', text: 'Do it.', params: { groupId: 'raid' } }];
    const deals = [{ id: 'one', contacts: { b: { pos: north(200) } } }];
    const game = start(raid([sink('a', 5), sink('b', 5)], { objectives, deals }));
    run(game, 6);
    expect(game.picture().objectives[0].count).toEqual({ destroyed: 1, atLeast: null });
  });
});
