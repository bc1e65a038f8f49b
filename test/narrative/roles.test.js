// A role is a second name for a contact, which each deal gives to another.
import { describe, expect, test } from 'vitest';
import { diagnose, errorsIn } from '../content/support.js';
import {
  at,
  contact,
  give,
  heardAt,
  node,
  north,
  ofType,
  outcome,
  run,
  start,
  track,
  watchFor,
} from '../support/scene.js';

const boat = (id, nm) =>
  contact(id, { name: id.toUpperCase(), truth: { allegiance: 'hostile', type: 'gunboat' }, pos: north(nm) });
const CAST = {
  contacts: [boat('near', 5), boat('far', 20)],
  deals: [{ id: 'one', roles: { raider: 'near' } }, { id: 'two', roles: { raider: 'far' } }, { id: 'none' }],
};
const inEachDeal = (play) => CAST.deals.map(({ id }) => play({ deal: id }));

describe('in play', () => {
  test.each([
    [{ contactWithin: { id: 'raider', nm: 10 } }, [0.1, undefined, undefined]],
    [{ contactDetected: 'raider' }, [0.1, 0.1, undefined]],
    [{ flag: 'raider', is: 'far' }, [undefined, 0.1, undefined]],
  ])('the condition %j goes by the deal', (trigger, times) => {
    expect(inEachDeal((options) => heardAt(run(watchFor(trigger, CAST, options), 2)))).toEqual(times);
  });

  test('an effect acts on whoever has the role, and on nobody if it is vacant', () => {
    const speeds = inEachDeal((options) => {
      const effect = { orderContact: { id: 'raider', speed: 12, behavior: { kind: 'cruise' } } };
      const game = start({ ...CAST, nodes: [at(1, effect)] }, options);
      run(game, 2);
      return [track(game, 1).speed, track(game, 2).speed];
    });
    expect(speeds).toEqual([
      [12, 0],
      [0, 12],
      [0, 0],
    ]);
  });

  test('a line names and brackets its holder', () => {
    const nodes = [node('line', { text: '{{contact:raider}}', focus: ['raider'] })];
    const [line] = ofType(run(start({ ...CAST, nodes }, { deal: 'two' }), 1), 'line');
    expect(line).toMatchObject({ text: 'TRACK 0002', tracks: [2] });
  });

  test('fire is released, flagged and counted by the role', () => {
    const game = start(
      {
        ...CAST,
        nodes: [at(0, { setFlag: { key: 'auth.release.raider' } })],
        objectives: [{ id: 'sink', type: 'destroy', text: 'Sink her.', params: { contactId: 'raider' } }],
        outcomes: [
          outcome('sunk', 'A', {
            all: ['firedOn.raider', 'firedOn.near', 'contactDestroyed.raider'].map((key) => ({
              flag: `sys.${key}`,
              is: true,
            })),
          }),
          outcome('over', 'C', { always: true }),
        ],
      },
      { deal: 'one' },
    );
    run(game, 1);
    expect([2, 1].map((number) => give(game, 'engage', { track: number, untilDestroyed: true }).ok)).toEqual([
      false,
      true,
    ]);
    run(game, 900);
    expect(game.result().outcome).toBe('sunk');
  });

  test('a script may name one', () => {
    const script = [{ at: 1, intent: 'order:select', payload: { id: 'raider' } }];
    expect(heardAt(run(watchFor({ contactSelected: 'far' }, CAST, { deal: 'two', script }), 2))).toBe(1.1);
  });
});

describe('in the file', () => {
  const dealing = (deal, fields) => ({ ...CAST, deals: [{ id: 'one', ...deal }], ...fields });
  const roles = { raider: 'near' };

  test.each([
    [dealing({ roles: { raider: 'nea' } }), /no contact "nea"\. Did you mean "near"/],
    [dealing({ roles: { far: 'near' } }), /"far" is already a contact/],
    [dealing({ roles: { ownship: 'near' } }), /"ownship" is already a contact/],
    [dealing({ roles: { ...roles, wolf: 'raider' } }), /"raider" is a role\. Give the id/],
    [dealing({ roles, contacts: { raider: { speed: 3 } } }), /Change the contact by its own id/],
    [dealing({ roles, flags: { raider: true } }), /holds the id in that role/],
    [dealing({ roles }, { nodes: [at(1, { setFlag: { key: 'raider' } })] }), /only a deal can give/],
  ])('misuse %# is an error', (fields, message) => {
    expect(errorsIn(fields).map((found) => found.message)).toEqual([expect.stringMatching(message)]);
  });

  test('a role is known to be on the scope if it has been detected, or if all who may hold it have', () => {
    const doubts = (trigger) =>
      diagnose({
        ...CAST,
        contacts: [boat('near', 40), boat('far', 50)],
        nodes: [node('line', { text: '{{contact:raider}}', trigger })],
      }).filter(({ code }) => code === 'maybeUndetected').length;
    const [near, far, raider] = ['near', 'far', 'raider'].map((id) => ({ contactDetected: id }));
    expect([near, { all: [near, far] }, raider].map(doubts)).toEqual([1, 0, 0]);
  });
});
