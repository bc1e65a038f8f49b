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

const DEAL = 'under-the-nets';

test('Strait Transit is won by clicks and keys, and the same orders give the same hash in Node', async ({
  page,
  site,
}) => {
  const log = page.getByRole('log');
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /Strait Transit/ })).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${site.url}?mission=01-strait-transit&seed=1&deal=${DEAL}`);
  await takeCommand(page);

  // The boat that hides beside a trawler passes for a fisherman on every rung short of a look.
  await selectRow(page, 3);
  for (const key of 'iehv') await page.keyboard.press(key);
  await hurryTo(page, log.getByText(/TRACK 0003.*(answers|says)|Reply from TRACK 0003/).first());
  await page.keyboard.press(' ');
  await expect(region(page, 'Track readout')).toContainText('Missile targeting radar');
  await page.keyboard.press('f');
  await expect(page.getByRole('status')).toContainText('WEAPONS TIGHT');
  await expectAccessible(page);

  await hurryTo(page, row(page, 3).getByRole('button', { name: /confirmed hostile/ }));
  await page.keyboard.press(' ');
  await expect(region(page, 'Track readout')).toContainText('missile boat');
  await button(page, 'Declare').first().click();
  await page.keyboard.press('Shift+F');

  // The second boat lies behind Larak, and is clear of the island by the time that the aircraft are up.
  await selectRow(page, 10);
  await page.keyboard.press('v');
  await hurryTo(page, log.getByText(/I have time to warn one aircraft/));
  await page.keyboard.press('Shift+F');

  // The battery ashore fires at the nearer ship, so the cruiser overtakes the tanker.
  await hurryTo(page, log.getByText(/We must get between them/));
  await page.getByRole('slider', { name: 'Ordered speed, in knots' }).press('End');
  await hurryTo(page, page.getByText('Strait Transit: debrief'));

  await expect(page.locator('.rating b')).toHaveText(/^[SAB]$/);
  const liar = page.getByRole('article', { name: 'TRACK 0003' });
  await expect(liar).toContainText('Passing as neutral fishing vessel');
  await expect(liar).toContainText('Hail: fishing vessel, neutral (untrue)');
  await expectAccessible(page);

  const orders = await downloadOrders(page);
  const replayed = runInNode('01-strait-transit', '--seed', '1', '--deal', DEAL, '--script', orders);
  expect(replayed.ended).toBe(true);
  expect(await shownHash(page)).toBe(replayed.hash);
  expect(inNode('replay', await download(page, 'Download the recording'))).toMatchObject({
    verified: true,
    hash: replayed.hash,
  });
});
