import { expect, test } from 'vitest';
import { inspect, rehearse } from '../support/engine.js';
import { contact, give, hostile, load, node, north, run, track } from '../support/scene.js';

const FRESH = { seed: '1', deal: null, time: 0, script: null };
const ask = (timeAfter, fields) =>
  node('ask', {
    trigger: { timeAfter },
    options: ['no', 'yes'].map((id) => ({ id, text: id, effects: [{ setFlag: { key: id } }] })),
    ...fields,
  });
const timed = { timeoutSeconds: 20, defaultOption: 'no' };
const flagsOf = ({ state }) => Object.fromEntries(inspect(state).flags);

function played(fields) {
  const rehearsal = rehearse(load(fields), FRESH);
  run(rehearsal.game, 2);
  give(rehearsal.game, 'iff', { track: 1 });
  run(rehearsal.game, 13);
  give(rehearsal.game, 'dialogue:choose', { optionId: 'yes' });
  run(rehearsal.game, 45);
  give(rehearsal.game, 'setSpeed', { speed: 20 });
  return rehearsal;
}

test.each([timed, {}])('with no edit, the same orders lead to the same game (%j)', (timer) => {
  const fields = { contacts: [contact('a')], nodes: [ask(10, timer)] };
  const first = played(fields);
  const again = rehearse(load(fields), first.take());
  for (const { game } of [first, again]) run(game, 5);
  expect(again.game.hash()).toBe(first.game.hash());
});

test('orders follow their contact and their choice, when an edit renumbers the one and delays the other', () => {
  const take = played({ contacts: [contact('a')], nodes: [ask(10, timed)] }).take();
  const again = rehearse(load({ contacts: [hostile('new'), contact('a')], nodes: [ask(40, timed)] }), take);
  expect(again.game.time()).toBe(60);
  expect([1, 2].map((number) => track(again.game, number).displayedClass.includes('friendly'))).toEqual([
    false,
    true,
  ]);
  expect(flagsOf(again)).toMatchObject({ yes: 'true' });
});

test('an edit that spoils the orders loses none of them, until the author plays on', () => {
  const take = played({ contacts: [contact('a')], nodes: [ask(10, timed)] }).take();
  const spoiled = rehearse(load({ nodes: [{ ...ask(1), id: 'other' }] }), take);
  expect(spoiled.game.picture().status).toBe('waiting');
  expect(spoiled.take()).toEqual(take);
});

test('from a later time, a choice that stops the clock gets its first option', () => {
  const late = rehearse(load({ nodes: [ask(10)] }), { ...FRESH, time: 100 });
  expect([late.game.time(), flagsOf(late).no]).toEqual([100, 'true']);
});

test('the inspector names the clause that holds a node back, and no other', () => {
  const trigger = {
    timeAfter: 5,
    contactWithin: { id: 'a', nm: 3 },
    not: { roeIs: 'tight' },
    any: [{ flag: 'x', is: 1 }, { timeBefore: 2 }],
  };
  const mission = load({
    contacts: [contact('a', { pos: north(8) })],
    nodes: [node('held', { trigger }), node('said'), node('lone', { trigger: undefined })],
  });
  expect(inspect(rehearse(mission, { ...FRESH, time: 30 }).state).nodes.map(({ state }) => state)).toEqual([
    'Needs { "contactWithin": { "id": "a", "nm": 3 } } (now 8.0 nm). Needs { "flag": "x", "is": 1 } (now unset). Or: Needs { "timeBefore": 2 } (now 30). Not with { "roeIs": "tight" }.',
    'Spoke at 00:00.',
    'It has no trigger, and nothing has queued it.',
  ]);
});
