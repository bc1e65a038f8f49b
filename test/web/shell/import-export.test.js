import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test } from 'vitest';
import { clearGames, newTab, reopen } from '../../support/saves.js';
import { listDrafts, writeDraft } from '../../../src/web/editor/drafts.js';
import { noteTail, tailOf } from '../../../src/web/shell/game-notes.js';
import { exportEverything, openPicked } from '../../../src/web/shell/import-export.js';
import { packBackup, unpackBackup } from '../../../src/web/storage/backup.js';
import { listGames } from '../../../src/web/storage/saved-games.js';
import { openOwnMission } from '../../../src/web/worker/own-mission.js';
import { run, scene } from '../../support/scene.js';
import { stubLocalStorage } from '../../support/storage.js';

const RECORDING = readFileSync('test/recording/version-1.horizon');
const BACKUP = readFileSync('test/web/shell/version-1.backup.json', 'utf8');
const MISSION = JSON.stringify(scene());
const DRAFT = { name: 'a.json', text: '{ "é', beside: [], title: 'A', savedMs: 1 };

const file = (name, content) => new File([content], name);
const said = async (...files) => (await openPicked(files)).map(({ text }) => text);

beforeEach(() => {
  stubLocalStorage();
  return clearGames();
});

describe('picked files', () => {
  test.each([
    ['game.json', RECORDING, 'recording'],
    ['game.json', gunzipSync(RECORDING), 'recording'],
    ['mission.txt', `\uFEFF// Mine.\n${MISSION}`, 'files'],
    ['mission.json', 'nonsense', 'files'],
  ])('%s is read by what it holds (%#)', async (name, content, kind) => {
    expect(Object.keys(await openPicked([file(name, content)]))).toEqual([kind]);
  });

  test('each of several is added, or else named with the reason', async () => {
    expect(
      await said(
        file('a', RECORDING.subarray(0, 500)),
        file('b', RECORDING),
        file('c.json', MISSION),
        file('d', RECORDING),
      ),
    ).toEqual([
      expect.stringMatching(/^a: .*cut short/),
      'b: Added 1 game.',
      expect.stringMatching(/^c.json: A mission is opened by itself/),
      'd: Added 0 games. 1 was here already.',
    ]);
    expect(await listGames()).toMatchObject([{ provenance: 'opened' }]);
  });

  test('a second mission is named, and a theatre that the first one uses is taken', async () => {
    await expect(
      openOwnMission({ files: [file('a.json', MISSION), file('b.json', MISSION)] }),
    ).rejects.toThrow('a.json does not use b.json');
    const files = [
      file('my.theatre.json', readFileSync('theatres/sea.json')),
      file('a.json', JSON.stringify(scene({ meta: { theatre: 'my.theatre.json' } }))),
    ];
    expect((await openOwnMission({ files })).meta.id).toBe('scene');
  });
});

describe('a backup', () => {
  async function backUp() {
    const tab = newTab();
    run(tab.game, 5);
    await tab.save();
    run(tab.game, 2);
    noteTail(tab.told[0].id, tab.tail());
    writeDraft('d', DRAFT);
    return [tab, file('b', await exportEverything())];
  }

  test('it brings every game and draft to an empty browser, and adds nothing the second time', async () => {
    const [tab, backup] = await backUp();
    const games = await listGames();
    stubLocalStorage();
    await clearGames();
    expect(await said(backup, backup)).toEqual([
      'b: Added 1 game and 1 draft.',
      'b: Added 0 games and 0 drafts. 2 were here already.',
    ]);
    expect([await listGames(), listDrafts()]).toEqual([games, [['d', DRAFT]]]);
    expect((await reopen(tailOf(games[0].id))).game.hash()).toBe(tab.game.hash());
  });

  test('it replaces nothing that has changed since', async () => {
    const [tab, backup] = await backUp();
    await tab.save();
    writeDraft('d', { ...DRAFT, text: 'Newer.', savedMs: 2 });
    await said(backup);
    const { id } = tab.told[0];
    expect((await listGames()).toSorted((a, b) => a.time - b.time)).toMatchObject([
      { time: 5, copyOf: id },
      { time: 7, id },
    ]);
    expect(listDrafts().map(([, { text }]) => text)).toEqual(['Newer.', DRAFT.text]);
  });

  test('a game of many megabytes goes out and comes back whole', async () => {
    await backUp();
    const [game] = await listGames();
    const bytes = new Uint8Array(randomBytes(8e6));
    const { games } = await unpackBackup(
      packBackup({ games: [{ ...game, bytes, tail: null }], drafts: [] }),
      () => true,
    );
    expect(Buffer.compare(games[0].bytes, bytes)).toBe(0);
  });

  test('version 1 is read', async () => {
    expect(await said(file('b', BACKUP))).toEqual(['b: Added 1 game and 1 draft.']);
    expect((await reopen()).game.time()).toBe(5);
  });

  test.each([
    ['cut short', BACKUP.slice(0, 900)],
    ['of version 2', BACKUP.replace(/"version": ?1/, '"version":2')],
    ['damaged, at games.0.bytes', BACKUP.replace(/"bytes": ?"/, '$&!')],
    ['damaged, at drafts.0.1', BACKUP.replace('"beside"', '"besides"')],
  ])('one that is %s says so, and adds nothing', async (cause, text) => {
    expect(await said(file('b', text))).toEqual([expect.stringContaining(cause)]);
    expect([await listGames(), listDrafts()]).toEqual([[], []]);
  });
});
