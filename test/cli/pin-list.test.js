import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedPinList } from '../../src/cli/explore/pin-list.js';
import { loadPins } from '../support/engine.js';

const pin = fc.record(
  {
    outcome: fc.constantFrom('won', 'drawn'),
    script: fc.constantFrom('a.script.json', 'b.script.json'),
    seed: fc.string(),
    deal: fc.constantFrom('east', 'west'),
    nodes: fc.string(),
  },
  { requiredKeys: ['outcome', 'script', 'seed'], noNullPrototype: true },
);
const entry = fc.record({
  before: pin,
  after: fc.option(pin, { freq: 2 }),
  indent: fc.constantFrom(0, 2, '\t'),
  remark: fc.constantFrom('none', 'notes', 'inside', 'above'),
});

function textOf({ before, indent, remark }, place) {
  const words = `remark ${place}.`;
  const text = JSON.stringify(remark === 'notes' ? { ...before, notes: words } : before, null, indent);
  if (remark === 'inside') return text.replace('{', `{ // ${words}\n`);
  return remark === 'above' ? `/* ${words} */ ${text}` : text;
}

test('however a list is laid out, an edit gives the pins that were asked for and keeps every remark', () => {
  const layout = fc.tuple(fc.constantFrom(',', ',\n', ' ,\n  ', '\n,'), fc.constantFrom('', '\n', ',\n'));
  fc.assert(
    fc.property(
      fc.array(entry, { minLength: 1, maxLength: 4 }),
      fc.array(pin, { maxLength: 2 }),
      layout,
      (entries, added, [between, end]) => {
        const text = `[${entries.map(textOf).join(between)}${end}]`;
        const after = [...entries.map((each) => each.after), ...added];
        const edited = editedPinList(text, loadPins(text).pins, after);
        expect(loadPins(edited).pins).toEqual(after.filter(Boolean));
        expect(edited.match(/remark \d\./g)).toEqual(text.match(/remark \d\./g));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('a list that needs no change keeps its bytes', () => {
  const text = '\uFEFF[ // Mine.\r\n{"Outcome":"won","script":"a.script.json","seed":1,},]';
  const { pins } = loadPins(text);
  expect(editedPinList(text, pins, pins)).toBe(text);
});
