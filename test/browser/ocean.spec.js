// The ocean's controls, by pointer, by touch and by keys.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { fleet, ISLAND } from '../support/ocean.js';
import { contact, north } from '../support/scene.js';
import { button, expectAccessible, region, row, selectRow, takeCommand, test } from './fixtures.js';

const ally = contact('ally', {
  design: 'frigate',
  faction: 'us',
  doctrine: { temperament: 'steady' },
  pos: north(3),
});
const SCENE = {
  meta: { theatre: 'ocean', initialRoe: 'free' },
  ownship: { faction: 'us' },
  environment: { light: 'night' },
  areas: [ISLAND],
  contacts: [ally, fleet('foe', 'frigate', { pos: north(-33) })],
};

/** A place on the scope, as shares of its width and height. */
async function placeOn(page, across, down) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  return [x + across * width, y + down * height];
}

test('the ship goes silent, flies her helicopter and tasks a consort', async ({ page, site }) => {
  await site.play(SCENE);
  await expect(page.locator('.conditions')).toContainText(/Heard to 240 nm.*night/);
  await page.keyboard.press('Shift+R');
  await expect(page.locator('.exposure')).toHaveText('Silent');
  await button(page, 'Radar').dblclick();
  await expect(page.locator('.exposure')).toHaveText('Heard to 240 nm');

  for (const key of ['Shift+V', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('group', { name: 'Helicopter' })).toContainText(/fuel \d\d:\d\d/);

  await page.keyboard.press(' ');
  await selectRow(page, 2);
  await button(page, 'Group').click();
  await button(page, 'Look at').click();
  await expect(region(page, 'Task group')).toContainText(/KESTREL look at 0002/);
  await expectAccessible(page);
  await button(page, 'Radio').click();
  await expect(region(page, 'Task group')).toContainText('Radio is switched off.');
  const posture = page.getByRole('combobox', { name: 'Weapons posture' });
  await posture.focus();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('status')).toContainText('Radio is switched off.');
  await expect(posture).toHaveValue('free');
});

test('a shot down a bearing goes only once it is confirmed, and can be aborted', async ({ page, site }) => {
  await site.play(SCENE);
  await expect(row(page, 1)).toBeVisible();
  await page.getByRole('combobox', { name: 'Weapon' }).selectOption('harpoon');
  await button(page, 'Fire down a bearing').click();
  await page.mouse.click(...(await placeOn(page, 0.2, 0.5)));
  await expect(page.getByRole('alert')).toContainText('fire Harpoon down 270°?');
  await selectRow(page, 1);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('.shot')).toHaveCount(0);

  await page.getByRole('combobox', { name: 'Weapon' }).selectOption('harpoon');
  for (const key of ['Shift+B', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toBeVisible();
  // For its first moment the question takes no answer.
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveCount(0, { timeout: 200 });
  }).toPass();
  await button(page, 'Abort Harpoon down 270°').click();
  await expect(page.getByText('No shots in flight')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const tab = (page, name) => page.getByRole('navigation').getByRole('button', { name });

  test('every switch is in view, and the helicopter is not sent beyond her fuel', async ({ page, site }) => {
    await site.play(SCENE);
    await tab(page, 'Ship').tap();
    for (const name of ['Plot', 'Noisemaker', 'Go silent', 'Lights', 'Helicopter radar'])
      await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
    await button(page, 'Pause').tap();
    for (let step = 0; step < 8; step++) await button(page, 'Zoom out').tap();
    await button(page, 'Send Helicopter').tap();
    await page.touchscreen.tap(...(await placeOn(page, 0.1, 0.6)));
    await expect(page.getByRole('status')).toContainText('cannot get there and back');
  });

  test('the opened disguise leaves the scope clear', async ({ page, site }) => {
    site.add('running-hot.json', readFileSync('examples/running-hot.json', 'utf8'));
    await page.goto(`${site.url}?mission=running-hot&seed=1`);
    await takeCommand(page);
    await tab(page, 'Ship').tap();
    await button(page, 'Disguise').tap();
    await button(page, 'Rock').tap();
    await page.locator('.disguise summary').tap();
    await expect(button(page, 'Drop the disguise')).toBeInViewport({ ratio: 1 });
    const [, middle] = await placeOn(page, 0.5, 0.5);
    const [, foot] = await placeOn(page, 0.5, 1);
    const summary = await region(page, 'Disguise').boundingBox();
    expect(summary.y + summary.height).toBeLessThan(middle - 60);
    expect((await region(page, 'Disguise in full').boundingBox()).y).toBeGreaterThan(foot);
    await expectAccessible(page);
    await button(page, 'Close the panel').tap();
    await expect(button(page, 'Plot')).toBeVisible();
  });
});
