// What the scope and the briefing's chart show, worked with a real pointer.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { at, contact, hostile, north, raider, release } from '../support/scene.js';
import {
  button,
  expectAccessible,
  noteCanvasText,
  region,
  row,
  selectRow,
  takeCommand,
  test,
} from './fixtures.js';

/** Keeps each text that a canvas writes. */
test.beforeEach(({ page }) => noteCanvasText(page));

const written = (page) => page.evaluate(() => [...globalThis.written]);
const expectWritten = (page, pattern) =>
  expect.poll(() => written(page), { timeout: 60_000 }).toContainEqual(expect.stringMatching(pattern));

/** The point of the page that is so many pixels east and north of the ship. */
async function fromShip(page, eastPx, northPx) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  return [x + width / 2 + eastPx, y + height / 2 - northPx];
}

async function briefExample(page, site, name) {
  site.add(`${name}.json`, readFileSync(`examples/${name}.json`));
  await page.goto(`${site.url}?mission=${name}&seed=1`);
}

test('the briefing has a chart and every key, and an objective can be brought on to the scope', async ({
  page,
  site,
}) => {
  await site.brief({
    areas: [{ id: 'bank', kind: 'zone', label: 'BANK', pos: { x: 90, y: 0 }, nm: 2 }],
    objectives: [{ id: 'go', type: 'reach', text: 'Go north.', params: { pos: north(80), nm: 5 } }],
  });
  await expect(
    page.getByRole('img', { name: /Objective 1 is 75.0 nm off, bearing 000. BANK/ }),
  ).toBeVisible();
  await expectWritten(page, /^BANK$/);
  await expect(page.locator('.shortcuts kbd')).toContainText([
    'I',
    'K',
    'W',
    'Shift+W',
    'S',
    'G',
    'Shift+F',
    'Y',
  ]);
  await expectAccessible(page);

  await takeCommand(page);
  await expectWritten(page, /^1 · 75 nm$/);
  await page.evaluate(() => globalThis.written.clear());
  await button(page, 'Show objective 1').click();
  await expectWritten(page, /^1$/);
  await expectAccessible(page);
});

test('the ruler measures by drag, click and keys, and gives no order', async ({ page, site }) => {
  await site.play({ contacts: [contact('a')] });
  const status = page.getByRole('status');
  await expect(row(page, 1)).toBeVisible();
  await button(page, 'Ruler').click();
  await page.mouse.click(...(await fromShip(page, -150, 0)));
  await expect(status).toContainText('From us: 270°');

  await page.mouse.move(...(await fromShip(page, 100, 100)));
  await page.mouse.down();
  await page.mouse.move(...(await fromShip(page, 200, 0)), { steps: 4 });
  await page.mouse.up();
  await expectWritten(page, /^135° /);
  await expectAccessible(page);

  for (const key of ['Escape', 'y', 'Tab']) await page.keyboard.press(key);
  await expect(status).toContainText('From us to 0001: 000° 10.0 nm');
  for (const key of ['Enter', 'ArrowRight']) await page.keyboard.press(key);
  await expect(status).toContainText('From 0001: 090°');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Ruler')).toHaveAttribute('aria-pressed', 'false');
  await expect(row(page, 1)).toHaveAttribute('aria-current', 'true');
  await expect(region(page, 'Helm')).toContainText('Course 000°');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the ruler measures by tap and drag, and two fingers still zoom', async ({ page, site }) => {
    await site.play({});
    const status = page.getByRole('status');
    const tools = await page.context().newCDPSession(page);
    async function stroke(...steps) {
      for (const [index, fingers] of steps.entries()) {
        const points = await Promise.all(fingers.map((offset) => fromShip(page, ...offset)));
        const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
        await tools.send('Input.dispatchTouchEvent', {
          type: index === 0 ? 'touchStart' : 'touchMove',
          touchPoints,
        });
      }
      await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const rangeNm = async () => Number(/([\d.]+) nm/.exec(await status.innerText())[1]);

    await button(page, 'Ruler').tap();
    await page.touchscreen.tap(...(await fromShip(page, 100, 0)));
    await expect(status).toContainText('From us: 090°');
    const before = await rangeNm();
    await stroke(
      [
        [-40, 40],
        [40, 40],
      ],
      [
        [-60, 40],
        [60, 40],
      ],
      [
        [-100, 40],
        [100, 40],
      ],
    );
    await expect(status).toContainText('From us: 090°');
    await stroke([[-80, 50]], [[-80, 0]], [[-80, -50]]);
    await expect(status).toContainText('180°');
    expect(await rangeNm()).toBeLessThan(before / 1.5);
  });
});

test('a bearing is selected by a click on its line', async ({ page, site }) => {
  await briefExample(page, site, 'cold-pass');
  await takeCommand(page);
  await expect(page.getByRole('log')).toContainText(/bearing/i);
  await page.keyboard.press('Space');
  const radians = (Number(/\b\d{3}\b/.exec(await row(page, 1).innerText())[0]) * Math.PI) / 180;
  await page.mouse.click(...(await fromShip(page, 120 * Math.sin(radians), 120 * Math.cos(radians))));
  await expect(row(page, 1)).toHaveAttribute('aria-current', 'true');
  await expect(region(page, 'Track readout')).toContainText('bearing only');
});

test('a consort’s station is flagged on the scope, and she acknowledges it', async ({ page, site }) => {
  await briefExample(page, site, 'second-aspect');
  await takeCommand(page);
  await page.getByRole('row', { name: /PLOVER/ }).click();
  await expect(region(page, 'Track readout')).toContainText('consort');
  await page.keyboard.press('w');
  await page.mouse.click(...(await fromShip(page, -100, -150)));
  await expectWritten(page, /^PLOVER’s station$/);
  await expect(page.getByRole('log')).toContainText('PLOVER acknowledges');
});

test('an inbound weapon counts down, and a kill and a blow to the ship are shown on the scope', async ({
  page,
  site,
}) => {
  await site.play({
    contacts: [hostile('near', { pos: north(2), hp: 1 }), raider('far', { pos: { x: 12, y: 0 } })],
    nodes: [release('near'), at(4, { damageOwnship: { zone: 'hull', amount: 1 } })],
  });
  await expect(page.getByRole('status')).toContainText(/0003 impact on us in \d\d s/);
  await expectWritten(page, /^0003 · \d\d s$/);
  await selectRow(page, 3);
  await expect(region(page, 'Track readout')).toContainText(/Impact\s*on us in \d\d s/);
  await expectAccessible(page);
  await expectWritten(page, /^HIT: /);
  await selectRow(page, 1);
  await page.keyboard.press('Shift+F');
  await expectWritten(page, /^DESTROYED$/);
  await expect(row(page, 1).getByRole('button')).toHaveAccessibleName(/, destroyed$/);
});
