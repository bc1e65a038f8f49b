// Import rules cannot see shared objects or writes. These do: belief holds copies, and sensing writes only belief.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createState, digest, sense, submit, tickGame } from '../support/engine.js';
import { openUp } from '../support/lab.js';
import { moveTo, onRange } from '../support/range.js';
import { load } from '../support/scene.js';
import * as any from './generators.js';
import * as space from './space-generators.js';
import { expectSame, Tally } from './tally.js';

/** Every mutable object that can be reached from these. */
function reachableFrom(roots) {
  const found = new Set(roots);
  for (const holder of found) {
    if (ArrayBuffer.isView(holder)) continue;
    const parts =
      holder instanceof Map || holder instanceof Set ? [...holder.entries()].flat() : Object.values(holder);
    for (const part of parts)
      if (typeof part === 'object' && part !== null && !Object.isFrozen(part)) found.add(part);
  }
  return found;
}

/** An entity and its parts. A point or a cloud that two sides share is a value, which nobody ever writes to. */
const truthOf = ({ entities, chunks }) =>
  reachableFrom([...entities, ...chunks].flatMap((entity) => [entity, entity.items]));
const isValue = (object) => Object.keys(object).join() === 'x,y';

function expectSeparate(state, tally) {
  const truth = truthOf(state.world);
  const minds = state.seats.flatMap(({ observer, command, captain }) => [
    observer.book,
    command,
    captain ?? {},
  ]);
  expect([...reachableFrom(minds)].filter((object) => truth.has(object) && !isValue(object))).toEqual([]);
  // The state is left a step ahead in belief, which this property does not mind.
  const before = digest(state.world, [state.world.theatre]);
  sense(state.senses, state.world);
  expect(digest(state.world, [state.world.theatre])).toBe(before);
  for (const { observer } of state.seats)
    for (const { status } of observer.book.tracks.values()) tally.add(status);
  if (state.world.pings.length > 0) tally.add('ping');
}

function follow(state, plan, tally) {
  for (const { ticks, order } of plan) {
    submit(state, state.player, order, false);
    for (let left = Math.max(1, ticks); left > 0; left--) tickGame(state);
    expectSeparate(state, tally);
  }
}

test('no book, order or captain shares an object with the world, and sensing leaves the world as it was', () => {
  const tally = new Tally();
  any.check(12, { fields: space.skirmish, plan: space.planOf(10) }, ({ fields, plan }) =>
    follow(openUp(fields).state, plan, tally),
  );
  any.check(
    6,
    { mission: any.discreetMission, contacts: any.contacts({}), plan: any.plan },
    ({ mission, contacts, plan }) =>
      follow(createState(load({ ...mission, contacts }), '1', undefined), plan.slice(0, 10), tally),
  );
  tally.expectOften(['held', 'stale', 'ping']);
});

test('once a track is lost, nothing that the ship does next depends on where its subject really goes', () => {
  const tally = new Tally();
  const cases = { seed: any.seed, turnsDeg: fc.tuple(any.between(0, 359), any.between(0, 359)) };
  any.check(12, cases, ({ seed, turnsDeg }) => {
    const deeds = turnsDeg.map((turnDeg) => {
      const arm = { speedKt: 3600, burst: { rolls: 30, intervalSeconds: 1 } };
      const { engage, run, target, item, battle, tracks } = onRange(
        { arm, rules: { sensing: { keepsLostTracks: true } } },
        seed,
      );
      engage();
      run(1);
      item('eye').on = false;
      run(15);
      expect(tracks()[0].status).toBe('stale');
      const radians = (turnDeg * Math.PI) / 180;
      moveTo(target, { headingX: Math.sin(radians), headingY: Math.cos(radians) });
      const before = new Set(battle.rounds);
      run(10);
      const fired = battle.rounds.filter((round) => !before.has(round));
      tally.addEvents(fired.map(() => ({ type: 'shot' })));
      return fired.map(({ shot, arriveTick }) => [shot.expected, arriveTick]);
    });
    expectSame(deeds);
  });
  tally.expectOften(['shot']);
});
