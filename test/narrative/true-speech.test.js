import { describe, expect, test } from 'vitest';
import { contact, give, node, ofType, run, start } from '../support/scene.js';

const ask = (fields) => node('ask', { options: [{ id: 'no', text: 'No.' }], ...fields });
const TIMED = { timeoutSeconds: 30, defaultOption: 'no' };

function spokenIn(seconds, fields) {
  const game = start({ contacts: [contact('a')], ...fields });
  run(game, seconds);
  return game.result().nodes;
}

test.each([
  ['is afloat', [], ['ask', 'hello']],
  ['sinks while the line waits', [{ damageContact: { id: 'a', amount: 9999 } }], ['ask']],
  ['leaves while the line waits', [{ removeContact: 'a' }], ['ask']],
])('a speaker whose ship %s', (_, effects, nodes) => {
  const speakers = {
    xo: { name: 'XO', role: 'XO' },
    master: { name: 'Master', role: 'Master', aboard: 'a' },
  };
  const events = [{ id: 'fate', trigger: { timeAfter: 10 }, effects }];
  expect(
    spokenIn(60, { speakers, events, nodes: [ask(TIMED), node('hello', { speaker: 'master' })] }),
  ).toEqual(nodes);
});

test('a line that is no longer true is dropped with its effects, and the next is said', () => {
  const stale = node('stale', { stillIf: { timeBefore: 10 }, effects: [{ endMission: 'over' }] });
  expect(spokenIn(60, { nodes: [ask(TIMED), stale, node('fresh', { stillIf: { timeAfter: 10 } })] })).toEqual(
    ['ask', 'fresh'],
  );
});

describe('over an open choice', () => {
  const alarm = (priority, fields) => node('alarm', { priority, trigger: { timeAfter: 5 }, ...fields });

  test('a line of priority 9 is heard, and the choice is as it was', () => {
    const game = start({ nodes: [ask(TIMED), alarm(9)] });
    run(game, 4);
    const before = game.picture().dialogue;
    expect(ofType(run(game, 2), 'line')).toMatchObject([{ time: 5, overChoice: true }]);
    expect(game.picture().dialogue).toEqual({
      ...before,
      secondsLeft: expect.closeTo(before.secondsLeft - 2),
    });
  });

  test('a lesser line waits, and so does another choice', () => {
    const other = ask({ id: 'other', priority: 10, trigger: { timeAfter: 5 } });
    expect(spokenIn(20, { nodes: [ask(TIMED), alarm(8.9), other] })).toEqual(['ask']);
  });

  test('with the clock stopped, it is heard once, when an order calls for it', () => {
    const nodes = [
      ask({ trigger: { timeAfter: 1 } }),
      alarm(9, { trigger: { contactSelected: 'a' }, once: false }),
    ];
    const game = start({ contacts: [contact('a')], nodes });
    run(game, 5);
    for (const name of ['select', 'deselect', 'select'])
      give(game, name, name === 'select' ? { track: 1 } : {});
    expect(game.result()).toMatchObject({ nodes: ['ask', 'alarm'], time: 1, waitingOn: { node: 'ask' } });
  });
});
