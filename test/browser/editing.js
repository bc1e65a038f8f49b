// The moves that an author makes.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { download, region } from './fixtures.js';

export const text = (page) => page.getByRole('textbox', { name: 'Mission text' });
export const problems = (page) => region(page, 'Problems');
export const field = (within, name) => within.getByLabel(name, { exact: true });
export const group = (within, name) => within.getByRole('group', { name, exact: true });
export const add = (within, to, key) => field(within, `Add to ${to}`).selectOption(key);
export const downloaded = async (page) => readFileSync(await download(page, 'Download$'), 'utf8');

/** The map opens on the ship, with 15.6 nm to its nearer edge. */
export async function onMap(page, x, y) {
  const box = await page.getByRole('img', { name: /^Map/ }).boundingBox();
  const pxPerNm = Math.min(box.width, box.height) / 2 / 15.6;
  return [box.x + box.width / 2 + x * pxPerNm, box.y + box.height / 2 - y * pxPerNm];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await onMap(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onMap(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

export async function open(page, site, content) {
  await page.goto(`${site.url}?edit`);
  await page
    .getByLabel('Open a mission file')
    .setInputFiles({ name: 'scene.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  await expect(problems(page)).not.toContainText('Checking');
}
