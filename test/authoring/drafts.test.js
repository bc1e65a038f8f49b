import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { versionOf } from '../support/engine.js';
import { addDraft, isDraft, listDrafts, readDraft } from '../../src/web/editor/drafts.js';
import { stubLocalStorage } from '../support/storage.js';

const draft = (text, savedMs) => ({ name: 'a.json', text, beside: [], title: 'A', savedMs });

test('drafts that version 0.1.0 stored open whole', () => {
  const storage = stubLocalStorage();
  const own = '{"name":"a.json","text":"{","beside":[["b.theatre.json","{}"]],"title":"A","savedMs":2}';
  const ofFile = '{"name":"c.json","text":"{}\\r\\n","beside":[],"title":"C","savedMs":1,"version":"9f"}';
  storage.setItem('horizon-command.draft.file-12', ofFile);
  storage.setItem('horizon-command.draft.k3', own);
  expect(listDrafts()).toEqual([
    ['k3', JSON.parse(own)],
    ['file-12', JSON.parse(ofFile)],
  ]);
});

test('a file has the version that 0.1.0 noted in its drafts', () => {
  const text = '\uFEFF{ "title": "Ærø 🚢" }\r\n';
  expect(versionOf(text)).toBe(createHash('sha256').update(text).digest('hex'));
});

test('an added draft replaces none, and is not added twice', () => {
  stubLocalStorage();
  expect(addDraft('one', draft('newer', 2))).toBe(true);
  expect(addDraft('one', draft('older', 1))).toBe(true);
  expect(addDraft('one', draft('older', 1))).toBe(false);
  expect(readDraft('one').text).toBe('newer');
  expect(listDrafts().map(([, { text }]) => text)).toEqual(['newer', 'older']);
});

test.each([[null], [7], [{ text: '{}' }], [{ ...draft('', 1), beside: [['a']] }], [draft('', 'now')]])(
  '%j is not a draft',
  (value) => expect(isDraft(value)).toBe(false),
);
