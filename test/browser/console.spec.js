import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { contact, hostile, node, outcome, scene } from '../support/scene.js';
import {
  button,
  download,
  downloadOrders,
  inNode,
  region,
  row,
  runInNode,
  selectRow,
  shownHash,
  takeCommand,
  test,
} from './fixtures.js';

const ending = node('ending', {
  text: 'Shall we go home?',
  trigger: { timeAfter: 1 },
  options: [{ id: 'home', text: 'Go home.', effects: [{ endMission: 'over' }] }],
});

/** An offset from the middle of the scope, in pixels. */
async function onScope(page, dx, dy) {
  const { width, height } = await page.locator('canvas').boundingBox();
  return { position: { x: width / 2 + dx, y: height / 2 + dy } };
}

/** The scope opens with a quarter to spare beyond the farthest track. */
async function fittedPx(page) {
  const { width, height } = await page.locator('canvas').boundingBox();
  return Math.min(width, height) / 2 / 1.25;
}

test('twenty drawn frames leave the hash unchanged', async ({ page, site }) => {
  const file = await site.play({
    contacts: [contact('a', { speed: 20, behavior: { kind: 'cruise' } })],
    nodes: [ending],
  });
  await expect(page.getByText('Waiting for your answer')).toBeVisible();
  const pictures = await page.locator('canvas').evaluate(async (canvas) => {
    const drawn = new Set();
    while (drawn.size < 20) {
      await new Promise(requestAnimationFrame);
      drawn.add(canvas.toDataURL());
    }
    return drawn.size;
  });
  expect(pictures).toBe(20);
  await page.getByRole('button', { name: /Go home/ }).click();

  const script = site.add(
    'home.script.json',
    '[{ "whenNodeActive": "ending", "intent": "dialogue:choose", "payload": { "optionId": "home" } }]',
  );
  expect(await shownHash(page)).toBe(runInNode(file, '--script', script).hash);
});

test('a click selects, the wheel zooms, Tab cycles once round, and Escape deselects', async ({
  page,
  site,
}) => {
  await site.play({ contacts: [contact('north'), contact('east', { pos: { x: 10, y: 0 } })] });
  await expect(row(page, 2)).toBeVisible();
  const [scope, reachPx] = [page.locator('canvas'), await fittedPx(page)];
  await scope.click(await onScope(page, reachPx, 0));
  await expect(row(page, 2)).toHaveAttribute('aria-current', 'true');

  await page.mouse.wheel(0, 400);
  await expect(async () => {
    await scope.click(await onScope(page, 0, -reachPx / 2));
    await expect(row(page, 1)).toHaveAttribute('aria-current', 'true', { timeout: 500 });
  }).toPass();

  await page.keyboard.press('Escape');
  await expect(row(page, 1)).toHaveAttribute('aria-current', 'false');
  for (const number of [1, 2]) {
    await page.keyboard.press('Tab');
    await expect(row(page, number)).toHaveAttribute('aria-current', 'true');
  }
  await page.keyboard.press('Tab');
  await expect(scope).not.toBeFocused();
});

test('C and a click plots a course, and a shift-click adds a leg', async ({ page, site }) => {
  await site.play({ contacts: [contact('north')], nodes: [ending] });
  await expect(page.getByText('Waiting for your answer')).toBeVisible();
  const reachPx = await fittedPx(page);
  await page.keyboard.press('c');
  await page.locator('canvas').click(await onScope(page, -reachPx, 0));
  await page.locator('canvas').click({ ...(await onScope(page, 0, reachPx / 2)), modifiers: ['Shift'] });
  await page.getByRole('button', { name: /Go home/ }).click();

  const near = (x, y) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  expect(JSON.parse(readFileSync(await downloadOrders(page), 'utf8')).slice(0, 2)).toMatchObject([
    { intent: 'order:setCourse', payload: { waypoint: near(-10, 0), append: false } },
    { intent: 'order:setCourse', payload: { waypoint: near(0, -5), append: true } },
  ]);
});

test('an order given while paused waits, and goes out when the clock runs', async ({ page, site }) => {
  await site.play({ contacts: [contact('a')] });
  await selectRow(page, 1);
  await page.keyboard.press(' ');
  await page.keyboard.press('i');
  await expect(button(page, '1 waiting')).toContainText('IFF TRACK 0001');
  await page.keyboard.press('2');
  await expect(button(page, '4×')).toHaveAttribute('aria-pressed', 'true');
  await expect(region(page, 'Track readout')).toContainText('friendly');
});

test('a choice drops the clock to 1×, and a digit answers it', async ({ page, site }) => {
  const options = [
    { id: 'port', text: 'Go left.' },
    { id: 'starboard', text: 'Go right.' },
  ];
  await site.play({
    nodes: [node('ask', { trigger: { timeAfter: 60 }, options, timeoutSeconds: 600, defaultOption: 'port' })],
  });
  await page.keyboard.press('4');
  await expect(page.getByRole('group', { name: 'Decision' })).toContainText('Go left. (default)');
  await expect(button(page, '1×')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('timer')).toContainText(/01:0[2-9]/);
  await page.keyboard.press('2');
  await expect(page.getByRole('log')).toContainText('Captain Go right.');
});

test('a refusal is explained with tips on or off, and the setting is remembered', async ({ page, site }) => {
  await site.play({ contacts: [hostile('a')] });
  await selectRow(page, 1);
  await button(page, 'Engage').hover();
  await expect(page.getByRole('tooltip')).toContainText('WEAPONS TIGHT');

  await button(page, 'Tips').click();
  await page.goto(`${site.url}?mission=scene&seed=1`);
  await takeCommand(page);
  await selectRow(page, 1);
  await button(page, 'Engage').hover();
  await expect(button(page, 'Engage')).toHaveAttribute('title', /WEAPONS TIGHT/);
  await expect(button(page, 'Engage')).toHaveAccessibleName(/WEAPONS TIGHT/);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
});

test('damage shows on the ship, and a click starts the repair', async ({ page, site }) => {
  await site.play({ ownship: { integrity: { spy: 70 } } });
  await button(page, 'Repair SPY radar').click();
  await expect(page.getByRole('log')).toContainText('SPY radar is repaired');
});

test('a file dropped into the folder is in the menu, and a faulty one says what is wrong', async ({
  page,
  site,
}) => {
  site.add('dropped.json', JSON.stringify(scene({ meta: { id: 'dropped', title: 'Dropped In' } })));
  site.add('faulty.json', JSON.stringify(scene({ meta: { initialRoe: 'tihgt' } })));
  await page.goto(site.url);
  await expect(page.getByText(/faulty\.json:1:\d+: .*"tight"/)).toBeVisible();
  await page.getByRole('link', { name: /Dropped In/ }).click();
  await expect(page.getByRole('heading', { name: 'Dropped In' })).toBeVisible();

  await page.goto(`${site.url}?mission=absent`);
  await expect(page.getByRole('alert')).toContainText('There is no mission “absent”');
});

test('markup in any of a mission’s text is shown as text', async ({ page, site }) => {
  const markup = (where) => `<img src="${where}" onerror="throw 1">`;
  const prose = (where) =>
    `${markup(where)} ![picture](https://example.invalid/a.png) [link](javascript:alert(1))`;
  await site.brief({
    meta: { title: markup('title'), subtitle: markup('subtitle'), briefing: prose('briefing') },
    ownship: { name: markup('ship') },
    areas: [{ id: 'zone', kind: 'zone', label: markup('area'), pos: { x: 0, y: 0 }, nm: 1 }],
    contacts: [
      contact('a', {
        name: markup('name'),
        truth: { allegiance: 'neutral', type: markup('type') },
        pos: { x: 0, y: 1 },
      }),
    ],
    speakers: { xo: { name: markup('speaker'), role: markup('role'), color: markup('colour') } },
    nodes: [
      {
        ...ending,
        text: markup('line'),
        options: [
          { id: 'never', text: 'Never.', requires: { timeAfter: 999 }, unavailable: markup('reason') },
          { id: 'home', text: markup('option'), effects: [{ endMission: 'over' }] },
        ],
      },
    ],
    objectives: [{ id: 'live', type: 'survive', text: markup('objective') }],
    outcomes: [
      { ...outcome('over', 'C', { always: true }), title: markup('outcome'), debrief: prose('debrief') },
    ],
  });
  const expectText = async (...places) => {
    for (const where of places) await expect(page.locator('body')).toContainText(markup(where));
    await expect(page.locator('img, [href^="javascript"]')).toHaveCount(0);
  };
  await expectText('title', 'subtitle', 'briefing', 'objective');
  await takeCommand(page);
  await selectRow(page, 1);
  await expectText('ship', 'name', 'type', 'speaker', 'role', 'line', 'option', 'reason', 'objective');
  await page.getByRole('button', { name: /src="option"/ }).click();
  await expectText('outcome', 'debrief', 'name', 'line', 'option');
  await page.goto(site.url);
  await expectText('title', 'subtitle', 'outcome');
});

test('a mission of your own is opened by the picker, and a faulty one gives the validator’s words', async ({
  page,
  site,
}) => {
  const pick = async (mission) => {
    await page.goto(site.url);
    await page.getByLabel('Open a recording').setInputFiles({
      name: 'mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\uFEFF${JSON.stringify(mission)}`),
    });
  };
  await pick(scene({ meta: { initialRoe: 'tihgt' } }));
  await expect(page.getByRole('alert')).toContainText(/mine\.json:1:\d+: .*"tight"/);
  await pick(scene({ contacts: [contact('a')] }));
  await takeCommand(page);
  await expect(row(page, 1)).toBeVisible();
});

test('a crash in the worker shows a message, and offers the recording', async ({ page, site }) => {
  await site.play({ contacts: [contact('a')] });
  await selectRow(page, 1);
  await page
    .workers()
    .find((worker) => worker.url().includes('assets/'))
    .evaluate(() => {
      const { min } = Math;
      Math.min = () => {
        Math.min = min;
        throw new Error('Gremlins.');
      };
    });
  await expect(page.getByRole('alert')).toContainText('Gremlins.');
  expect(inNode('replay', await download(page, 'Download the recording'))).toMatchObject({ verified: true });
});

test('Skip stops at the next thing that happens, and a hidden tab stays paused on its return', async ({
  page,
  site,
}) => {
  await site.play({ nodes: [node('late', { text: 'At last.', trigger: { timeAfter: 600 } })] });
  await page.keyboard.press('n');
  await expect(page.getByRole('log')).toContainText('At last.');
  await expect(button(page, '1×')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('timer')).toContainText(/^10:[0-2]/);
  await page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
  });
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
});

test('the list scrolls to a track that the crew speaks of', async ({ page, site }) => {
  await site.play({
    contacts: Array.from({ length: 35 }, (_, index) => contact(`c${index}`, { pos: { x: index / 2, y: 8 } })),
    nodes: [{ ...ending, trigger: { timeAfter: 3 }, focus: ['c34'] }],
  });
  await page.mouse.move(700, 5);
  await expect(row(page, 35)).not.toBeInViewport();
  await expect(row(page, 35)).toBeInViewport({ timeout: 15_000 });
});
