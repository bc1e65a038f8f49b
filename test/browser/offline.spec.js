// The service worker, against hosts that fail, stall, go away and are deployed to.
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { scene } from '../support/scene.js';
import { button, download, hurryTo, takeCommand } from './fixtures.js';
import { host, serve } from './serve.js';

const MISSION = JSON.stringify(scene({ meta: { id: 'mine', durationLimit: 60 } }));

function writeMission(info) {
  const file = info.outputPath('my mission.json');
  writeFileSync(file, MISSION);
  return file;
}

function buildSite(info) {
  const folder = info.outputPath('site');
  execFileSync(process.execPath, ['dist/cli.js', 'site', writeMission(info), '--out', folder]);
  return folder;
}

/** A copy of that site in which every asset has a new name, as after a change to the code. */
function nextRelease(folder) {
  const next = `${folder}-next`;
  cpSync(folder, next, { recursive: true });
  const assets = readdirSync(join(next, 'assets'));
  for (const name of assets) renameSync(join(next, 'assets', name), join(next, 'assets', `next-${name}`));
  const texts = assets.filter((name) => !name.endsWith('.woff2')).map((name) => `assets/next-${name}`);
  for (const name of ['index.html', 'offline.js', ...texts]) {
    const text = readFileSync(join(next, name), 'utf8').replaceAll('"revision":"', '"revision":"next');
    writeFileSync(
      join(next, name),
      assets.reduce((now, asset) => now.replaceAll(asset, `next-${asset}`), text),
    );
  }
  return next;
}

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

async function playFromMenu(page, url) {
  await page.goto(url);
  await page.getByRole('link', { name: /^Scene/ }).click();
  await takeCommand(page);
  await button(page, 'Settings').click();
  await expect(page.getByLabel('High contrast')).toBeVisible();
}

const cachedAssets = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().flatMap(({ url }) => url.split('/assets/').slice(1));
  });

for (const [fault, answer] of Object.entries({
  'answers 503': (_, response) => response.writeHead(503).end('Down.'),
  'never answers': () => undefined,
  'stalls in mid-answer': (_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).write(' '),
}))
  test(`after one visit, an author’s site is played while its host ${fault}`, async ({ page }, info) => {
    const { url, stop, answerBy } = await host(buildSite(info));
    await visit(page, url);
    answerBy(answer);
    await playFromMenu(page, url);
    stop();
  });

test('after one visit to the editor, it and every mission that was served work with the server gone', async ({
  page,
}, info) => {
  const { url, stop } = await serve(writeMission(info));
  await visit(page, `${url}?edit`);
  stop();
  await page.reload();
  await button(page, 'Start from an example').first().click();
  await expect(page.getByText('No problems')).toBeVisible();
  await button(page, 'Playtest').first().click();
  await expect(page.getByRole('timer')).toBeVisible();
  await playFromMenu(page, url);
  await page.goto(`${url}?mission=09-second-opinion`);
  await takeCommand(page);
});

test('a new release shows at the next load, and the old one is kept for as long as a game of it is open', async ({
  page,
  context,
}, info) => {
  const folder = buildSite(info);
  const { url, stop, answerBy } = await host(folder);
  await visit(page, `${url}?mission=mine`);

  answerBy(sirv(nextRelease(folder)));
  const other = await context.newPage();
  await other.goto(url);
  await expect(other.locator('script')).toHaveAttribute('src', /next-/);
  await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => cachedAssets(other)).toHaveLength(2 * readdirSync(join(folder, 'assets')).length);
  await expect
    .poll(() =>
      other.evaluate(() =>
        navigator.serviceWorker.ready.then(({ installing, waiting }) => !installing && !waiting),
      ),
    )
    .toBe(true);
  await other.reload();
  await other.close();

  await takeCommand(page);
  await hurryTo(page, page.getByText(/: debrief/));
  expect(readFileSync(await download(page, 'Download your orders'), 'utf8')).toBe('[]');
  await page.close();

  stop();
  const later = await context.newPage();
  await playFromMenu(later, url);
  await expect
    .poll(async () => (await cachedAssets(later)).sort())
    .toEqual(readdirSync(join(`${folder}-next`, 'assets')).sort());
});
