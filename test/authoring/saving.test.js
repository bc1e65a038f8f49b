// Tabs of the editor without a browser: they share one local storage, and under `horizon edit` one real server.
import { undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { signal } from '@preact/signals';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { plainOf } from '../support/engine.js';
import { openEdited } from '../../src/cli/edited-file.js';
import { createSiteServer } from '../../src/cli/server.js';
import { deleteDraft, listDrafts, readDraft } from '../../src/web/editor/drafts.js';
import { fileRequests } from '../../src/web/editor/file-requests.js';
import { createMissionText, undoHistory } from '../../src/web/editor/mission-text.js';
import { openDraft, openFile, openNew } from '../../src/web/editor/opening.js';
import { createSaving } from '../../src/web/editor/saving.js';
import { folderWith } from '../cli/support.js';
import { stubLocalStorage } from '../support/storage.js';

beforeEach(() => void stubLocalStorage());

function tabOn(opened) {
  const view = { state: EditorState.create({ doc: plainOf(opened.files.text), extensions: undoHistory }) };
  const doc = signal(view.state.doc);
  view.dispatch = (change) => {
    view.state = (change.startState ? change : view.state.update(change)).state;
    doc.value = view.state.doc;
  };
  const [text, notices] = [createMissionText(view, doc, opened.files), []];
  const saving = createSaving(opened, { text, title: () => 'Title', tell: (notice) => notices.push(notice) });
  return {
    ...saving,
    id: opened.draftId,
    text,
    notices,
    sync: saving.draft.sync,
    shown: () => text.plain.value,
    type: (insert) => view.dispatch({ changes: { from: view.state.doc.length, insert } }),
    undo: () => undo(view),
  };
}

const draftTexts = () =>
  listDrafts()
    .map(([, { text }]) => text)
    .sort();

describe('a draft', () => {
  const files = { name: 'a.json', text: 'one', beside: [] };

  test('is neither changed nor copied by a tab that only looks', () => {
    const first = tabOn(openNew(files));
    const before = listDrafts();
    const second = tabOn(openDraft(first.id));
    tabOn(openNew(files));
    expect(listDrafts()).toEqual(before);
    first.type(' two');
    first.sync();
    second.sync();
    expect(draftTexts()).toEqual(['one two']);
    expect(tabOn(openDraft(first.id)).shown()).toBe('one two');
  });

  test('shows in each tab as the other left it, and undo stops there', () => {
    const first = tabOn(openNew(files));
    const second = tabOn(openDraft(first.id));
    for (const [tab, word] of [
      [first, ' two'],
      [second, ' three'],
    ]) {
      tab.sync();
      tab.type(word);
      tab.sync();
    }
    first.sync();
    first.undo();
    expect(first.shown()).toBe('one two three');
    expect(first.notices).toEqual([expect.stringContaining('another tab')]);
    first.type(' four');
    first.undo();
    expect(first.shown()).toBe('one two three');
  });

  test('that two tabs change at once keeps the later text, and sets the other aside', () => {
    const first = tabOn(openNew(files));
    const second = tabOn(openDraft(first.id));
    first.type(' A');
    second.type(' B');
    for (const tab of [first, second, first]) tab.sync();
    expect([first.shown(), readDraft(first.id).text]).toEqual(['one B', 'one B']);
    expect(draftTexts()).toEqual(['one A', 'one B']);
    expect(second.notices).toEqual([expect.stringContaining('under Drafts')]);
  });

  test('that is deleted elsewhere comes back only if it is changed', () => {
    const tab = tabOn(openNew(files));
    deleteDraft(tab.id);
    tab.sync();
    tab.sync();
    expect([draftTexts(), tab.notices]).toEqual([[], [expect.stringContaining('deleted')]]);
    tab.type('!');
    tab.sync();
    expect(draftTexts()).toEqual(['one!']);
  });

  test('that storage refuses is not called kept, and is written once there is room', () => {
    const tab = tabOn(openNew(files));
    vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementationOnce(() => {
      throw new Error('Full.');
    });
    tab.type('!');
    tab.sync();
    expect(tab.status.value).toBe('Not saved');
    tab.sync();
    expect([tab.status.value, ...draftTexts()]).toEqual(['Draft kept in this browser', 'one!']);
  });
});

describe('a file', () => {
  async function edit(text = 'one') {
    const folder = folderWith({ 'a.json': text, 'lake.theatre.json': 'shallow' });
    const path = join(folder, 'a.json');
    const edited = openEdited(path);
    const server = createSiteServer(folder, [], edited);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    onTestFinished(stop);
    const requests = fileRequests(`http://127.0.0.1:${server.address().port}/`, edited.key);
    const openTab = async () => tabOn(await openFile(requests));
    return { folder, path, stop, openTab, tab: await openTab(), onDisk: () => readFileSync(path, 'utf8') };
  }

  test('that changes on disk is loaded with a notice, and undo and save do not erase the change', async () => {
    const { path, tab, onDisk } = await edit();
    tab.type(' two');
    await tab.disk.save();
    writeFileSync(path, 'zero\r\none two');
    await tab.disk.look();
    expect(tab.disk.replacedText.value).toBe('one two');
    tab.undo();
    await tab.disk.save();
    expect([onDisk(), tab.status.value, draftTexts()]).toEqual(['zero\r\none two', 'Saved', []]);
  });

  test('that changes under unsaved edits overwrites nothing, even after a reload, until the author picks', async () => {
    const { path, tab, onDisk, openTab } = await edit();
    tab.type(' mine');
    writeFileSync(path, 'theirs');
    await tab.disk.save();
    const reloaded = await openTab();
    expect([reloaded.shown(), reloaded.disk.isInConflict.value, onDisk()]).toEqual([
      'one mine',
      true,
      'theirs',
    ]);
    reloaded.disk.takeFile();
    expect([reloaded.shown(), reloaded.status.value, draftTexts()]).toEqual(['theirs', 'Saved', []]);
    reloaded.undo();
    expect(reloaded.shown()).toBe('one mine');
  });

  test('that the author has chosen to load is not offered an earlier text in the same breath', async () => {
    const { path, tab } = await edit();
    for (const text of ['two', 'three']) {
      writeFileSync(path, text);
      await tab.disk.look();
      tab.type(' mine');
    }
    tab.disk.takeFile();
    expect([tab.shown(), tab.disk.replacedText.value]).toEqual(['three', null]);
  });

  test('is one text in two tabs, before a save and after it', async () => {
    const { tab, openTab, onDisk } = await edit();
    tab.type(' two');
    tab.sync();
    const second = await openTab();
    tab.type(' three');
    await tab.disk.save();
    second.sync();
    await second.disk.look();
    expect([second.shown(), second.status.value]).toEqual(['one two three', 'Saved']);
    second.type(' four');
    second.sync();
    await tab.disk.save();
    expect([onDisk(), draftTexts()]).toEqual(['one two three four', []]);
  });

  test('whose unsaved changes are only looked at under Drafts gets no second draft', async () => {
    const { tab } = await edit();
    tab.type(' two');
    tab.sync();
    const looking = tabOn(openDraft(tab.id));
    expect(draftTexts()).toEqual(['one two']);
    looking.type(' three');
    looking.sync();
    expect(draftTexts()).toEqual(['one two', 'one two three']);
  });

  test('that is deleted is not called saved, outlives a reload, and is written again by Save', async () => {
    const { path, tab, openTab, onDisk } = await edit();
    rmSync(path);
    await tab.disk.look();
    expect([tab.status.value, draftTexts(), existsSync(path)]).toEqual(['Not saved', ['one'], false]);
    const reloaded = await openTab();
    await reloaded.disk.save();
    expect([onDisk(), reloaded.status.value, draftTexts()]).toEqual(['one', 'Saved', []]);
  });

  test('that was missing and comes back changed wins over a draft with no edits of its own', async () => {
    const { path, tab, openTab } = await edit();
    rmSync(path);
    await tab.disk.look();
    writeFileSync(path, 'newer');
    const reopened = await openTab();
    expect([reopened.shown(), reopened.disk.replacedText.value, draftTexts()]).toEqual(['newer', 'one', []]);
  });

  test('whose folder is gone says why it cannot be saved, and keeps the draft', async () => {
    const { folder, tab } = await edit();
    tab.type(' two');
    rmSync(folder, { recursive: true });
    await tab.disk.save();
    mkdirSync(folder);
    expect(tab.notices.at(-1)).toMatch(/^Not saved\. .*a\.json cannot be written/);
    expect(draftTexts()).toEqual(['one two']);
    await tab.disk.save();
    expect([tab.notices.at(-1), tab.status.value]).toEqual([null, 'Saved']);
  });

  test('is not called saved once the server has stopped', async () => {
    const { tab, stop } = await edit();
    stop();
    await tab.disk.look();
    expect([tab.status.value, tab.disk.fault.value]).toEqual([
      'File out of reach',
      expect.stringContaining('has stopped'),
    ]);
  });

  test('brings its theatre files as they now are, and one of any name that it asks for', async () => {
    const { folder, tab } = await edit('{ "meta": { "theatre": "pond.json" } }');
    for (const name of ['lake.theatre.json', 'pond.json', 'other.json'])
      writeFileSync(join(folder, name), 'deep');
    await tab.disk.look();
    expect(tab.text.files().beside).toEqual([
      ['lake.theatre.json', 'deep'],
      ['pond.json', 'deep'],
    ]);
  });
});
