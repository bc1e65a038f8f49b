import { expect, test } from 'vitest';
import { contact, node, outcome, run, start } from '../support/scene.js';
import { errorsIn, option, withNode } from './support.js';

const NAMES = ['__proto__', 'constructor', 'toString', 'notes'];

test.each(NAMES)('%s is only a name, whatever it names', (name) => {
  const game = start(
    {
      contacts: [contact(name)],
      speakers: { [name]: { name: 'Bosun', role: 'Deck' } },
      areas: [{ id: name, kind: 'zone', pos: { x: 0, y: 0 }, nm: 5 }],
      deals: [{ id: name, contacts: { [name]: { pos: { x: 0, y: 3 } } } }],
      nodes: [
        node(name, {
          speaker: name,
          trigger: { contactInArea: { id: name, area: name } },
          options: [option(name, { effects: [{ completeObjective: name }] })],
        }),
      ],
      objectives: [{ id: name, type: 'survive', text: 'Last.' }],
      outcomes: [outcome(name, 'A', { flag: name, is: 'complete' }), outcome('over', 'C', { always: true })],
    },
    {
      deal: name,
      script: [{ whenNodeActive: name, intent: 'dialogue:choose', payload: { optionId: name } }],
    },
  );
  run(game, 5);
  const result = game.result();
  expect(result).toMatchObject({ deal: name, outcome: name, nodes: [name] });
  expect(Object.entries(result.objectives)).toEqual([[name, 'complete']]);
});

test.each(NAMES)('the flag %s is unset until a deal sets it', (name) => {
  const spoken = (deal) => {
    const nodes = [false, 'set'].map((is) => node(`is-${is}`, { trigger: { flag: name, is } }));
    const game = start({ nodes, deals: [{ id: 'bare' }, { id: 'set', flags: { [name]: 'set' } }] }, { deal });
    run(game, 10);
    return game.result().nodes;
  };
  expect([spoken('bare'), spoken('set')]).toEqual([['is-false'], ['is-set']]);
});

test.each(NAMES.slice(0, -1))('%s is not known unless the mission declares it', (name) => {
  const fields = withNode({
    speaker: name,
    trigger: { [name]: true },
    focus: [name],
    effects: [{ [name]: {} }],
  });
  expect(errorsIn(fields).map(({ code }) => code)).toEqual([
    'unknownSpeaker',
    'unknownPredicate',
    'unknownContact',
    'unknownEffect',
  ]);
});
