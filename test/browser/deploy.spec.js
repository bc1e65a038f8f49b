// The production build, as a static host would serve it.
import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { region, takeCommand } from './fixtures.js';
import { host } from './serve.js';

const SITE = 'dist/web';
const stems = readdirSync('missions').flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);

async function start(page, url, stem) {
  await page.goto(`${url}?mission=${stem}&seed=1`);
  await takeCommand(page);
  await expect(region(page, 'Crew')).not.toBeEmpty();
}

test('every mission starts from a sub-path, with no error, no other host and no global', async ({ page }) => {
  const { url, stop } = await host(SITE);

  const globals = () =>
    page.evaluate(() => Object.keys(globalThis).filter((name) => !name.includes('playwright')));
  await page.goto(`${url}credits.txt`);
  await expect(page.locator('body')).toContainText(/milsymbol[^]*zod|zod[^]*milsymbol/);

  const browsersOwn = await globals();
  await page.goto(url);
  const faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('response', (answer) => (answer.ok() && answer.url().startsWith(url)) || faults.push(answer.url()));
  expect(stems).not.toEqual([]);
  for (const stem of stems) await start(page, url, stem);
  expect((await globals()).filter((name) => !browsersOwn.includes(name))).toEqual([]);
  expect(faults).toEqual([]);
  stop();
});

test('the build holds the game and nothing else', () => {
  const files = readdirSync(SITE, { recursive: true }).filter((name) => name.includes('.'));
  const wanted =
    /^(index\.html|icon\.svg|manifest\.webmanifest|offline\.js|credits\.txt|assets\/[\w-]+\.(js|css|woff2)|manual\/[\w/-]+\.(json|png|svg)|missions\/(index|[\w-]+(\.campaign)?\.pack)\.json)$/;
  expect(files.filter((name) => !wanted.test(name))).toEqual([]);
  for (const name of files.filter((each) => each.endsWith('.js')))
    expect(readFileSync(`${SITE}/${name}`, 'utf8'), name).not.toMatch(
      /sourceMappingURL|["'`]node:[a-z]+|vitest|playwright/,
    );
});

test('the engine that a player downloads leaves out the schemas’ descriptions', () => {
  const { description } = JSON.parse(readFileSync('schemas/mission.schema.json', 'utf8')).properties.contacts;
  const worker = readdirSync(`${SITE}/assets`).find((name) => /^main-.*\.js$/.test(name));
  expect(readFileSync('src/content/schema/mission.ts', 'utf8')).toContain(description);
  expect(readFileSync(`${SITE}/assets/${worker}`, 'utf8')).not.toContain(description);
});

test('it can be installed', async ({ page }) => {
  const { url, stop } = await host(SITE);
  await page.goto(url);
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });
  stop();
});
