import { expect, test } from 'vitest';
import { explore } from '../../src/index.js';
import { load, node, outcome, scriptFor } from '../support/scene.js';

const FLAGS = ['a', 'b', 'c'];

const mission = load({
  meta: { durationLimit: 400 },
  nodes: FLAGS.map((key, nth) =>
    node(key, {
      trigger: { timeAfter: 100 * (nth + 1) },
      timeoutSeconds: 30,
      defaultOption: 'no',
      options: [
        { id: 'no', text: 'No.' },
        { id: 'yes', text: 'Yes.', effects: [{ setFlag: { key } }] },
      ],
    }),
  ),
  outcomes: [
    outcome('agreed', 'C', { all: FLAGS.map((flag) => ({ flag, is: true })) }),
    outcome('over', 'D', { always: true }),
  ],
});

test.each([0, 1, 7, 60])(
  'a witness keeps the three answers that it needs, and none of %i turns',
  async (turns) => {
    const script = scriptFor(mission, [
      ...FLAGS.map((key) => ({
        whenNodeActive: key,
        intent: 'dialogue:choose',
        payload: { optionId: 'yes' },
      })),
      ...Array.from({ length: turns }, (_, nth) => ({
        at: (390 * nth) / turns,
        intent: 'order:setCourse',
        payload: { course: 5 * nth + 1 },
      })),
    ]);
    const pins = [{ seed: '1', deal: null, script }];
    const { outcomes } = await explore(mission, { runs: 0, pins, wanted: ({ id }) => id === 'agreed' });
    expect(outcomes.agreed.witness.script.map(({ whenNodeActive }) => whenNodeActive)).toEqual(FLAGS);
  },
);
