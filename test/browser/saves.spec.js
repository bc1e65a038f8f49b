import { expect } from '@playwright/test';
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { contact, node, outcome, scene } from '../support/scene.js';
import {
  button,
  download,
  downloadOrders,
  expectAccessible,
  hurryTo,
  inNode,
  region,
  row,
  runInNode,
  selectRow,
  shownHash,
  takeCommand,
  test,
} from './fixtures.js';

const FIELDS = {
  meta: { durationLimit: 90 },
  ownship: { speed: 10 },
  contacts: [contact('a', { name: '<img src=x>' })],
  nodes: [
    node('ask', {
      text: 'Well?',
      trigger: { timeAfter: 20 },
      focus: ['a'],
      options: [{ id: 'y', text: 'Yes.' }],
    }),
  ],
  outcomes: [outcome('over', 'B', { always: true })],
};

const clock = (page) => page.getByRole('timer').locator('b');
const games = (page) => page.getByRole('table', { name: 'Your games' }).getByRole('row');
const saved = (page) => page.waitForURL(/game=/);

async function finish(page) {
  await hurryTo(page, button(page, '1 Yes'));
  await button(page, '1 Yes').click();
  await hurryTo(page, page.getByText(/: debrief/));
}

async function pick(page, site, buffer) {
  await page.goto(site.url);
  await page
    .getByLabel('Open a recording')
    .setInputFiles({ name: 'game.horizon', mimeType: 'application/octet-stream', buffer });
}

test('a reload loses nothing, even in the middle of a choice, and the game ends on the hash of an unbroken one', async ({
  page,
  site,
}) => {
  const file = await site.play(FIELDS);
  await saved(page);
  // These come between two saves.
  await selectRow(page, 1);
  await page.keyboard.press('i');
  await expect(region(page, 'Track readout')).toContainText('IFF');
  await page.reload();
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(region(page, 'Track readout')).toContainText('IFF');

  await hurryTo(page, button(page, '1 Yes'));
  await page.goto(site.url);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Continue Scene' }).click();
  await expect(clock(page)).toHaveText('00:20');
  await expect(page.getByRole('log')).toContainText('TRACK 0001');
  await finish(page);
  expect(await shownHash(page)).toBe(runInNode(file, '--script', await downloadOrders(page)).hash);
});

test('a look from a second tab makes no copy, and two tabs that both play each keep their own', async ({
  page,
  context,
  site,
}) => {
  await site.play(FIELDS);
  await hurryTo(page, button(page, '1 Yes'));
  await button(page, 'Pause').click();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(row(other, 1)).toBeVisible();
  await page.bringToFront();
  await finish(page);
  expect(page.url()).toBe(other.url());
  await page.goto(site.url);
  await expect(games(page)).toHaveText([/B · over/]);

  await other.bringToFront();
  await selectRow(other, 1);
  await expect(other.getByText('now saved as a copy')).toBeVisible();
  await page.reload();
  await expect(games(page)).toHaveText([/older copy.*Under way/, /B · over/]);
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
});

test('a reload at once comes back to the game, and a later one to its zoom', async ({ page, site }) => {
  /** The scope is a canvas, so its range is read from what the page notes as it closes. */
  async function rangeOnReloadNm() {
    await page.reload();
    await expect(button(page, '1 Yes')).toBeVisible();
    const id = new URL(page.url()).searchParams.get('game');
    return page.evaluate((key) => JSON.parse(localStorage.getItem(key))[0], `horizon-command.zoom.${id}`);
  }
  await site.play(FIELDS);
  await page.reload();
  await hurryTo(page, button(page, '1 Yes'));
  const fittedNm = await rangeOnReloadNm();
  await button(page, 'Zoom out').click();
  const zoomedNm = await rangeOnReloadNm();
  expect(zoomedNm).toBeGreaterThan(fittedNm);
  expect(await rangeOnReloadNm()).toBe(zoomedNm);
});

test('a key that is moved in one tab stays moved when another tab moves one', async ({
  page,
  context,
  site,
}) => {
  const binding = (tab, label) => tab.locator('.binding').filter({ hasText: label });
  await site.play({ contacts: [contact('a')] });
  const other = await context.newPage();
  await other.goto(page.url());
  for (const [tab, label, key] of [
    [page, 'IFF', 'y'],
    [other, 'ESM', 'o'],
  ]) {
    await tab.bringToFront();
    await button(tab, 'Settings').click();
    await binding(tab, label).click();
    await tab.keyboard.press(key);
  }
  await page.reload();
  await button(page, 'Settings').click();
  await expect(binding(page, 'IFF')).toHaveText(/Y/);
  await expect(binding(page, 'ESM')).toHaveText(/O/);
});

test('a copy of a shipped mission is played again as itself, and its command repeats it', async ({
  page,
  site,
}, info) => {
  const meta = { id: '01-strait-transit', title: 'My Copy', durationLimit: 30 };
  const deals = [{ id: 'first' }, { id: 'second', weight: 1000, contacts: { a: { speed: 9 } } }];
  const buffer = Buffer.from(JSON.stringify(scene({ ...FIELDS, meta, deals })));
  await page.goto(site.url);
  await page.getByLabel('Open a recording').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
  await takeCommand(page);
  await finish(page);
  const hash = await shownHash(page);
  await page.reload();
  expect(await shownHash(page)).toBe(hash);
  const cwd = dirname(info.outputPath('any'));
  for (const name of ['Download your orders', 'Download the mission']) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    await file.saveAs(join(cwd, file.suggestedFilename()));
  }
  const command = (await page.locator('.colophon pre').innerText()).replace('horizon', 'node "$CLI"');
  const env = { ...process.env, CLI: resolve('dist/cli.js') };
  expect(JSON.parse(execSync(`${command} --json`, { cwd, env }))).toMatchObject({ hash, deal: 'first' });

  await expect(page.getByRole('link', { name: /^Next/ })).toHaveCount(0);
  for (const name of ['Play again', 'Retry the same game']) {
    await page.getByRole('link', { name }).click();
    await expect(button(page, 'Take command')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('My Copy');
    await page.goBack();
  }
});

test('a timed-out decision is taken over with its question open, and Back returns to the debrief', async ({
  page,
  site,
}) => {
  const nodes = [{ ...FIELDS.nodes[0], timeoutSeconds: 2, defaultOption: 'y' }];
  await site.play({ ...FIELDS, meta: { durationLimit: 25 }, nodes });
  await button(page, '64×').click();
  await region(page, 'Decisions').getByRole('button').click();
  await button(page, 'Take command from here').dblclick();
  await expect(button(page, '1 Yes')).toBeVisible();
  await page.goBack();
  await expect(region(page, 'Decisions')).toContainText('timed out');
  await page.getByRole('link', { name: 'Missions' }).click();
  await expect(games(page)).toHaveText([/practice/, /B · over/]);
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
});

test('the menu says that storage is not persistent, and its backup opens in another browser', async ({
  page,
  browser,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.setItem('asked', 'yes');
      return false;
    };
  });
  await site.play(FIELDS);
  expect(await page.evaluate(() => sessionStorage.getItem('asked'))).toBe('yes');
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /^(Continue Scene|Next mission)$/ })).toHaveCount(2);
  await expect(page.getByText('has not agreed to keep')).toBeVisible();
  const backup = await download(page, 'Export a backup');

  const other = await browser.newPage();
  await other.goto(site.url);
  await other.getByLabel('Open a recording').setInputFiles([backup, 'test/recording/version-1.horizon']);
  await expect(other.getByText('Added 1 game.')).toHaveCount(2);
  await other.getByRole('link', { name: 'Continue Scene' }).click();
  await expect(clock(other)).toBeVisible();
  await other.close();
});

test('a finished game is reviewed without its mission, branched as practice, and deleted', async ({
  page,
  site,
}) => {
  const file = await site.play({
    ...FIELDS,
    outcomes: [outcome('fast', 'S', { contactSelected: 'a' }), ...FIELDS.outcomes],
  });
  await finish(page);
  const text = readFileSync(file);
  rmSync(file);
  await page.reload();
  await expect(region(page, 'Contacts')).toContainText('<img src=x>');
  await expectAccessible(page);
  await region(page, 'Decisions').getByRole('button', { name: '00:20' }).click();
  await expect(region(page, 'Replay').getByRole('timer')).toHaveText('00:20');
  await page.getByRole('slider', { name: 'Time' }).fill('0');
  await button(page, 'Play at 64×').click();
  await expect(button(page, 'Take command from here')).toHaveAccessibleName(/This is the end/);
  await page.getByRole('slider', { name: 'Time' }).fill('12');
  await button(page, 'Take command from here').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('practice');
  await expect(clock(page)).toHaveText('00:12');
  await selectRow(page, 1);
  await finish(page);
  await expect(page.locator('.rating b')).toHaveText('S');

  site.add('scene.json', text);
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /^Scene/ })).toContainText('Best rating B');
  await expect(games(page)).toHaveText([/practice.*S · fast/, /B · over/]);
  await button(page, 'Delete').first().dblclick();
  await page.reload();
  await expect(games(page)).toHaveCount(2);
  await button(page, 'Delete').first().click();
  await button(page, 'Delete for good').click();
  await expect(games(page)).toHaveText([/B · over/]);
});

test('a file from the command line opens by drop, and a bad one changes nothing', async ({ page, site }) => {
  const bytes = readFileSync('test/recording/version-1.horizon');
  await pick(page, site, bytes.subarray(0, 2000));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goBack();
  await expect(page.getByRole('link', { name: /Strait/ })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], 'game.json'));
      return transfer;
    },
    [...bytes],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(region(page, 'Contacts')).toContainText('(untrue)');
  expect(readFileSync(await download(page, 'Tacview: your belief'), 'utf8')).toContain('FileVersion=2.2');
  await saved(page);
  await page.goto(site.url);
  await expect(games(page)).toHaveText([/from a file/]);
  await expect(page.getByText('Best rating')).toHaveCount(0);
});

test('a game that now plays differently says from when, and can be gone on with or reviewed', async ({
  page,
  site,
}, info) => {
  const path = info.outputPath('game.horizon');
  runInNode(await site.brief({ ...FIELDS, nodes: [] }), '--seconds', '45', '--record', path);
  const recording = JSON.parse(gunzipSync(readFileSync(path)));
  recording.checkpoints[2][1] = 'different';
  for (const [choice, shown] of [
    ['Go on from 00:45', '00:45'],
    ['Go back to 00:20', '00:20'],
    ['Review it', '00:45'],
  ]) {
    await pick(page, site, gzipSync(JSON.stringify(recording)));
    await expect(page.getByRole('alert')).toContainText('the same until 00:20, and differently by 00:30');
    await button(page, choice).click();
    await expect(page.getByRole('timer')).toContainText(shown);
  }
});

test('with storage full, the player is told, plays on, and can download the game', async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.url);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
  await site.play(FIELDS);
  await expect(page.getByRole('alert')).toContainText(/not being saved.*storage is full/);
  await hurryTo(page, button(page, '1 Yes'));
  expect(inNode('replay', await download(page, 'Download it'))).toMatchObject({ verified: true, time: 20 });
  await finish(page);
  await button(page, 'Retry the same game').click();
  await takeCommand(page);
});
