import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { withOnlyNeeded } from '../support/engine.js';
import { packLink, unpackLink } from '../../src/web/share-link.js';

const files = {
  name: 'a.json',
  text: '\uFEFF{ "title": "Ærø 🚢" }\r\n',
  beside: [['lake.theatre.json', '{}']],
};
const linkOf = (text) => gzipSync(text).toString('base64url');

test('a link gives back the very text, even with a full stop after it', async () => {
  const link = await packLink(files);
  expect(link).toMatch(/^[\w-]+$/);
  expect(await unpackLink(`${link}.`)).toEqual(files);
});

test.each([
  ['{ "meta": { "theatre": "sea" } }', []],
  ['{ "meta": {} }', []],
  ['\uFEFF{ "Meta": { "theatre": " lake.theatre.json" } }', ['lake.theatre.json']],
  ['{ "meta": { "theatre": "lake.theatre.json", ', ['lake.theatre.json']],
])('only the theatre file that %s names is shared', (text, names) => {
  const beside = ['lake', 'private'].map((stem) => [`${stem}.theatre.json`, '{}']);
  expect(withOnlyNeeded({ ...files, text, beside }).beside.map(([name]) => name)).toEqual(names);
});

test('a link of the documented form opens', async () => {
  expect(await unpackLink(linkOf('[["a.json","{}"]]'))).toEqual({ name: 'a.json', text: '{}', beside: [] });
});

test('a broken link says so', async () => {
  const link = await packLink(files);
  for (const broken of [
    link.slice(0, -8),
    `${link.slice(0, 30)}AAAA${link.slice(34)}`,
    '',
    '%%%',
    linkOf('7'),
  ])
    await expect(unpackLink(broken)).rejects.toThrow('cut short or damaged');
});

test('an oversized one says so, to its maker and its reader', async () => {
  await expect(packLink({ ...files, text: randomBytes(400_000).toString('base64') })).rejects.toThrow(
    'too large for a link',
  );
  await expect(unpackLink(linkOf(Buffer.alloc(32 * 2 ** 20)))).rejects.toThrow('too large for a link');
});
