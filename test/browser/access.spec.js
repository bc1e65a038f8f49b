// The whole game with one kind of input, and the settings that make it legible.
import { expect } from '@playwright/test';
import { contact, hostile, node, outcome } from '../support/scene.js';
import { button, expectAccessible, region, row, selectRow, test } from './fixtures.js';

/** Winning takes an answer, a plotted course, the ladder, a declaration and a kill. */
const SORTIE = {
  meta: { initialRoe: 'selfDefense', durationLimit: 7200 },
  ownship: { speed: 30, sensors: { visualRange: 1 } },
  contacts: [
    contact('friend', { pos: { x: 0, y: -8 } }),
    hostile('foe', { pos: { x: 6, y: 0 }, sensor: { emitting: true } }),
  ],
  nodes: [
    node('ask', {
      text: 'Weapons free?',
      options: [
        { id: 'no', text: 'Not yet.' },
        { id: 'yes', text: 'Free them.', effects: [{ setRoe: { level: 'free' } }] },
      ],
      trigger: { timeAfter: 1 },
    }),
  ],
  objectives: [
    { id: 'kill', type: 'destroy', text: 'Sink the gunboat', params: { contactId: 'foe' } },
    { id: 'home', type: 'reach', text: 'Get home', params: { pos: { x: -5, y: 0 }, nm: 3 } },
  ],
  outcomes: [
    outcome('won', 'A', { all: ['kill', 'home'].map((flag) => ({ flag, is: 'complete' })) }),
    outcome('over', 'F', { always: true }),
  ],
};

const until = (act, goal) =>
  expect(async () => {
    if (!(await goal.isVisible())) await act();
    await expect(goal).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [100], timeout: 90_000 });

async function expectWin(page, hurry) {
  await until(hurry, page.locator('.rating b'));
  await expect(page.locator('.rating b')).toHaveText('A');
  await expectAccessible(page);
}

test('a mission is won by keyboard alone', async ({ page, site }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await site.brief(SORTIE);
  await expect(button(page, 'Take command')).toBeVisible();
  await press('Tab', 'Tab', 'Enter');
  await expect(page.getByText('Waiting for your answer')).toBeVisible();
  await until(() => press('2'), button(page, 'WEAPONS FREE'));
  await press('Tab', 'Tab');
  await expect(row(page, 2)).toHaveAttribute('aria-current', 'true');
  await press('e');
  await until(() => press('3'), button(page, 'Declare$'));
  await press('d');
  await expect(button(page, 'Destroy$')).toBeVisible();
  await press('Shift+F', 'c', ...Array(8).fill('ArrowLeft'), 'Enter');
  await expectWin(page, () => press('4'));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a mission is won by touch alone', async ({ page, site }) => {
    const tap = (name) => button(page, name).tap({ timeout: 2000 });
    await site.brief(SORTIE);
    await button(page, 'Take command').tap();
    await page.getByRole('button', { name: /Free them/ }).tap();
    await expect(button(page, 'WEAPONS FREE')).toBeVisible();
    const { width, height } = await page.locator('canvas').boundingBox();
    const pxPerNm = Math.min(width, height) / 2 / 10;
    const tapScope = (eastNm) =>
      page.locator('canvas').tap({ position: { x: width / 2 + eastNm * pxPerNm, y: height / 2 } });
    await tapScope(6);
    await expect(region(page, 'Track readout')).toContainText('TRACK 0002');
    await tap('Orders');
    await expectAccessible(page);
    await tap('ESM');
    await until(() => tap('16×'), button(page, 'Declare$'));
    for (const name of ['Declare$', 'Destroy$', 'Ship', 'Plot']) await tap(name);
    await tapScope(-6);
    await expectWin(page, () => tap('64×'));
  });

  test('a long press explains a control, and does not press it', async ({ page, site }) => {
    await site.play();
    const { x, y } = await button(page, 'Pause').boundingBox();
    const screen = await page.context().newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await expect(page.getByRole('tooltip')).toContainText('Stops the clock');
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByRole('timer')).toContainText(/00:0[3-9]|00:[1-5]/);
    await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'false');
  });
});

test('settings take effect and are remembered', async ({ page, site }) => {
  const fields = {
    contacts: [contact('a')],
    nodes: [
      node('ask', {
        trigger: { rungDone: { id: 'a', rung: 'iff' } },
        options: [{ id: 'aye', text: 'Aye.' }],
        timeoutSeconds: 9,
        defaultOption: 'aye',
      }),
    ],
  };
  await site.play(fields);
  await button(page, 'Settings').click();
  await page.getByLabel('Text size').selectOption('1.15');
  for (const name of ['High contrast', 'Reduce motion', 'Pause on choices'])
    await page.getByLabel(name).check();
  await page.getByRole('dialog').getByRole('button', { name: /^IFF/ }).click();
  await page.keyboard.press('y');
  await expectAccessible(page);

  await site.play(fields);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('font-size', '18.4px');
  await selectRow(page, 1);
  await page.keyboard.press('y');
  await expect(page.getByRole('group', { name: 'Decision' })).toBeVisible();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
});

test('keys work on a layout with no Latin letters', async ({ page, site }) => {
  await site.play({ contacts: [contact('a')] });
  await selectRow(page, 1);
  await page.locator('canvas').dispatchEvent('keydown', { key: 'ш', code: 'KeyI' });
  await expect(region(page, 'Track readout')).toContainText('friendly');
});

test('with motion reduced, the menu’s sweep stands still', async ({ page, site }) => {
  const moving = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(site.url);
    await expect(page.locator('.emblem')).toBeVisible();
    return page.locator('html').evaluate((root) => root.getAnimations({ subtree: true }).length);
  };
  expect(await moving('no-preference')).toBe(1);
  expect(await moving('reduce')).toBe(0);
});
