import { expect, test } from 'vitest';
import { at, give, node, start } from '../support/scene.js';
import * as any from './generators.js';
import { expectSame, Tally } from './tally.js';

const CASE = { seed: any.seed, mission: any.eventfulMission, plan: any.plan, script: any.script };
const A_BUSY_WATCH = [
  'line',
  'choice',
  'answer',
  'objective',
  'rung-done',
  'fired',
  'damaged',
  'order-refused',
];

/** Returns the events and the answers, in order. */
const follow = (game, plan, step = (ticks) => game.step(ticks)) =>
  plan.flatMap(({ ticks, order }) => [...step(ticks), game.order(order)]);

test('the size of the steps, and looking in between, change nothing', () => {
  const tally = new Tally();
  any.check(30, { ...CASE, stride: any.oneOf(1, 3, 20) }, ({ mission, plan, stride, ...options }) => {
    const [hasty, watchful] = [start(mission, options), start(mission, options)];
    const stroll = (ticks) => {
      const events = [];
      for (let left = ticks; left > 0; left -= stride) {
        events.push(...watchful.step(Math.min(left, stride)));
        if (left % 7 === 0) watchful.picture();
      }
      watchful.picture();
      return events;
    };
    const log = follow(hasty, plan);
    expectSame([log, follow(watchful, plan, stroll)]);
    expect(watchful.result()).toEqual(hasty.result());
    tally.addEvents(log);
  });
  tally.expectOften(A_BUSY_WATCH);
});

test('a fork goes on as the original does, and neither feels the other', () => {
  const tally = new Tally();
  const cases = { ...CASE, forkAt: any.between(0, 25), detour: any.plan };
  any.check(25, cases, ({ mission, plan, forkAt, detour, ...options }) => {
    const game = start(mission, options);
    follow(game, plan.slice(0, forkAt));
    const [twin, stray] = [game.fork(), game.fork()];
    const hash = game.hash();

    follow(stray, detour);
    expect(game.hash()).toBe(hash);
    const log = follow(game, plan.slice(forkAt));
    expect(twin.hash()).toBe(hash);
    expectSame([log, follow(twin, plan.slice(forkAt))]);
    expect(twin.hash()).toBe(game.hash());

    tally.addEvents(log);
    if (stray.hash() !== game.hash()) tally.add('parted ways');
  });
  tally.expectOften([...A_BUSY_WATCH, 'parted ways']);
});

test('a refused order leaves no mark', () => {
  const tally = new Tally();
  any.check(10, CASE, ({ mission, plan, seed }) => {
    const [game, spared] = [start(mission, { seed }), start(mission, { seed })];
    for (const { ticks, order } of plan) {
      expectSame([game.step(ticks), spared.step(ticks)]);
      if (game.order(order).ok) spared.order(order);
      else tally.add('refused');
    }
    expect(game.hash()).toBe(spared.hash());
  });
  tally.expectOften(['refused']);
});

// Whatever reads the mission clock as a flag is asked again on every tick, so it never sleeps.
const NEVER = { flag: 'sys.missionTime', is: -1 };
const sleepless = (condition) => ({ any: [NEVER, condition] });

test('triggers, objectives and scripts that sleep act on the same tick as ones that are asked every tick', () => {
  const tally = new Tally();
  any.check(45, CASE, ({ mission, plan, seed, script }) => {
    const lastObjective = (key) => ({
      id: 'last',
      type: 'flag',
      text: 'Last.',
      optional: true,
      params: { key, value: -1 },
    });
    const asleep = start(
      { ...mission, objectives: [...mission.objectives, lastObjective('red')] },
      { seed, script },
    );
    const awake = start(
      {
        ...mission,
        nodes: mission.nodes.map((fields) => ({ ...fields, trigger: sleepless(fields.trigger) })),
        objectives: [...mission.objectives, lastObjective(NEVER.flag)],
      },
      { seed, script: script.map((entry) => ({ ...entry, when: sleepless(entry.when) })) },
    );
    const log = follow(awake, plan);
    expectSame([log, follow(asleep, plan)]);
    expectSame([awake.picture(), asleep.picture()]);
    tally.addEvents(log);
  });
  tally.expectOften(A_BUSY_WATCH);
});

test('a lone trigger still fires on time when the ship and the contacts speed up during its sleep', () => {
  const tally = new Tally();
  const cases = {
    contacts: any.contacts({
      speed: any.oneOf(0, 5),
      spawnAt: any.oneOf(0),
      behavior: any.oneOf({ kind: 'intercept', targetId: 'ownship' }, { kind: 'cruise' }),
    }),
    course: any.between(0, 359),
    spurAt: any.between(1, 200),
    trigger: any.rangeCondition,
  };
  any.check(80, cases, ({ contacts, course, spurAt, trigger }) => {
    const spur = at(spurAt, ...any.CONTACT_IDS.map((id) => ({ orderContact: { id, speed: 400 } })));
    const firesAt = (when) => {
      const nodes = [spur, node('end', { trigger: when, effects: [{ endMission: 'over' }] })];
      const game = start({ ownship: { course }, contacts, areas: any.AREAS, nodes });
      game.step(10);
      give(game, 'setSpeed', { speed: 32 });
      game.step(2990);
      return game.time();
    };
    const time = firesAt(sleepless(trigger));
    expect(firesAt(trigger)).toBe(time);
    if (time > 1 && time < 300) tally.add('fired after a sleep');
  });
  tally.expectOften(['fired after a sleep']);
});
