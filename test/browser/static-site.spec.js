import { expect, test } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { row, takeCommand } from './fixtures.js';

test('the built site plays from a sub-path of a plain static host', async ({ page }) => {
  const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/web/`);
  await page.getByRole('link', { name: /Strait Transit/ }).click();
  await takeCommand(page);
  await expect(row(page, 1)).toContainText('INGRID VALE');
  server.close();
});
