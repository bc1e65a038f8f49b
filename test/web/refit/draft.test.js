import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readDraft } from '../../../src/web/refit/draft.js';

const VERSION_1 = readFileSync(new URL('version-1.draft.json', import.meta.url), 'utf8');

function draftFrom(text, subject) {
  vi.stubGlobal('sessionStorage', { getItem: () => text });
  onTestFinished(() => vi.unstubAllGlobals());
  return readDraft(subject);
}

test('a draft of version 1 is read', () => {
  expect(draftFrom(VERSION_1, 'this ship')).toEqual(JSON.parse(VERSION_1).plan);
});

test.each([
  ['is for another ship', VERSION_1, 'that ship'],
  ['is of a later version', VERSION_1.replace('"version": 1', '"version": 2'), 'this ship'],
  ['is cut short', VERSION_1.slice(0, 80), 'this ship'],
])('a draft that %s is passed over', (_, text, subject) => {
  expect(draftFrom(text, subject)).toBeUndefined();
});
