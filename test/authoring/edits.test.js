import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  applied,
  extending,
  insertAt,
  moving,
  movingInDeal,
  partsOf,
  plainOf,
  removeAt,
  restored,
  setAt,
  targetedBehaviorOf,
} from '../support/engine.js';
import { treeOf } from '../support/tree.js';

const parsed = (text) => ({ text, root: treeOf(text) });
const edited = (text, edit, ...rest) => applied(text, edit(parsed(text), ...rest));

test.each([
  ['a value', '{ "a":1.50 , "b": 2 }', ['b'], 3, '{ "a":1.50 , "b": 3 }'],
  ['a value to what it is', '{ "a": 1.50 }', ['a'], 1.5, '{ "a": 1.50 }'],
  ['a key in another case', '{ "Speed": 1 }', ['speed'], 2, '{ "Speed": 2 }'],
  ['a new key on one line', '{ "a": 1 }', ['b'], [1, 2], '{ "a": 1, "b": [1, 2] }'],
  [
    'a new key after a comment',
    '{\n\t"a": 1 // one, two\n}',
    ['b'],
    2,
    '{\n\t"a": 1, // one, two\n\t"b": 2\n}',
  ],
  ['a new key after a trailing comma', '{\n  "a": 1,\n}', ['b'], 2, '{\n  "a": 1,\n  "b": 2,\n}'],
  ['a new key with its parents', '{ "a": null }', ['a', 'b', 0], 'c', '{ "a": { "b": ["c"] } }'],
  ['the first entry of a list with a comment', '[ // none\n]', [0], 1, '[\n  1 // none\n]'],
])('setting %s', (_, text, path, value, wanted) => expect(edited(text, setAt, path, value)).toBe(wanted));

test.each([
  ['the first on a line', '{ "a": 1, "b": 2 }', ['a'], '{ "b": 2 }'],
  ['the last on a line', '{ "a": 1, "b": 2 }', ['b'], '{ "a": 1 }'],
  ['a whole line', '[\n  1, // one\n  // two\n  2\n]', [1], '[\n  1 // one\n  // two\n]'],
])('removing %s', (_, text, path, wanted) => expect(edited(text, removeAt, path)).toBe(wanted));

test('an entry goes in ahead of the next one’s comment', () => {
  expect(edited('[\n  1, // one\n  // two\n  2\n]', insertAt, [1], 9)).toBe(
    '[\n  1, // one\n  9,\n  // two\n  2\n]',
  );
});

test('in any layout, an edit changes that value alone, and keeps every comment', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', ' // a, ]\n', '/* b,\n} */');
  const layouts = fc.tuple(fc.array(fc.tuple(gap, gap), { maxLength: 4 }), fc.boolean(), gap, fc.nat(4));
  const comments = (text) => text.match(/\/\/.*|\/\*[^]*?\*\//g);
  fc.assert(
    fc.property(layouts, ([gaps, hasComma, last, place]) => {
      const list = gaps.map((_, index) => index);
      const text = `[${gaps.map(([before, after], index) => before + index + after).join(',')}${hasComma && list.length ? ',' : ''}${last}]`;
      const index = Math.min(place, list.length);
      for (const [result, wanted] of [
        [edited(text, setAt, [index], { a: 1 }), list.toSpliced(index, 1, { a: 1 })],
        [edited(text, insertAt, [index], 'new'), list.toSpliced(index, 0, 'new')],
        [edited(text, removeAt, [index]), list.toSpliced(index, 1)],
      ]) {
        const faults = [];
        expect(parse(result, faults, { allowTrailingComma: true }), result).toEqual(wanted);
        expect(faults, result).toEqual([]);
        expect(comments(result)).toEqual(comments(text));
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});

const starter = readFileSync('starters/sea.jsonc', 'utf8');

test('dragging a contact changes only its position', () => {
  expect(edited(starter, moving, ['contacts', 1, 'pos'], { x: 6.2, y: 4.5 })).toBe(
    starter.replace('"x": 4,', '"x": 6.2,'),
  );
});

test.each([
  [
    { behavior: { kind: 'cruise', weaponRange: 3 } },
    { behavior: { kind: 'patrol', waypoints: [{ x: 1, y: 2 }], weaponRange: 3 } },
  ],
  [
    { behavior: { waypoints: [{ x: 0, y: 0 }] } },
    {
      behavior: {
        waypoints: [
          { x: 0, y: 0 },
          { x: 1, y: 2 },
        ],
      },
    },
  ],
  [{ doctrine: 'steady' }, { doctrine: { temperament: 'steady', waypoints: [{ x: 1, y: 2 }] } }],
])('a waypoint is added to %j', (before, after) => {
  const text = JSON.stringify({ contacts: [before] });
  expect(parse(edited(text, extending, partsOf(treeOf(text))[0], { x: 1, y: 2 })).contacts).toEqual([after]);
});

test.each([
  [{ behavior: { kind: 'intercept', targetId: 'ownship' } }, 'intercept'],
  [{ behavior: { kind: 'attack', targetId: 'b', firesAt: 5 } }, 'attack'],
  [{ behavior: { kind: 'cruise' } }, undefined],
  [{ behavior: { kind: 'ram', targetId: 'b' }, doctrine: 'bold' }, undefined],
])('a waypoint would cost %j its %s', (contact, kind) => {
  expect(targetedBehaviorOf(partsOf(treeOf(JSON.stringify({ contacts: [contact] })))[0])).toBe(kind);
});

test.each([
  [['pos'], { pos: { x: 7, y: 8 } }],
  [
    ['behavior', 'waypoints', 1],
    {
      behavior: {
        kind: 'patrol',
        waypoints: [
          { x: 1, y: 1 },
          { x: 7, y: 8 },
        ],
      },
    },
  ],
])('dragging %j under a deal changes that deal alone', (point, change) => {
  const waypoints = [1, 2].map((nm) => ({ x: nm, y: nm }));
  const contacts = [{ id: 'a', pos: { x: 0, y: 0 }, behavior: { kind: 'patrol', waypoints } }];
  const text = JSON.stringify({
    contacts,
    deals: [{ id: 'one' }, { id: 'two', contacts: { a: { hp: 3 } } }],
  });
  const [contact, , deal] = partsOf(treeOf(text));
  expect(parse(edited(text, movingInDeal, deal, contact, ['contacts', 0, ...point], { x: 7, y: 8 }))).toEqual(
    {
      contacts,
      deals: [{ id: 'one' }, { id: 'two', contacts: { a: { hp: 3, ...change } } }],
    },
  );
});

test.each([
  ['into a polygon’s nearest side', {}, 1],
  ['to the end of a corridor', { widthNm: 1 }, 4],
])('a corner is added %s', (_, fields, place) => {
  const points = [
    { x: 0, y: 0 },
    { x: 4, y: 0 },
    { x: 4, y: 4 },
    { x: 0, y: 4 },
  ];
  const [text, corner] = [JSON.stringify({ areas: [{ points, ...fields }] }), { x: 2, y: -1 }];
  const { areas } = parse(edited(text, extending, partsOf(treeOf(text))[0], corner));
  expect(areas[0].points).toEqual(points.toSpliced(place, 0, corner));
});

test('a new entry with an id gets lines of its own, to grow into', () => {
  expect(edited('{\n  "deals": []\n}', setAt, ['deals', 0], { id: 'a' })).toBe(
    '{\n  "deals": [\n    {\n      "id": "a"\n    }\n  ]\n}',
  );
});

test('a file gets back its own byte-order mark and line ends, however mixed', () => {
  const piece = fc.constantFrom('a', '\n', '\r\n', '\r', '\uFEFF');
  fc.assert(
    fc.property(
      fc.array(piece),
      (pieces) => restored(pieces.join(''), plainOf(pieces.join(''))) === pieces.join(''),
    ),
    { seed: 1 },
  );
  expect(restored('\uFEFFa\r\nb\r\nc\nd\n', 'a\nnew\nb\nc\nd\n')).toBe('\uFEFFa\r\nnew\r\nb\r\nc\nd\n');
});
