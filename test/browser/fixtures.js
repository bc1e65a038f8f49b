// A server with an empty mission folder for each test, and the moves that a player makes.
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scene } from '../support/scene.js';
import { serve } from './serve.js';

export const test = base.extend({
  // Each new profile would fetch the whole site for use offline. The tests of that use Playwright's own `test`.
  serviceWorkers: 'block',
  // A new server takes over a second to load the shipped missions, so the tests share one.
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'horizon-'));
      const { url, stop } = await serve(folder);
      await use({ url, folder });
      stop();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  site: async ({ page, server: { url, folder } }, use) => {
    for (const name of readdirSync(folder)) rmSync(join(folder, name));
    const faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(url)) faults.push(request.url());
    });
    const add = (name, text) => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    };
    const brief = async (fields) => {
      const file = add('scene.json', JSON.stringify(scene(fields)));
      await page.goto(`${url}?mission=scene&seed=1`);
      return file;
    };
    const play = async (fields) => {
      const file = await brief(fields);
      await takeCommand(page);
      return file;
    };
    await use({ url, add, brief, play });
    expect(faults).toEqual([]);
  },
});

export async function takeCommand(page) {
  await page.getByRole('button', { name: 'Take command' }).click();
  await expect(page.locator('canvas')).toBeFocused();
}

export const row = (page, number) =>
  page
    .getByRole('table', { name: 'Tracks' })
    .getByRole('row')
    .filter({ hasText: String(number).padStart(4, '0') });

export async function selectRow(page, number) {
  await row(page, number).click();
  await expect(row(page, number)).toHaveAttribute('aria-current', 'true');
}

export const button = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

/** From the next page on, every text that a canvas draws is kept in `globalThis.written`. */
export const noteCanvasText = (page) =>
  page.addInitScript(() => {
    const { prototype } = globalThis.CanvasRenderingContext2D;
    const { fillText } = prototype;
    globalThis.written = new Set();
    prototype.fillText = function (text, ...rest) {
      globalThis.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });

export const region = (page, name) => page.getByRole('region', { name, exact: true });

export const shownHash = (page) => page.locator('.colophon code').innerText({ timeout: 60_000 });

export async function download(page, name) {
  const started = page.waitForEvent('download');
  await button(page, name).click();
  return (await started).path();
}

export const downloadOrders = (page) => download(page, 'Download your orders');

export const inNode = (...args) =>
  JSON.parse(execFileSync(process.execPath, ['dist/cli.js', ...args, '--json'], { encoding: 'utf8' }));

export const runInNode = (...args) => inNode('run', ...args);

export const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

/** Keeps the clock fast and turns down every proposal of the crew's, until `goal` is on screen. */
export async function hurryTo(page, goal) {
  const byDefault = page.getByRole('button', { name: /\(default\)/ });
  while (!(await goal.isVisible())) {
    const next = (await byDefault.isVisible()) ? byDefault : button(page, '64×');
    // A choice can close, or the mission end, between looking and clicking.
    await next.click({ timeout: 1000 }).catch(() => undefined);
    await page.waitForTimeout(100);
  }
}
