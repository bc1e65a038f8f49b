// Each box, menu, tool and tab of the editor shows the one text, and changes it only when the author means it to.
import { expect } from '@playwright/test';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { packLink, unpackLink } from '../../src/web/share-link.ts';
import { contact, hostile, node, scene } from '../support/scene.js';
import { add, downloaded, drag, field, onMap, open, problems, text } from './editing.js';
import { button, expectAccessible, noteCanvasText, region, test } from './fixtures.js';
import { launch } from './serve.js';

const textOf = (fields) => JSON.stringify(scene(fields), null, 2);
const box = (page, name) => field(region(page, 'Form'), name);
const mission = async (page) => JSON.parse(await downloaded(page));

async function typeAtEnd(page, name, words) {
  await box(page, name).click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(words);
}

test('under horizon edit, the page follows the file, its theatre and its removal', async ({ page }, info) => {
  const [file, theatre] = ['scene.json', 'lake.theatre.json'].map((name) => info.outputPath(name));
  const [original, sea] = [
    textOf({ meta: { theatre: 'lake.theatre.json' } }),
    readFileSync('theatres/sea.json'),
  ];
  writeFileSync(file, original);
  writeFileSync(theatre, sea);
  writeFileSync(info.outputPath('private.theatre.json'), sea);
  const briefingOnDisk = () => JSON.parse(readFileSync(file, 'utf8')).meta.briefing;
  const { url, stop } = await launch('edit', file);
  try {
    await page.goto(url);
    await box(page, 'briefing').click();
    writeFileSync(file, original.replace('Keep watch.', 'Look out.'));
    await expect(page.getByRole('alert')).toContainText('has changed on disk, and has been loaded');
    await page.keyboard.press('Control+z');
    await page.keyboard.type(' Now.');
    await page.keyboard.press('Control+s');
    await expect.poll(briefingOnDisk).toBe('Look out. Now.');
    await expect(box(page, 'briefing')).toBeFocused();

    writeFileSync(theatre, '{');
    await expect(problems(page)).toContainText('lake.theatre.json:1');
    await button(page, 'Share').click();
    await expect(page.getByRole('dialog')).toContainText(
      /holds scene.json and lake.theatre.json.*has errors/,
    );
    await expect(field(page, 'Link')).toHaveValue(/#mission=/);
    const { beside } = await unpackLink((await field(page, 'Link').inputValue()).split('#mission=')[1]);
    expect(beside).toEqual([['lake.theatre.json', '{']]);
    await page.keyboard.press('Escape');

    rmSync(file);
    await expect(page.getByRole('alert')).toContainText('has been moved or deleted');
    await page.reload();
    await expect(region(page, 'Editor').getByRole('status')).toHaveText('Not saved');
    expect((await mission(page)).meta.briefing).toBe('Look out. Now.');
    await button(page, 'Save$').click();
    await expect(region(page, 'Editor').getByRole('status')).toHaveText('Saved');
    expect(briefingOnDisk()).toBe('Look out. Now.');
  } finally {
    stop();
  }
});

test('a second tab shows the same draft, and neither copies it nor takes it back', async ({ page, site }) => {
  await open(page, site, textOf());
  await typeAtEnd(page, 'title', ' one');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(box(second, 'title')).toHaveValue('Scene one');
  await typeAtEnd(second, 'title', ' two');
  await expect(box(page, 'title')).toHaveValue('Scene one two');
  await second.close();
  await page.keyboard.type(' three');
  await page.reload();
  await expect(box(page, 'title')).toHaveValue('Scene one two three');
  await page.getByRole('link', { name: 'Drafts' }).click();
  await expect(page.getByRole('table', { name: 'Your drafts' }).getByRole('row')).toHaveCount(1);
});

test('a link gets a draft at its first change, in time for a reload straight after', async ({
  page,
  site,
}) => {
  await page.goto(
    `${site.url}?edit#mission=${await packLink({ name: 'a.json', text: textOf(), beside: [] })}`,
  );
  await expect(region(page, 'Editor').getByRole('status')).toHaveText('No draft yet');
  await typeAtEnd(page, 'title', 's');
  await page.reload();
  await expect(box(page, 'title')).toHaveValue('Scenes');
});

test('an id is renamed as it is typed, and a reload in mid-word keeps it', async ({ page, site }) => {
  await open(
    page,
    site,
    textOf({ contacts: [contact('a'), contact('ab')], nodes: [node('n', { focus: ['a'] })] }),
  );
  await box(page, 'Selected').selectOption({ label: 'a' });
  await typeAtEnd(page, 'id', 'b');
  await expect(region(page, 'Form')).toContainText('Another contact has the id "ab". It stays "a".');
  await expectAccessible(page);
  await page.keyboard.type('le');
  await box(page, 'Selected').selectOption({ label: 'xo' });
  await typeAtEnd(page, 'id', '_two');
  await page.reload();
  const { contacts, nodes } = await mission(page);
  expect([contacts.map(({ id }) => id), nodes[0].focus, nodes[0].speaker]).toEqual([
    ['able', 'ab'],
    ['able'],
    'xo_two',
  ]);
});

test('Ctrl+Z undoes the mission from the form, and only the search from a search box', async ({
  page,
  site,
}) => {
  await open(page, site, textOf());
  await typeAtEnd(page, 'title', 's');
  await page.keyboard.press('Control+z');
  await expect(box(page, 'title')).toHaveValue('Scene');
  await page.keyboard.type('ry');
  await text(page).getByText('"Keep watch."').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' // Mine.');
  const edited = await downloaded(page);

  async function undoTooOftenIn(search) {
    await search.pressSequentially('zz');
    for (let press = 0; press < 5; press++) await page.keyboard.press('Control+z');
    await expect(search).toHaveValue('');
    expect(await downloaded(page)).toBe(edited);
  }
  await text(page).press('Control+f');
  await undoTooOftenIn(page.getByRole('textbox', { name: 'Find' }));
  await button(page, 'Playtest').click();
  await undoTooOftenIn(page.getByRole('searchbox'));
});

test('keys only step through a closed menu of actions, and Enter acts', async ({ page, site }) => {
  await open(page, site, textOf());
  for (const menu of ['New', 'Add to meta'])
    for (const key of ['ArrowDown', 'ArrowDown', 'End', 'Escape', 's', 'o', 'Tab'])
      await box(page, menu).press(key);
  expect(await downloaded(page)).toBe(textOf());
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await box(page, 'New').press(key);
  await expect(box(page, 'id')).toHaveValue('contact1');
});

test('the map changes only what it shows, and its time stays inside the mission', async ({ page, site }) => {
  const contacts = [contact('a', { behavior: { kind: 'intercept', targetId: 'ownship' } })];
  await open(
    page,
    site,
    textOf({ meta: { durationLimit: 120 }, contacts, deals: [{ id: 'one' }, { id: 'two' }] }),
  );
  await field(page, 'Deal').selectOption('two');
  await drag(page, [0, 10], [5, 10]);
  await expect(page.getByText('As dealt in two')).toBeVisible();
  await page.mouse.click(...(await onMap(page, 5, 10)));
  await button(page, 'Waypoint').click();
  await page.mouse.click(...(await onMap(page, 8, 8)));
  await expect(page.getByRole('alert')).toContainText('"intercept", which a route would replace');

  await button(page, 'Contact').click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '119');
  await page.getByRole('slider').press('End');
  await page.mouse.click(...(await onMap(page, -8, -8)));
  const { contacts: listed, deals } = await mission(page);
  expect(listed).toEqual(contacts);
  expect(deals).toEqual([{ id: 'one' }, { id: 'two', contacts: { a: { pos: { x: 5, y: 10 } } } }]);

  await box(page, 'Selected').selectOption({ label: 'meta' });
  await box(page, 'durationLimit').fill('30');
  await expect(button(page, 'Playtest from')).toHaveText('Playtest from 00:29');
});

test('on a phone the playtest fits the first screen, and no button lies on another', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, site, textOf());
  await button(page, 'Playtest').click();
  await expect(page.locator('.console canvas')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Tracks')).toBeInViewport();
  const overflowing = await page
    .locator('.toolbar button, .playtest > .buttons button')
    .evaluateAll((buttons) =>
      buttons.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );
  expect(overflowing).toEqual([]);
  await text(page).getByText('"Keep watch."').click();
  await expect(text(page)).toBeFocused();
});

test('a counter is renamed from a place that uses it, and one undo takes that back', async ({
  page,
  site,
}) => {
  const counting = (flag) => ({
    events: [{ id: 'count', trigger: { timeAfter: 5 }, effects: [{ addToFlag: { key: flag } }] }],
    nodes: [node('say', { trigger: { flag, atLeast: 1 }, text: `That makes {{flag:${flag}}}.` })],
  });
  await open(page, site, textOf(counting('hits')));
  await field(page, 'Selected').selectOption({ label: 'count' });
  await button(region(page, 'Form'), 'Rename hits').click();
  await box(page, 'id').fill('score');
  expect(await mission(page)).toEqual(scene(counting('score')));
  await button(page, 'Undo').click();
  await expect(box(page, 'id')).toHaveValue('hits');
  await button(page, 'nodes: say').click();
  await expect(box(page, 'flag')).toHaveValue('hits');
});

test('the map rings every contact that the selected event spawns or orders', async ({ page, site }) => {
  await noteCanvasText(page);
  // The first is so near the edge of a phone's map that its label fits only on the inner side.
  await page.setViewportSize({ width: 390, height: 844 });
  const behavior = (firesAt) => ({ kind: 'attack', targetId: 'ownship', firesAt });
  const effects = [
    { spawnContact: hostile('west', { pos: { x: -11.9, y: 0 }, behavior: behavior(2) }) },
    { spawnContact: hostile('east', { pos: { x: 8, y: -6 }, behavior: behavior(3) }) },
    { orderContact: { id: 'listed', behavior: behavior(4) } },
  ];
  const events = [{ id: 'go', trigger: { timeAfter: 5 }, effects }];
  await open(page, site, textOf({ contacts: [hostile('listed', { pos: { x: 0, y: 6 } })], events }));
  await field(page, 'Selected').selectOption({ label: 'go' });
  await page.getByRole('img', { name: /^Map/ }).scrollIntoViewIfNeeded();
  const ranges = async () =>
    (await page.evaluate(() => [...globalThis.written])).flatMap(
      (words) => /^firesAt (\d)/.exec(words)?.[1] ?? [],
    );
  await expect.poll(async () => (await ranges()).sort()).toEqual(['2', '3', '4']);
});

const counter = (key) =>
  JSON.stringify({
    contacts: [contact('buoy')],
    events: [{ id: 'count', trigger: { timeAfter: 5 }, effects: [{ addToFlag: { key } }] }],
  });
const COUNTED = textOf({
  include: ['count.shared.json'],
  nodes: [node('say', { trigger: { flag: 'hits', atLeast: 1 } })],
});

test('a rename that a shared file must follow is asked for until it is done, in either order', async ({
  page,
}, info) => {
  const [file, shared] = ['scene.json', 'count.shared.json'].map((name) => info.outputPath(name));
  writeFileSync(file, COUNTED);
  writeFileSync(shared, counter('hits'));
  const alerts = region(page, 'Editor').getByRole('alert');
  const { url, stop } = await launch('edit', file);
  try {
    await page.goto(url);
    await field(page, 'Selected').selectOption({ label: 'hits' });
    await box(page, 'id').fill('score');
    await button(page, 'Save$').click();
    await expect(region(page, 'Editor').getByRole('status')).toHaveText('Saved');
    await expect(alerts).toContainText(/count.shared.json.*change "hits" to "score"/);
    await box(page, 'id').fill('tally');
    await expect(alerts).toContainText('change "hits" to "tally"');
    await button(page, 'Undo').click();
    await expect(alerts).not.toContainText('tally');
    await button(page, 'Redo').click();
    await expect(alerts).toContainText('change "hits" to "tally"');
    expect(readFileSync(shared, 'utf8')).toBe(counter('hits'));
    writeFileSync(shared, counter('tally'));
    await expect(alerts).toBeEmpty();

    writeFileSync(shared, counter('total'));
    await expect(problems(page)).toContainText('"total"');
    await box(page, 'id').fill('total');
    await expect(alerts).toHaveText(/^The flag "total" is also used in count.shared.json.*undo.$/);
    await expect(problems(page)).not.toContainText('flag');
  } finally {
    stop();
  }
});

test('what a shared file declares says where it is written, and a copy of that file must be opened again', async ({
  page,
  site,
}) => {
  const files = Object.entries({ 'scene.json': COUNTED, 'count.shared.json': counter('hits') });
  await page.goto(`${site.url}?edit`);
  await page
    .getByLabel('Open a mission file')
    .setInputFiles(
      files.map(([name, words]) => ({ name, mimeType: 'application/json', buffer: Buffer.from(words) })),
    );
  await expect(problems(page)).not.toContainText('Checking');
  await page.mouse.click(...(await onMap(page, 0, 10)));
  await expect(page.getByRole('alert')).toContainText('"buoy" is written in count.shared.json');
  await button(page, 'Story').click();
  await button(page, 'event count').click();
  await expect(page.getByRole('alert')).toContainText('"count" is written in count.shared.json');
  await button(page, 'flag hits').click();
  await box(page, 'id').fill('score');
  await expect(page.getByRole('alert')).toContainText('open all the files again together');
});

test('on a phone, selecting a part scrolls the text to it and leaves the page where it is', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, site, textOf({ contacts: ['a', 'b', 'c', 'last'].map((id) => contact(id)) }));
  const menu = field(page, 'Selected');
  await menu.scrollIntoViewIfNeeded();
  const before = await menu.boundingBox();
  await menu.selectOption({ label: 'last' });
  await expect
    .poll(() => page.locator('.cm-scroller').evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(500);
  expect(await menu.boundingBox()).toEqual(before);
});

test('a contact can be picked beside the selected one, which still wins where they overlap', async ({
  page,
  site,
}) => {
  const contacts = Object.entries({ lead: 0, under: 0.05, wing: 0.5 }).map(([id, x]) =>
    contact(id, { pos: { x, y: 8 } }),
  );
  await open(page, site, textOf({ contacts }));
  await field(page, 'Selected').selectOption({ label: 'lead' });
  await page.mouse.click(...(await onMap(page, 0.05, 8)));
  await expect(box(page, 'id')).toHaveValue('lead');
  await page.mouse.click(...(await onMap(page, 0.5, 8)));
  await expect(box(page, 'id')).toHaveValue('wing');
});

test('the form spawns a contact from a template, clear of the ship, and gives a listed one’s keys back to it', async ({
  page,
  site,
}) => {
  const form = region(page, 'Form');
  const events = [{ id: 'go', trigger: { timeAfter: 5 }, effects: [] }];
  const templates = { boat: contact(undefined, { speed: 30 }) };
  await open(page, site, textOf({ templates, contacts: [contact('old', { speed: 7 })], events }));
  await field(page, 'Selected').selectOption({ label: 'go' });
  for (const nth of [0, 1]) {
    await button(form, 'Add to effects').click();
    await box(page, 'Effect').nth(nth).selectOption('spawnContact');
  }
  await field(form, 'Add to spawnContact').first().selectOption('like');
  await field(page, 'Selected').selectOption({ label: 'old' });
  await add(form, 'old', 'like');
  await button(form, 'Remove speed').click();
  const edited = await mission(page);
  const [first, second] = edited.events[0].effects.map(({ spawnContact }) => spawnContact);
  expect([first, second.pos]).toEqual([
    { id: 'contact1', like: 'boat', pos: { x: 10, y: 10 } },
    { x: 20, y: 10 },
  ]);
  expect(edited.contacts).toEqual([{ ...contact('old'), speed: undefined, like: 'boat' }]);
});
