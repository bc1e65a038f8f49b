import { expect, test } from 'vitest';
import { withoutRepeats } from '../support/engine.js';
import { node, ofType, run, start } from '../support/scene.js';

function heard(...calls) {
  const strikeCalls = new Map();
  return calls.flatMap(([seconds, cause, text]) =>
    ofType(withoutRepeats([{ type: cause }, { type: 'call', text }], seconds * 10, strikeCalls), 'call').map(
      (call) => `${seconds} ${call.text}`,
    ),
  );
}

test('a burst is called once for each zone that it hits, and the next burst is called again', () => {
  expect(
    heard(
      [10, 'damaged', 'hull'],
      [10.5, 'damaged', 'drive'],
      [11, 'damaged', 'hull'],
      [12, 'damaged', 'hull'],
      [18, 'damaged', 'hull'],
    ),
  ).toEqual(['10 hull', '10.5 drive', '18 hull']);
});

test('a state that flickers is called each time, so that the last word is true', () => {
  expect(
    heard([1, 'story-stopped', 'off'], [1.5, 'story-resumed', 'on'], [2, 'story-stopped', 'off']),
  ).toEqual(['1 off', '1.5 on', '2 off']);
});

const hit = (id) => node(id, { effects: [{ damageOwnship: { zone: 'hull', amount: 1 } }] });

test('a game gives every hit of a burst and one call, and so does a fork made in the middle of it', () => {
  const question = {
    ...hit('ask'),
    options: [
      { id: 'again', text: 'Again.', effects: hit('').effects },
      { id: 'no', text: 'No.' },
    ],
  };
  const game = start({ nodes: [question] });
  const told = (events) => ofType(events, 'damaged', 'call').map(({ type }) => type);
  expect(told(run(game, 0.5))).toEqual(['damaged', 'call']);
  for (const each of [game.fork(), game]) {
    expect(each.order({ intent: 'dialogue:choose', payload: { optionId: 'again' } }).ok).toBe(true);
    expect(told(run(each, 0.5))).toEqual(['damaged']);
  }
});
