// The refit screen: by pointer and keys on a laptop, and by touch on a phone.
import { expect } from '@playwright/test';
import {
  button,
  download,
  downloadOrders,
  expectAccessible,
  runInNode,
  shownHash,
  takeCommand,
  test,
} from './fixtures.js';

const piece = (page, id) => page.locator(`[data-item=${id}] path`);
const figure = (page, label) => page.locator('.trial dl > div').filter({ hasText: label }).locator('b');

test('a ship is refitted by pointer and keys, and her game can be repeated', async ({ page, site }) => {
  const file = await site.brief({ meta: { theatre: 'space', durationLimit: 1 }, refit: { budget: 700 } });
  const status = page.getByRole('status');
  await expect(figure(page, 'radiators open')).toHaveText('112 nm');
  await piece(page, 'reactor').click();
  await button(page, 'Lowfire cell').dblclick();
  await expect(figure(page, 'radiators open')).toHaveText('96 nm');

  const home = await piece(page, 'sink').getAttribute('d');
  await piece(page, 'sink').dragTo(piece(page, 'shield'));
  await expect(status).toContainText('Salt sink overlaps');
  await expect(piece(page, 'sink')).toHaveAttribute('d', home);
  for (const key of ['Enter', 'ArrowRight', 'Enter', 'r']) await page.keyboard.press(key);
  await expect(status).toContainText('has been turned');
  const moved = await piece(page, 'sink').getAttribute('d');
  expect(moved).not.toBe(home);

  await button(page, 'Iron ballast').click();
  await button(page, 'Done').click({ force: true });
  await expect(status).toContainText('110 over the budget');
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await page.reload();
  await expect(piece(page, 'sink')).toHaveAttribute('d', moved);

  await button(page, 'Done').click();
  await takeCommand(page);
  const hash = await shownHash(page);
  await expect(page.locator('.colophon pre')).toContainText('--carry');
  const [carry, script] = [await download(page, 'Download the ship'), await downloadOrders(page)];
  const result = runInNode(file, '--seed', '1', '--carry', carry, '--script', script);
  expect(result.hash).toBe(hash);
  expect(result.carry.fit).toContainEqual(expect.objectContaining({ gear: 'tessalyCell' }));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a cruiser is repaired, loaded and given a consort', async ({ page, site }) => {
    await site.brief({
      meta: { theatre: 'ocean' },
      ownship: { integrity: { spy: 0 } },
      refit: { budget: 700 },
    });
    await button(page, 'Repair and rearm').tap();
    for (let press = 0; press < 3; press++) await button(page, 'Load Tomahawk').tap({ force: true });
    await expect(page.getByRole('status')).toContainText('launchers are full');
    await button(page, 'SANDPIPER').tap();
    await button(page, 'Sonar helo').tap();
    await expectAccessible(page);
    await button(page, 'Done').tap();
    await button(page, 'Back to the refit').tap();
    await expect(page.locator('.purse')).toContainText('60 left');
  });
});
