import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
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

async function playExample(page, site, name) {
  const file = site.add(`${name}.json`, readFileSync(`examples/${name}.json`));
  await page.goto(`${site.url}?mission=${name}&seed=1`);
  await takeCommand(page);
  return file;
}

async function confirmWarning(page) {
  await expect(button(page, 'Do it')).toBeVisible();
  // A warning ignores a click in its first 400 ms, which could be the second half of a double click.
  await page.waitForTimeout(500);
  await button(page, 'Do it').click();
}

const debrief = (page) => page.getByText(/: debrief/);

test('a cold ship coasts past the picket unseen, with the same hash as in Node', async ({ page, site }) => {
  const file = await playExample(page, site, 'cold-pass');
  await expect(page.getByRole('log')).toContainText(/bearing/i);
  await expect(page.getByRole('status')).toContainText('Pinged by 0001');
  await expect(region(page, 'Own ship')).toContainText(/overheats in \d\d:\d\d/);

  await page.keyboard.press('u');
  await button(page, 'Gunnery table').click();
  await expect(button(page, 'Gunnery table')).toHaveAttribute('aria-pressed', 'false');
  await expectAccessible(page);
  await page.keyboard.press('b');
  await hurryTo(page, debrief(page));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nothing to Report');
  expect(await shownHash(page)).toBe(runInNode(file, '--script', await downloadOrders(page)).hash);
});

test('opening the radiators gets her seen and locked', async ({ page, site }) => {
  await playExample(page, site, 'cold-pass');
  await page.keyboard.press('r');
  await expect(button(page, 'Shut radiators')).toBeVisible();
  await hurryTo(page, debrief(page));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lit Up');
});

test('a duel is won with a chosen weapon, an aim point and keep in arc', async ({ page, site }) => {
  await playExample(page, site, 'first-blood');
  await expect(row(page, 1)).toContainText('BAD PENNY');
  await selectRow(page, 1);
  await page.keyboard.press('d');
  await page.getByRole('combobox', { name: 'Weapon' }).selectOption('portMount');
  await expect(region(page, 'Orders')).toContainText('out of reach');
  await page.getByRole('combobox', { name: 'Weapon' }).selectOption('');
  await page.getByRole('combobox', { name: /Aim at/ }).selectOption({ index: 1 });
  await expect(region(page, 'Track readout')).toContainText('Revealed');
  await button(page, 'Keep in arc').click();
  await button(page, 'Destroy').click();
  await hurryTo(
    page,
    page
      .getByRole('log')
      .getByText(/Firing the Lance rack/)
      .first(),
  );
  await expect(region(page, 'Orders')).toContainText(/Hit chance \d+%/);
  await page.getByRole('combobox', { name: /Aim at/ }).selectOption({ index: 0 });
  await hurryTo(page, debrief(page));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First Blood');
  expect(inNode('replay', await download(page, 'Download the recording'))).toMatchObject({
    verified: true,
    hash: await shownHash(page),
  });
  await expect(region(page, 'Shots')).toContainText(/Lance rack at .* shown \d+%/);
});

test('a liar sees her limits, is warned before she breaks one, and gets across with a tender', async ({
  page,
  site,
}) => {
  await playExample(page, site, 'running-hot');
  await page.keyboard.press('m');
  await button(page, 'Rock').click();
  await expect(region(page, 'Disguise')).toContainText(
    /Time left: 0[45]:\d\d.*among chunks.*May see through it: nobody that we know of/,
  );
  await button(page, 'Come left').click();
  await expect(page.getByRole('alert')).toContainText(
    'The ship is too bright for the disguise. Anyone who is tracking the ship will see through it.',
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await hurryTo(page, page.getByRole('log').getByText(/Hull match/));
  await button(page, '1×').click();
  await page.keyboard.press('q');
  await expect(page.getByRole('alert')).toContainText('The heat tender does not fit the disguise');
  await confirmWarning(page);
  await hurryTo(page, debrief(page));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Just a Rock');
});

test('an order that breaks the disguise goes out once it is confirmed', async ({ page, site }) => {
  await playExample(page, site, 'running-hot');
  await page.keyboard.press('m');
  await button(page, 'Rock').click();
  await expect(region(page, 'Disguise')).toContainText('Passing as');
  await button(page, 'Come left').click();
  await confirmWarning(page);
  await expect(region(page, 'Disguise')).toContainText(/Plume\s*too high/);
});

test('the Disguise button also offers to drop the disguise', async ({ page, site }) => {
  await playExample(page, site, 'running-hot');
  await button(page, 'Disguise').click();
  await button(page, 'Rock').click();
  await expect(region(page, 'Disguise')).toContainText('Passing as');
  await button(page, 'Disguise').click();
  await button(page, 'Drop the disguise').click();
  await confirmWarning(page);
  await expect(region(page, 'Disguise')).toBeHidden();
});

test('the track list cuts no word of a long name', async ({ page, site }) => {
  const name = 'NO FORWARDING ADDRESS';
  await site.brief({
    meta: { theatre: 'space' },
    ownship: { design: 'corvette', faction: 'watch' },
    contacts: [
      {
        id: 'friend',
        name,
        domain: 'ship',
        design: 'scout',
        faction: 'watch',
        truth: { allegiance: 'friendly', type: 'scout' },
        pos: { x: 0, y: 10 },
        course: 0,
        speed: 0,
        doctrine: 'steady',
      },
    ],
  });
  await takeCommand(page);
  const label = region(page, 'Track list').getByText(name);
  const hiddenPx = await label.evaluate(({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
    Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight),
  );
  // The tails of letters reach a little below a tight line.
  expect(hiddenPx).toBeLessThan(4);
});

test('a consort is sent to a place on the scope, and says what she sees', async ({ page, site }) => {
  await playExample(page, site, 'second-aspect');
  await expect(row(page, 2)).toBeVisible();
  await button(page, 'Fit').click();
  await page.getByRole('row', { name: /PLOVER/ }).click();
  await button(page, 'Station').click();
  const { width, height } = await page.locator('canvas').boundingBox();
  await page.locator('canvas').click({ position: { x: 0.9 * width, y: height / 2 - 0.06 * width } });
  await hurryTo(page, page.getByRole('log').getByText(/We have her quarter/));
  await expect(page.getByRole('row', { name: /SLOW MARCH|hauler|ship/ })).not.toHaveClass(/hostile/);
});

test('the difficulty and a lie about one item are chosen by pointer, and the game repeats with both', async ({
  page,
  site,
}) => {
  const file = await site.brief({
    meta: { theatre: 'space', durationLimit: 20 },
    ownship: { design: 'duellist' },
  });
  await page.getByRole('radio', { name: 'Hard' }).check();
  await takeCommand(page);
  await page.keyboard.press('m');
  await page.getByRole('combobox', { name: 'Item to lie about' }).selectOption('director');
  await page.getByRole('combobox', { name: 'Gear that it passes for' }).selectOption('marrowRadar');
  await button(page, '.*[Hh]auler').first().click();
  await hurryTo(page, debrief(page));

  const orders = await downloadOrders(page);
  expect(readFileSync(orders, 'utf8')).toMatch(/"item": ?"director",\s*"as": ?"marrowRadar"/);
  expect(runInNode(file, '--difficulty', 'hard', '--script', orders).hash).toBe(await shownHash(page));
  expect(inNode('replay', await download(page, 'Download the recording')).difficulty).toBe('hard');
});
