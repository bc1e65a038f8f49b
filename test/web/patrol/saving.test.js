import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { clearGames } from '../../support/saves.js';
import { loadSource, sourceOf } from '../../../src/content/read/source.js';
import { recordGame } from '../../../src/index.js';
import { beginTour, occasionOf, openTour, setReady, tourAfterLeg } from '../../../src/web/patrol/progress.js';
import { exportEverything, openPicked } from '../../../src/web/shell/import-export.js';
import { deleteTour, listTours } from '../../../src/web/storage/saved-tours.js';
import { createAutosave } from '../../../src/web/worker/autosave.js';
import { createSaveSlot } from '../../../src/web/worker/save-slot.js';
import { readCampaign, step } from '../../support/campaign.js';
import { packOf } from '../../support/engine.js';
import { stubLocalStorage } from '../../support/storage.js';

const BACKUP = readFileSync('test/web/patrol/version-1.backup.json', 'utf8');
const { text, opened } = readCampaign({ steps: [step('a', 'hurt.json'), step('b', 'won.json')] });

async function clear() {
  await clearGames();
  for (const { id } of await listTours()) await deleteTour(id);
}

beforeEach(() => {
  stubLocalStorage();
  return clear();
});

const said = async (content) => (await openPicked([new File([content], 'b')]))[0].text;

const readyFor = (key, file = 'hurt.json') => ({
  ...{ key, step: 'a', choice: 0, spent: 0, title: file, seed: '1' },
  source: sourceOf(opened.missions.get(file)),
});

async function chosen() {
  const { id } = await beginTour('a.campaign', packOf(text, opened), '1');
  await setReady(await openTour(id), readyFor('first'));
  return id;
}

async function playLeg(ready, ticks, provenance = 'played') {
  const game = recordGame(loadSource(ready.source, null).mission, { seed: ready.seed });
  game.step(ticks);
  await createAutosave(
    game,
    createSaveSlot({ provenance, occasion: occasionOf(ready) }, () => undefined),
  ).save();
}

test('the debrief waits for the last save of a leg before it offers the way on', async () => {
  await chosen();
  const waiting = tourAfterLeg('first');
  expect(await tourAfterLeg('of no tour')).toBeNull();
  await playLeg(readyFor('first'), Infinity);
  expect((await waiting).tour.legs.map(({ key }) => key)).toEqual(['first']);
});

test('a leg is entered once its game has ended, and only once however many tabs see that', async () => {
  const id = await chosen();
  await playLeg(readyFor('first'), 5);
  await playLeg(readyFor('first'), Infinity, 'practice');
  expect((await openTour(id)).tour.legs).toEqual([]);
  await playLeg(readyFor('first'), Infinity);
  for (const { tour } of await Promise.all([openTour(id), openTour(id)]))
    expect(tour).toMatchObject({
      ready: null,
      legs: [{ outcome: 'hurt' }],
      summary: { score: 100, ending: null },
    });
});

test('of two games of one leg, the one that ended first counts', async () => {
  const id = await chosen();
  await playLeg(readyFor('first', 'won.json'), Infinity);
  await new Promise((resolve) => setTimeout(resolve, 2));
  await playLeg(readyFor('first'), Infinity);
  expect((await openTour(id)).tour.legs).toMatchObject([{ outcome: 'won' }]);
});

test('a second tab cannot replace a choice that it has not seen, or one that is being played', async () => {
  const id = await chosen();
  const [mine, other] = [await openTour(id), await openTour(id)];
  expect([await setReady(mine, readyFor('mine')), await setReady(other, readyFor('other'))]).toEqual([
    true,
    false,
  ]);
  const current = await openTour(id);
  await playLeg(current.tour.ready, 5);
  expect(await setReady(current, null)).toBe(false);
  expect((await openTour(id)).tour.ready.key).toBe('mine');
});

test('a deleted tour is not brought back by a tab that still shows it', async () => {
  const stale = await openTour(await chosen());
  await deleteTour(stale.tour.id);
  expect([await setReady(stale, null), await listTours()]).toEqual([false, []]);
});

test('a backup takes a tour to another browser, and never replaces one that has gone farther', async () => {
  const id = await chosen();
  const early = await exportEverything();
  await playLeg(readyFor('first'), Infinity);
  const later = await exportEverything();
  await clear();
  expect([await said(later), await said(later)]).toEqual([
    'b: Added 1 game and 1 tour.',
    'b: Added 0 games and 0 tours. 2 were here already.',
  ]);
  expect((await openTour(id)).tour.legs).toHaveLength(1);
  await said(early);
  expect((await listTours()).map(({ legs }) => legs.length)).toEqual([1, 0]);
});

test('version 1 is read, and can be played to its end', async () => {
  expect(await said(BACKUP)).toBe('b: Added 1 game and 1 tour.');
  const [{ id, ready, legs }] = await listTours();
  await playLeg(ready, Infinity);
  const { tour } = await openTour(id);
  expect(tour.summary).toEqual({ title: 'Tour', score: 180, ending: 'Tour complete' });
  expect(tour.legs[1].carry.damage).toEqual(legs[0].carry.damage);
});

test.each([
  ['of version 2', BACKUP.replace(/(-tour",\s*"version": ?)1/, (_, head) => `${head}2`)],
  ['damaged, at legs.0.spent', BACKUP.replace(/"spent": ?\d+/, '"spent": 1e308')],
  ['damaged, at legs', BACKUP.replace('"legs"', '"arms"')],
])('a tour that is %s says so, and nothing is added', async (cause, content) => {
  expect([await said(content), await listTours()]).toEqual([expect.stringContaining(cause), []]);
});
