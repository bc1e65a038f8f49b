import { expect } from '@playwright/test';
import { readFileSync, rmSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { contact, node, outcome } from '../support/scene.js';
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

test('two tabs on one game each keep their own', async ({ page, context, site }) => {
  await site.play(FIELDS);
  await hurryTo(page, button(page, '1 Yes'));
  await button(page, 'Pause').click();
  await saved(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(row(other, 1)).toBeVisible();
  await page.bringToFront();
  await finish(page);
  expect(page.url()).not.toBe(other.url());
  await page.goto(site.url);
  await expect(games(page)).toHaveText([/B · over/, /Under way/]);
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
  await button(page, 'Delete').first().click();
  await button(page, 'Delete for good').click();
  await expect(games(page)).toHaveText([/B · over/]);
});

test('a file from the command line opens by drop, and a bad one changes nothing', async ({ page, site }) => {
  const bytes = readFileSync('test/recording/version-1.horizon');
  await pick(page, site, bytes.subarray(0, 2000));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /Strait/ })).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], 'game.horizon'));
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
});
