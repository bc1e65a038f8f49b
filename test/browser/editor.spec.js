import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { contact, node, scene } from '../support/scene.js';
import { add, downloaded, drag, field, group, onMap, open, problems, text } from './editing.js';
import { button, expectAccessible, region, row, takeCommand, test } from './fixtures.js';
import { host, launch } from './serve.js';

test('a mission is made from nothing, mended, playtested, and opened by its link in a fresh profile', async ({
  page,
  site,
  browser,
}) => {
  const form = region(page, 'Form');
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Make a mission' }).click();
  await group(page, 'sea').getByRole('button', { name: 'Start from nothing' }).click();
  await field(form, 'title').fill('The Dhow');

  await button(page, 'Contact').click();
  await page.mouse.click(...(await onMap(page, 8, 8)));
  await field(form, 'id').fill('dhow');
  await field(form, 'name').click();
  await field(group(form, 'truth'), 'allegiance').selectOption('hostile');
  await field(group(form, 'truth'), 'type').fill('gunboat');
  await add(form, 'dhow', 'deception');
  await add(form, 'deception', 'profile');
  await field(form, 'profile').fill('trawler');
  await button(page, 'Waypoint').click();
  await page.mouse.click(...(await onMap(page, 2, 8)));
  await expect(field(form, 'kind')).toHaveValue('patrol');

  await field(form, 'New').selectOption('Objective');
  await field(form, 'type').selectOption('protect');
  await field(form, 'contactId').selectOption('ownship');
  await field(form, 'New').selectOption({ index: 2 });
  await add(form, 'trigger', 'contactSelected');
  await field(form, 'text').fill('That is a gunboat.');
  await expect(problems(page)).toContainText('truthLeak');
  await button(page, 'Playtest').click();
  await expect(page.getByRole('alert')).toContainText('cannot be played until');
  await expectAccessible(page);
  await field(form, 'text').fill('I do not like her.');
  await expect(problems(page)).toContainText('No problems');

  await button(page, 'Playtest').click();
  await expect(region(page, 'Inspector')).toContainText('Needs { "contactSelected": "dhow" }');
  await button(page, 'Tracks').click();
  await row(page, 1).click();
  await button(page, 'Crew').click();
  await expect(page.getByRole('log')).toContainText('I do not like her.');
  await expectAccessible(page);

  // The order to select her is played again, so the changed line is spoken.
  await button(page, 'node1').click();
  await text(page).getByText('"I do not like her."').click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type(' Sink her.');
  await expect(page.getByRole('log')).toContainText('I do not like her. Sink her.');
  await expect(text(page)).toBeFocused();

  await page.reload();
  await button(page, 'Share').click();
  await expect(field(page, 'Link')).toHaveValue(/#mission=/);
  const link = await field(page, 'Link').inputValue();
  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(stranger.getByRole('heading', { name: 'The Dhow' })).toBeVisible();
  await takeCommand(stranger);
  await row(stranger, 1).click();
  await expect(stranger.getByRole('log')).toContainText('Sink her.');
  await stranger.goto(link.slice(0, -20));
  await expect(stranger.getByRole('alert')).toContainText('cut short or damaged');
  await stranger.close();
});

test('half-typed JSON keeps the map and survives a reload, and completion and undo span text and map', async ({
  page,
  site,
}) => {
  const original = JSON.stringify(scene({ contacts: [contact('a')] }), null, 2);
  await open(page, site, original);
  await drag(page, [0, 10], [5, 10]);
  await text(page).getByText('"KESTREL"').click();
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.type('"answersH');
  await page.getByRole('listbox').getByRole('option', { name: 'answersHail' }).click();
  await expect(page.getByText('as it last parsed')).toBeVisible();
  await expect(field(region(page, 'Form'), 'name')).toHaveValue('KESTREL');
  await drag(page, [5, 10], [9, 9]);
  await expect(page.getByRole('alert')).toContainText('syntax error');
  const broken = original
    .replace('"x": 0', '"x": 5')
    .replace('"KESTREL",', '"KESTREL",\n      "answersHail": ');
  expect(await downloaded(page)).toBe(broken);

  for (let step = 0; step < 12; step++) await page.keyboard.press('Control+z');
  expect(await downloaded(page)).toBe(original);
  for (let step = 0; step < 12; step++) await page.keyboard.press('Control+Shift+z');
  await page.reload();
  expect(await downloaded(page)).toBe(broken);
});

test('a mistake is marked with nothing that the page’s policy blocks, and its theatre is known all the same', async ({
  page,
  site,
}) => {
  const blocked = [];
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && blocked.push(message.text()),
  );
  await open(page, site, readFileSync('starters/space.jsonc', 'utf8').replace('"tight"', '"tihgt"'));
  await expect(page.locator('.cm-lintRange-error')).toHaveCSS('text-decoration-style', 'wavy');
  await expect(page.locator('.cm-lint-marker-error')).toBeVisible();
  await button(page, 'Contact').click();
  await page.mouse.click(...(await onMap(page, 8, 8)));
  await expect(field(region(page, 'Form'), 'domain')).toHaveValue('ship');
  expect(blocked).toEqual([]);
});

test('the explorer marks an unreached node, and a witness opens in the debrief', async ({ page, site }) => {
  const nodes = [
    node('far', {
      trigger: { ownshipWithin: { pos: { x: 90, y: 0 }, nm: 1 } },
      effects: [{ endMission: 'over' }],
    }),
  ];
  await open(page, site, JSON.stringify(scene({ meta: { durationLimit: 60 }, nodes }), null, 2));
  await button(page, 'Story').click();
  await expect(button(page, 'node far')).toHaveAccessibleName('node far, leads to outcome over');
  await button(page, 'Explore').click();
  await button(page, 'Run the explorer').click();
  await problems(page)
    .getByRole('button', { name: /"far" was not reached/ })
    .click();
  await expect(page.locator('.cm-lintRange', { hasText: '"far"' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Watch over').click();
  await expect(page.getByRole('dialog').locator('.rating b')).toHaveText('C');

  await page.keyboard.press('Escape');
  await button(page, 'End the playtest').click();
  await field(region(page, 'Form'), 'x').fill('0');
  await expect(problems(page)).not.toContainText('was not reached');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('"far" was not reached');
});

test('horizon edit saves to its file byte for byte, and notices a change on disk', async ({ page }, info) => {
  const original =
    `\uFEFF// Mine.\n${JSON.stringify(scene({ contacts: [contact('a')] }), null, '\t')}\n`.replaceAll(
      '\n',
      '\r\n',
    );
  const file = info.outputPath('scene.json');
  writeFileSync(file, original);
  const onDisk = () => readFileSync(file, 'utf8');
  const { url, stop } = await launch('edit', file);
  await page.goto(url);
  await expect(problems(page)).not.toContainText('Checking');
  await drag(page, [0, 10], [5, 10]);
  await page.keyboard.press('Control+s');
  await expect.poll(onDisk).toBe(original.replace('"x": 0', '"x": 5'));

  writeFileSync(file, original.replace('KESTREL', 'OSPREY'));
  await expect(text(page)).toContainText('OSPREY');
  await drag(page, [0, 10], [-5, 10]);
  writeFileSync(file, original);
  await page.reload();
  await button(page, 'Save$').click();
  await expect(page.getByRole('alert')).toContainText('has changed on disk');
  expect(onDisk()).toBe(original);
  await button(page, 'Save mine over it').click();
  await expect.poll(onDisk).toBe(original.replace('KESTREL', 'OSPREY').replace('"x": 0', '"x": -5'));
  stop();
});

test('horizon site gives a site that plays', async ({ page }, info) => {
  execFileSync(process.execPath, [
    'dist/cli.js',
    'site',
    'examples/first-blood.json',
    '--out',
    info.outputPath('site'),
  ]);
  const { url, stop } = await host(info.outputPath('site'));
  await page.goto(url);
  await expect(page.locator('.missions a')).toHaveText([/First Blood/]);
  await page.getByRole('link', { name: 'Begin' }).click();
  await takeCommand(page);
  stop();
});

test('of two contacts with one id, only the selected one is renamed', async ({ page, site }) => {
  await open(page, site, JSON.stringify(scene({ contacts: [contact('a'), contact('a')] }), null, 2));
  const form = region(page, 'Form');
  await field(form, 'Selected').selectOption('["contacts",1]');
  await expect(form.getByRole('button', { name: 'Delete a' })).toBeVisible();
  await field(form, 'id').fill('b');
  await field(form, 'name').click();
  expect(JSON.parse(await downloaded(page)).contacts.map(({ id }) => id)).toEqual(['a', 'b']);
});

test('a raid is built from a template, a group and an event, and the inspector follows it', async ({
  page,
  site,
}) => {
  const form = region(page, 'Form');
  await page.goto(`${site.url}?edit`);
  await group(page, 'ocean').getByRole('button', { name: 'Start from nothing' }).click();
  await field(form, 'New').selectOption('Template of a contact');
  await field(form, 'id').fill('jet');
  await field(form, 'domain').selectOption('air');
  await add(form, 'jet', 'alt');
  await button(page, 'Contact').click();
  await page.mouse.click(...(await onMap(page, -8, 8)));
  await button(page, 'Place a contact like it').click();

  await field(form, 'New').selectOption('Group of contacts');
  await button(page, 'Add to group1').click();
  await field(form, 'New').selectOption('Event');
  await add(form, 'trigger', 'groupGone');
  await field(form, 'Selected').selectOption({ label: 'group1' });
  await field(form, 'id').fill('raid');
  expect(JSON.parse(await downloaded(page))).toMatchObject({
    contacts: [{ like: 'jet' }, { like: 'jet' }],
    groups: { raid: ['jet1', 'jet2'] },
    events: [{ trigger: { groupGone: { id: 'raid' } } }],
  });

  await button(page, 'Playtest').click();
  await expect(region(page, 'Inspector')).toContainText('Event event1 Needs { "groupGone"');
});
