import { parseTree } from 'jsonc-parser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSyntax } from '../support/engine.js';

const spansOf = ({ type, offset, length, value, parent, children }) => [
  type,
  offset,
  length,
  value,
  parent && [parent.type, parent.offset],
  children?.map(spansOf),
];

test.each([
  ['a mission', readFileSync('missions/00-first-watch.json', 'utf8')],
  ['comments and trailing commas', '{ "a": /* b */ [1, [], {},], // c\r\n "d": { "e": null, } , "f": "g" }'],
  ['missing commas', '{ "a": { "b": 1 } "c": [true false] }'],
  ['a bare value', ' 12 '],
])('the tree of %s has the spans and parents that the parser gives it', (_, text) => {
  expect(spansOf(parseSyntax(text).root)).toEqual(spansOf(parseTree(text)));
});
