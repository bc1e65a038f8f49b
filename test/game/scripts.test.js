import { describe, expect, test } from 'vitest';
import { contact, give, node, north, ofType, release, run, ship, start, timesOf } from '../support/scene.js';

const ONE = { contacts: [contact('a', { hp: 9999 })] };
const onA = (name, gates) => ({ intent: `order:${name}`, payload: { id: 'a' }, ...gates });
const choose = (optionId, gates) => ({ intent: 'dialogue:choose', payload: { optionId }, ...gates });
const ask = (id, yes, fields) =>
  node(id, {
    options: [
      { id: 'yes', text: 'Yes.', ...yes },
      { id: 'no', text: 'No.' },
    ],
    ...fields,
  });

test('an entry is sent before the tick, once all its gates hold', () => {
  const doneAt = (gates) =>
    timesOf(
      run(
        start(
          { ...ONE, nodes: [node('n', { trigger: { timeAfter: 20 } })] },
          { script: [onA('iff', gates)] },
        ),
        60,
      ),
      'rung-done',
    );
  expect(doneAt({ at: 5 })).toEqual([8]);
  expect(doneAt({ at: 5, when: { timeAfter: 9 } })).toEqual([12]);
  expect(doneAt({ at: 5, whenNodeActive: 'n' })).toEqual([23]);
  expect(doneAt({ at: 30, whenNodeActive: 'n' })).toEqual([]);
});

test('an entry is spent even if it is refused, and the refusal is reported', () => {
  const game = start({ contacts: [contact('a', { spawnAt: 10 })] }, { script: [onA('iff', { at: 5 })] });
  expect(ofType(run(game, 30), 'order-refused', 'rung-started')).toMatchObject([
    { type: 'order-refused', time: 5 },
  ]);
});

test('entries go in order, so one can lean on the last', () => {
  const game = start(ONE, { script: [onA('select', { at: 1 }), { at: 1, intent: 'order:iff' }] });
  expect(timesOf(run(game, 5), 'rung-done')).toEqual([4]);
});

test('one that repeats is sent on every tick, and its refusal is reported once', () => {
  const game = start({ ...ONE, nodes: [release('a')] }, { script: [onA('engage', { at: 1, repeat: true })] });
  const events = run(game, 20);
  expect(timesOf(events, 'fired')).toEqual([1.1, 9.1, 17.1]);
  expect(ofType(events, 'order-refused')).toHaveLength(1);
});

test('the clock intents are ignored', () => {
  const script = [{ intent: 'clock:pause' }, { intent: 'clock:setCompression', payload: { factor: 8 } }];
  const [scripted, plain] = [start(ONE, { script }), start(ONE)];
  expect(run(scripted, 10)).toEqual(run(plain, 10));
  expect(scripted.hash()).toBe(plain.hash());
});

test('a script gives the same game as a player who gives the same orders', () => {
  const [scripted, played] = [start(ONE, { script: [onA('hail', { at: 2 })] }), start(ONE)];
  run(scripted, 30);
  run(played, 2);
  give(played, 'hail', { track: 1 });
  run(played, 28);
  expect(scripted.hash()).toBe(played.hash());
});

describe('at a choice that halts the game', () => {
  test('a script answers one after another, in whatever order it lists them', () => {
    const script = [choose('no', { whenNodeActive: 'two' }), choose('yes', { whenNodeActive: 'one' })];
    const game = start({ nodes: [ask('one'), ask('two')] }, { script });
    expect(ofType(run(game, 5), 'answer').map(({ text }) => text)).toEqual(['Yes.', 'No.']);
    expect(game.time()).toBe(5);
  });

  test('one entry that repeats answers them all', () => {
    const game = start(
      { nodes: [ask('one'), ask('two')] },
      { script: [choose('no', { at: 0.1, repeat: true })] },
    );
    expect(timesOf(run(game, 5), 'answer')).toEqual([0.1, 0.1]);
  });

  test.each([
    ['waits for', { when: { contactSelected: 'a' } }],
    ['repeats until', { whenNodeActive: 'one', repeat: true }],
  ])('an answer that %s a selection is given, though the selection is listed after it', (_, gates) => {
    const script = [choose('yes', gates), onA('select', { whenNodeActive: 'one' })];
    const game = start({ ...ONE, nodes: [ask('one', { requires: { contactSelected: 'a' } })] }, { script });
    run(game, 5);
    expect(game.time()).toBe(5);
  });

  test('a selection that opens the only option is carried out, though it stops the clock', () => {
    const options = [{ id: 'yes', text: 'Yes.', requires: { contactSelected: 'a' } }];
    const script = [choose('yes', { when: { contactSelected: 'a' } }), onA('select', { at: 3 })];
    const game = start({ ...ONE, nodes: [node('one', { options })] }, { script });
    expect(timesOf(run(game, 5), 'answer')).toEqual([3]);
  });

  test('an entry that repeats is sent once, however often the halted game is stepped', () => {
    const whileAsked = { whenNodeActive: 'one', repeat: true };
    const script = [
      { intent: 'order:setCourse', payload: { waypoint: north(5), append: true }, ...whileAsked },
      onA('select', whileAsked),
    ];
    const game = start({ ...ONE, nodes: [ask('one')] }, { script });
    run(game, 5);
    const hash = game.hash();
    game.step();
    game.step();
    expect(ship(game).waypoints).toHaveLength(1);
    expect(game.hash()).toBe(hash);
  });
});
