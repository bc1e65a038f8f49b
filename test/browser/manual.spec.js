import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { button, expectAccessible, takeCommand } from './fixtures.js';
import { host } from './serve.js';

test('the guide opens beside a game, is fetched only then, and works offline', async ({ page }, info) => {
  const folder = info.outputPath('site');
  execFileSync(process.execPath, ['dist/cli.js', 'site', 'examples/odd-one-out.json', '--out', folder]);
  const { url, stop } = await host(folder);
  const keptFiles = () =>
    page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.flat().filter((request) => request.url.includes('/manual/')).length;
    });
  const faults = [];
  page.context().on('console', (message) => message.text().includes('Policy') && faults.push(message.text()));
  page.context().on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));

  await page.goto(`${url}?mission=odd-one-out&seed=1`);
  await takeCommand(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  expect(await keptFiles()).toBe(0);

  await button(page, 'Briefing').click();
  const [guide] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'How to play' }).click(),
  ]);
  await expect(guide.getByRole('heading', { level: 1 })).toHaveText(/Player.s guide/);
  await expect(page.getByRole('dialog', { name: 'Briefing' })).toBeVisible();
  const files = readdirSync(`${folder}/manual`, { recursive: true }).filter((name) => name.includes('.'));
  await expect.poll(keptFiles, { timeout: 30_000 }).toBe(files.length);
  expect(faults).toEqual([]);

  stop();
  await guide.setViewportSize({ width: 390, height: 844 });
  await guide.goto(url);
  await guide.getByRole('link', { name: 'How to play' }).click();
  await expect(guide.getByRole('img').first()).toHaveJSProperty('naturalWidth', 1280);
  await expect(guide.locator('html')).toHaveJSProperty('scrollWidth', 390);
  await expectAccessible(guide);
  await guide.getByRole('link', { name: 'debrief' }).click();
  await expect(guide.getByRole('heading', { name: 'The debrief' })).toBeInViewport();
});
