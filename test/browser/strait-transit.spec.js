import { expect } from '@playwright/test';
import {
  button,
  download,
  downloadOrders,
  inNode,
  expectAccessible,
  hurryTo,
  region,
  row,
  runInNode,
  selectRow,
  shownHash,
  takeCommand,
  test,
} from './fixtures.js';

test('Strait Transit is won by clicks and keys, and the same orders give the same hash in Node', async ({
  page,
  site,
}) => {
  const log = page.getByRole('log');
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /Strait Transit/ })).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${site.url}?mission=01-strait-transit&seed=1`);
  await takeCommand(page);

  // The boat on a collision course passes for a fisherman on every rung.
  await selectRow(page, 3);
  for (const key of 'iehv') await page.keyboard.press(key);
  await hurryTo(page, log.getByText(/TRACK 0003.*(answers|says)|Reply from TRACK 0003/).first());
  await hurryTo(page, row(page, 3).getByRole('button', { name: /confirmed hostile/ }));
  await page.keyboard.press(' ');
  await expect(region(page, 'Track readout')).toContainText('missile boat');
  await page.keyboard.press('f');
  await expect(page.getByRole('status')).toContainText('SELF-DEFENCE ONLY');
  await expectAccessible(page);

  await button(page, 'Declare').first().click();
  await hurryTo(page, button(page, 'WEAPONS FREE'));
  await page.keyboard.press('Shift+F');
  await hurryTo(page, page.getByText('Strait Transit: debrief'));

  await expect(page.locator('.rating b')).toHaveText(/^[SAB]$/);
  const liar = page.getByRole('article', { name: 'TRACK 0003' });
  await expect(liar).toContainText('Passing as neutral fishing vessel');
  await expect(liar).toContainText('ESM: fishing vessel, neutral (untrue)');
  await expectAccessible(page);

  const replayed = runInNode('01-strait-transit', '--seed', '1', '--script', await downloadOrders(page));
  expect(replayed.ended).toBe(true);
  expect(await shownHash(page)).toBe(replayed.hash);
  expect(inNode('replay', await download(page, 'Download the recording'))).toMatchObject({
    verified: true,
    hash: replayed.hash,
  });
});
