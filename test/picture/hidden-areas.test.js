import { expect, test } from 'vitest';
import { partsOf } from '../support/engine.js';
import { planOf } from '../../src/web/editor/plan.js';
import { give, heardAt, node, north, open, run, scene, start, watchFor } from '../support/scene.js';
import { treeOf } from '../support/tree.js';

const areas = [
  { id: 'basket', kind: 'basket', label: 'BASKET', pos: north(9), nm: 1 },
  { id: 'trap', kind: 'zone', label: 'TRAP', hidden: true, pos: north(1.1995), nm: 1 },
];
const IN_TRAP = { contactInArea: { id: 'ownship', area: 'trap' } };
const labelsOf = (list) => list.map(({ label }) => label);

test('a hidden area is on neither the chart nor the debrief’s map', () => {
  const game = start({ areas }, { isRecorded: true });
  run(game, 1);
  expect(labelsOf(game.chart().areas)).toEqual(['BASKET']);
  expect(labelsOf(game.recording().log.areas)).toEqual(['BASKET']);
});

test('a condition can ask about it', () => {
  expect(heardAt(run(watchFor(IN_TRAP, { areas, ownship: { speed: 18 } }), 60))).toBeCloseTo(40, 0);
});

test('an option that needs it does not name it', () => {
  const options = [
    { id: 'yes', text: 'Yes.', requires: IN_TRAP },
    { id: 'no', text: 'No.' },
  ];
  const game = open({ areas, nodes: [node('ask', { options })] });
  expect(give(game, 'dialogue:choose', { optionId: 'yes' }).reason).toMatch(/^Needs .* in position\.$/);
});

test('the editor still draws it', () => {
  const plan = planOf(partsOf(treeOf(JSON.stringify(scene({ areas })))));
  expect(labelsOf(plan.flatMap(({ area }) => area ?? []))).toEqual(['BASKET', 'TRAP']);
});
