import { describe, expect, test } from 'vitest';
import { loadScript } from '../../src/index.js';
import { placeAt } from '../support/engine.js';
import { contact, give, hostile, load, logged, node, north, ofType, run, start } from '../support/scene.js';

const event = (timeAfter, ...effects) => ({ id: `at-${timeAfter}`, trigger: { timeAfter }, effects });
const sink = (id) => ({ damageContact: { id, amount: 9999 } });
const order = (name, payload) => ({ order: { intent: `order:${name}`, payload } });
const groups = { pair: ['far', 'near'] };

describe('a contact that is sent after a group', () => {
  /** The hunter starts 3 nm from "near", which is west of her, and 6 nm from "far", which is east. */
  function hunt(fields, events = [], theatre = 'sea') {
    const contacts = [
      contact('hunter', {
        name: 'HUNTER',
        pos: north(20),
        course: 270,
        speed: 30,
        behavior: { kind: 'cruise' },
        ...fields,
      }),
      contact('near', { pos: { x: -3, y: 20 } }),
      contact('far', { pos: { x: 6, y: 20 } }),
    ];
    return start({ meta: { theatre }, contacts, groups, events }, { isRecorded: true });
  }
  function eastAfter(game, seconds) {
    run(game, seconds);
    return placeAt(logged(game, 'HUNTER'), game.time()).x;
  }

  test('takes the nearest member, and the next once that one is gone', () => {
    const game = hunt({ behavior: { kind: 'intercept', targetId: 'pair' } }, [event(120, sink('near'))]);
    expect(eastAfter(game, 120)).toBeCloseTo(-1, 1);
    // Turning round takes her a minute.
    expect(eastAfter(game, 300)).toBeCloseTo(1, 0);
  });

  test('does what is set for afterwards only when no member is left', () => {
    const behavior = { kind: 'attack', targetId: 'pair', firesAt: 0, afterwards: { kind: 'static' } };
    const game = hunt({ behavior }, [event(120, sink('near')), event(360, sink('far'))]);
    expect(eastAfter(game, 600)).toBeCloseTo(0.5, 0);
  });

  test('may go after it afterwards, and picks the member then', () => {
    const afterwards = { kind: 'intercept', targetId: 'pair' };
    const behavior = { kind: 'attack', targetId: 'near', firesAt: 0, afterwards };
    const game = hunt({}, [event(0, { orderContact: { id: 'hunter', behavior } }), event(120, sink('near'))]);
    expect(eastAfter(game, 120)).toBeCloseTo(-1, 1);
    expect(eastAfter(game, 300)).toBeCloseTo(1, 0);
  });

  const doctrine = { temperament: 'steady', task: 'escort', escorts: 'pair' };
  const friend = { truth: { allegiance: 'friendly', type: 'frigate' }, design: 'ticonderoga' };
  test.each([
    ['from the start', { ...friend, doctrine }, []],
    ['on an order', friend, [event(0, { orderContact: { id: 'hunter', doctrine } })]],
  ])('escorts it %s: the nearest member, and then the next', (_, fields, events) => {
    const game = hunt(fields, [...events, event(900, sink('near'))], 'ocean');
    expect(Math.abs(eastAfter(game, 900) + 3)).toBeLessThan(2.5);
    expect(Math.abs(eastAfter(game, 1800) - 6)).toBeLessThan(2.5);
  });
});

describe('an order that names a group', () => {
  const contacts = [hostile('far', { pos: north(9) }), hostile('near', { pos: north(5) })];
  const play = (fields) => start({ contacts, groups, ...fields });
  const rangesOf = (game, isMeant) =>
    game
      .picture()
      .tracks.filter(isMeant)
      .map(({ range }) => Math.round(range));

  test('goes to the nearest member that is left, if it can be for only one track', () => {
    const select = order('select', { id: 'pair' });
    const game = play({ events: [event(1, select), event(4, sink('near')), event(6, select)] });
    const isSelected = ({ number }) => number === game.picture().selected;
    run(game, 3);
    expect(rangesOf(game, isSelected)).toEqual([5]);
    run(game, 5);
    expect(rangesOf(game, isSelected)).toEqual([9]);
  });

  test('goes to each member otherwise, and is refused only if it is for them all', () => {
    const ignore = (id) => order('ignore', { id });
    const game = play({
      events: [event(1, ignore('near')), event(5, ignore('pair')), event(9, ignore('pair'))],
    });
    expect(ofType(run(game, 8), 'order-refused')).toEqual([]);
    expect(rangesOf(game, ({ ignored }) => ignored)).toEqual([9, 5]);
    expect(ofType(run(game, 2), 'order-refused')).toHaveLength(1);
  });

  test('opens an option only while a member is on the scope, and tells of no other', () => {
    const options = [{ id: 'go', text: 'Go.', effects: [order('ignore', { id: 'pair' })] }];
    const nodes = [node('ask', { options, timeoutSeconds: 99, defaultOption: 'go' })];
    const game = play({
      contacts: [hostile('far', { pos: north(900) }), { ...contacts[1], spawnAt: 5 }],
      nodes,
    });
    const option = () => game.picture().dialogue.options[0];
    run(game, 2);
    expect(option().refusal.reason).toBe('That contact is not on the scope.');
    run(game, 5);
    expect(option().orders).toEqual([{ intent: 'order:ignore', track: 1 }]);
    expect(give(game, 'dialogue:choose', { optionId: 'go' })).toEqual({ ok: true });
  });

  test('is for a mission’s effects, and not for scripts', () => {
    const script = JSON.stringify([order('select', { id: 'pair' }).order]);
    expect(loadScript(script, load({ contacts, groups })).diagnostics).toMatchObject([
      {
        code: 'unknownContact',
        message: expect.stringMatching(/^"pair" is a group.* Name its members one by one\.$/),
      },
    ]);
  });
});
