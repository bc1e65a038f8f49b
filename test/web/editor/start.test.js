import { readFileSync } from 'node:fs';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';
import { writeDraft } from '../../../src/web/editor/drafts.js';
import { readPicked } from '../../../src/web/editor/opening.js';
import { Start } from '../../../src/web/editor/start.js';
import { stubLocalStorage } from '../../support/storage.js';

// The real one asks the browser in an effect, and rendering to a string runs none.
vi.mock('../../../src/web/ui/persistence-warning.js', () => ({ PersistenceWarning: () => 'MAY BE DELETED' }));

const mission = (name) => new File([readFileSync('examples/cold-pass.json')], name);

test('a second picked mission is refused by name', async () => {
  await expect(readPicked([mission('a.json'), mission('b.json')])).rejects.toThrow(
    'a.json does not use b.json',
  );
});

test('a theatre is kept with a mission that is too broken to name it', async () => {
  const picked = [new File(['{}'], 'my.theatre.json'), new File(['{ "me'], 'a.json')];
  expect(await readPicked(picked)).toEqual({
    name: 'a.json',
    text: '{ "me',
    beside: [['my.theatre.json', '{}']],
  });
});

test('the start page carries the storage warning once there is a draft to lose', () => {
  stubLocalStorage();
  vi.stubGlobal('location', new URL('http://localhost/?edit'));
  const page = () => render(h(Start, {}));
  expect(page()).not.toContain('MAY BE DELETED');
  writeDraft('one', { name: 'a.json', text: '{}', beside: [], title: 'A', savedMs: 1 });
  expect(page()).toContain('MAY BE DELETED');
});
