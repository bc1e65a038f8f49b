import { describe, expect, test } from 'vitest';
import {
  contact,
  give,
  hostile,
  node,
  north,
  ofType,
  open,
  outcome,
  release,
  run,
  seeds,
  start,
} from '../support/scene.js';

const task = (type, params) => ({ id: 'task', type, text: 'Do it.', params });
const when = (timeAfter, ...effects) => ({ id: `at-${timeAfter}`, trigger: { timeAfter }, effects });
const SINK = { damageContact: { id: 'a', amount: 9999 } };
const ferry = (fields) =>
  contact('a', { truth: { allegiance: 'neutral', type: 'ferry' }, sensor: {}, ...fields });

function ended(fields) {
  const game = start(fields);
  game.step(Infinity);
  return game.debrief();
}

test('a timed survive fails if the mission ends sooner', () => {
  const { objectives } = ended({
    objectives: [task('survive', { seconds: 600 })],
    events: [when(5, { endMission: 'over' })],
  });
  expect(objectives[0].status).toBe('failed');
});

describe('an impossible objective', () => {
  const HOLD = task('hold', { contactId: 'a', nm: 1, seconds: 60 });
  const DESTROY = task('destroy', { contactId: 'a' });
  const DRY = { magazines: { harpoon: 0, gun: 0, tomahawk: 0, sm2: 0, asroc: 0 } };
  const PASSED = 'The chance to do it has passed.';

  test.each([
    ['a hold on a ship seen to sink', HOLD, 10, SINK, 'TRACK 0001 has been destroyed.'],
    ['a hold on a ship that sinks unseen', HOLD, 200, SINK, PASSED],
    ['a hold on a ship that leaves unseen', HOLD, 200, { removeContact: 'a' }, PASSED],
    ['a destroy whose target leaves', DESTROY, 10, { removeContact: 'a' }, PASSED],
  ])('%s fails at once', (_, objective, nm, effect, reason) => {
    const fields = {
      contacts: [hostile('a', { pos: north(nm) })],
      objectives: [objective],
      events: [when(5, effect)],
    };
    expect(ended(fields)).toMatchObject({ time: 5, objectives: [{ status: 'failed', reason }] });
  });

  test('a destroy fails for want of a weapon, unless an event may yet do it', () => {
    const fields = { contacts: [hostile('a')], ownship: DRY, objectives: [DESTROY] };
    expect(ended(fields).objectives[0].reason).toBe('The ship has no weapon left that can do it.');
    expect(ended({ ...fields, events: [when(50, SINK)] })).toMatchObject({
      time: 50,
      reason: 'objectives-complete',
    });
  });

  test('a destroy waits for the last missile', () => {
    const game = open({
      contacts: [hostile('a', { hp: 1e5 })],
      ownship: { magazines: { ...DRY.magazines, harpoon: 1 } },
      objectives: [DESTROY],
      nodes: [release('a')],
    });
    give(game, 'engage', { track: 1, weapon: 'harpoon' });
    const [landed, failed] = ofType(game.step(Infinity), 'shot-landed', 'objective');
    expect([landed.type, failed.status, failed.time]).toEqual(['shot-landed', 'failed', landed.time]);
  });

  test('is left to a node that may still complete it', () => {
    const nodes = [node('enough', { trigger: { timeAfter: 20 }, effects: [{ completeObjective: 'task' }] })];
    const fields = { contacts: [hostile('a')], objectives: [HOLD], events: [when(5, SINK)], nodes };
    expect(ended(fields)).toMatchObject({ time: 20, reason: 'objectives-complete' });
  });
});

/** Fires one missile at the contact, on the first seed on which it hits. */
function afterAHit(fields, meanwhile = () => []) {
  for (const seed of seeds(20)) {
    const game = open({ nodes: [release('a')], ...fields }, { seed, isRecorded: true });
    run(game, 1);
    expect(give(game, 'engage', { track: 1, weapon: 'harpoon' }).ok).toBe(true);
    const events = [...meanwhile(game), ...run(game, 200)];
    if (ofType(events, 'shot-landed').some(({ hit }) => hit)) return { game, events };
  }
  throw new Error('No missile hit.');
}

describe('shots in flight', () => {
  const HIT = { flag: 'sys.neutralHit', is: true };
  const outcomes = [
    outcome('inquiry', 'INQUIRY', HIT),
    outcome('won', 'A', { timeBefore: 11 }),
    outcome('late', 'D', { always: true }),
  ];
  const objectives = [task('survive', { seconds: 10 })];

  test('land before the ending is chosen, and no more may be fired', () => {
    const { game, events } = afterAHit(
      { contacts: [ferry({ hp: 1000 })], objectives, outcomes },
      (playing) => {
        const early = run(playing, 15);
        expect(playing.picture()).toMatchObject({ status: 'running', awaitsShots: true });
        expect(give(playing, 'engage', { track: 1, weapon: 'harpoon' })).toMatchObject({
          ok: false,
          why: 'ended',
        });
        return early;
      },
    );
    expect(ofType(events, 'awaiting-shots')).toMatchObject([{ time: 10 }]);
    expect(game.result()).toMatchObject({ outcome: 'inquiry', time: ofType(events, 'shot-landed')[0].time });
  });

  test('do not let a deadline pass', () => {
    const { game } = afterAHit({
      contacts: [hostile('a')],
      objectives,
      outcomes,
      events: [when(20, { endMission: 'late' })],
    });
    expect(game.result().outcome).toBe('won');
  });

  test('can worsen an ending that an effect chose', () => {
    const events = [
      when(10, { endMission: 'won' }),
      { id: 'harm', trigger: HIT, effects: [{ endMission: 'inquiry' }] },
    ];
    expect(afterAHit({ contacts: [ferry()], outcomes, events }).game.result().outcome).toBe('inquiry');
  });

  test('can fail a protect that had lasted to the time limit', () => {
    const fields = {
      meta: { durationLimit: 10 },
      contacts: [ferry({ hp: 1 })],
      objectives: [task('protect', { contactId: 'a' })],
    };
    expect(afterAHit(fields).game.result().objectives.task).toBe('failed');
  });

  test('end a standing engagement, so that the wait is not put off', () => {
    const game = open({ contacts: [hostile('a', { hp: 1e5 })], nodes: [release('a')], objectives });
    give(game, 'engage', { track: 1, untilDestroyed: true });
    const shots = ofType(game.step(Infinity), 'fired');
    expect([shots.length > 0, shots.filter(({ time }) => time > 10)]).toEqual([true, []]);
  });
});

describe('conduct', () => {
  const protestsIn = (events) => ofType(events, 'harmed-neutral', 'harmed-friend');
  const reveal = [when(150, { revealTruth: 'a' })];

  test.each([
    [1000, 'hit'],
    [1, 'killed'],
  ])('a ferry of %i hit points is recorded as %s', (hp, harm) => {
    const { game } = afterAHit({ contacts: [ferry({ hp })] });
    const conduct = [{ name: 'KESTREL', allegiance: 'neutral', harm }];
    expect([game.result().conduct, game.recording().log.conduct]).toMatchObject([conduct, conduct]);
  });

  test('a shot that has not landed raises only the flag for firing', () => {
    const events = ['neutralFiredOn', 'neutralHit', 'friendlyFiredOn'].map((id) => ({
      id,
      trigger: { flag: `sys.${id}`, is: true },
    }));
    const game = open({ contacts: [ferry()], nodes: [release('a')], events });
    give(game, 'engage', { track: 1, weapon: 'harpoon' });
    run(game, 10);
    expect(game.result().events).toEqual(['neutralFiredOn']);
  });

  test('the crew protest only once they learn what she is', () => {
    const { events } = afterAHit({ contacts: [ferry({ hp: 1000 })], events: reveal });
    expect(protestsIn(events)).toMatchObject([
      { type: 'harmed-neutral', track: 1, time: expect.closeTo(150, 0) },
    ]);
    expect(
      ofType(events, 'call').some(({ text }) => text.includes('KESTREL, and she reads as a neutral')),
    ).toBe(true);
  });

  test('they protest at a hit on an enemy that reads friendly, but it is not recorded', () => {
    const liar = hostile('a', {
      hp: 1000,
      sensor: { emitting: true, iffMode: 'mil' },
      deception: { iff: 'friendly' },
    });
    const { game, events } = afterAHit({ contacts: [liar] }, (playing) => {
      for (const rung of ['iff', 'esm']) give(playing, rung, { track: 1 });
      return [];
    });
    expect([protestsIn(events), game.result().conduct]).toMatchObject([[{ type: 'harmed-friend' }], []]);
  });
});
