// Nothing moves, and nothing is hit by accident.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { contact, hostile, node, north, raider, release } from '../support/scene.js';
import { button, expectAccessible, region, row, selectRow, takeCommand, test } from './fixtures.js';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SCREENS = [
  { viewport: { width: 1280, height: 800 } },
  { viewport: { width: 1366, height: 650 } },
  PHONE,
];

const decision = (page) => page.getByRole('group', { name: 'Decision' });
const option = (page, text) => decision(page).getByRole('button', { name: text });
const tab = (page, name) => page.getByRole('navigation').getByRole('button', { name });

/** As long as the longest choices in the missions. */
const ask = (id, fields) =>
  node(id, {
    text: 'She has not answered two hails, Captain, and she will be inside gun range in four minutes. I can hold her off, or I can let her come on. What are your orders?',
    options: ['Hold her off, and warn her again.', 'Let her come on.', 'Turn away.', 'Wait.'].map(
      (text, index) => ({
        id: `${id}${index}`,
        text,
      }),
    ),
    defaultOption: `${id}3`,
    timeoutSeconds: 600,
    ...fields,
  });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The box of every lasting control that is on show, and of the scope. It runs in the page. */
const measure = (root) =>
  [...root.querySelectorAll('button, select, input, canvas, .stores, .signature')]
    .filter((each) => each.checkVisibility() && !each.closest('tbody, .crew, .status, .pending, .disguise'))
    .map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return `${each.closest('[aria-label]:is(section, nav)')?.ariaLabel}: ${[x, y, width, height].map(Math.round)}`;
    });

/** On a phone it goes through the tabs, and ends on Crew. */
async function boxesOf(page) {
  const boxes = [await page.locator('.console').evaluate(measure)];
  const tabs = await page.getByRole('navigation').getByRole('button').all();
  for (const each of tabs.toReversed()) {
    await each.tap();
    boxes.push(await page.locator('.console').evaluate(measure));
  }
  return tabs.length > 0 ? boxes.slice(1) : boxes;
}

/** Returns a check that every control is still where it is now. */
async function pin(page) {
  await page.evaluate(() => document.fonts.ready);
  const first = await boxesOf(page);
  expect(new Set(first.flat()).size).toBeGreaterThan(35);
  return async (when) => expect(await boxesOf(page), when).toEqual(first);
}

async function expectChoiceInView(page) {
  for (const part of [
    decision(page).getByRole('alert'),
    option(page, '(default)'),
    page.locator('.countdown'),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 });
}

async function press(page, ...keys) {
  await page.locator('canvas').focus();
  for (const key of keys) await page.keyboard.press(key);
}

/** What lies over the middle of the scope, to 60 pixels each way. */
const overShip = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const [midX, midY] = [x + width / 2, y + height / 2];
    return [...document.querySelectorAll('.scope :is(.control, .disguise, .status p)')]
      .filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const isOver = left < midX + 60 && right > midX - 60 && top < midY + 60 && bottom > midY - 60;
        return isOver && each.checkVisibility();
      })
      .map((each) => each.textContent);
  });

/** One shot at a distant target, with the clock stopped while it can still be aborted. */
async function fireAndPause(page, site) {
  await site.play({ contacts: [hostile('far', { pos: north(20) })], nodes: [release('far')] });
  await expect(page.locator('.tracks tbody tr')).toBeAttached();
  await press(page, 'Tab', 'f');
  await expect(page.locator('.shot')).toContainText('Abort');
  await press(page, ' ');
}

for (const screen of SCREENS)
  test.describe(`at ${screen.viewport.width} by ${screen.viewport.height}`, () => {
    test.use(screen);

    test('at sea, every control keeps its box', async ({ page, site }) => {
      await site.play({
        meta: { initialRoe: 'selfDefense' },
        contacts: [hostile('foe', { pos: { x: 4, y: 0 } }), contact('friend')],
        objectives: [{ id: 'last', type: 'survive', text: 'Keep the ship afloat' }],
        nodes: [
          ask('ask', { trigger: { rungDone: { id: 'foe', rung: 'iff' } } }),
          node('war', {
            trigger: { rungDone: { id: 'foe', rung: 'esm' } },
            effects: [
              { setRoe: { level: 'free' } },
              { damageOwnship: { zone: 'spy', amount: 30 } },
              { damageOwnship: { zone: 'hull', amount: 150 } },
              { damageOwnship: { zone: 'vlsAft', amount: 120 } },
            ],
          }),
        ],
      });
      const expectStill = await pin(page);
      await expect(page.getByText(/0001/).first()).toBeAttached();
      await press(page, 'Tab', 'i');
      await expectStill('with a track selected');
      await expect(page.locator('.choice-card')).toBeAttached();
      await expectStill('with a choice open');
      await expectChoiceInView(page);
      await option(page, 'Wait').click();
      await press(page, 'e', '3');
      await expect(page.locator('.headline')).toContainText('Hull 25%');
      await expectStill('after damage, under new rules');
      await press(page, 'c', 'ArrowUp', 'Enter', 'z', 'd', 'f');
      await expect(page.locator('.systems')).toContainText('Decoy3');
      await expectStill('with a route, and reloading');
    });

    test('shots and waiting orders leave the ship in view, and are not cut off', async ({ page, site }) => {
      await fireAndPause(page, site);
      await press(page, 'i', 'e', 'h');
      await expect(button(page, '3 waiting')).toBeVisible();
      expect(await overShip(page)).toEqual([]);
      expect(await page.locator('.shot').evaluate((shot) => shot.scrollWidth - shot.clientWidth)).toBe(0);
      await button(page, '3 waiting').click();
      await button(page, 'Take back: ESM').click();
      await expect(button(page, '2 waiting')).toBeVisible();
    });

    test('the list of waiting orders covers no alarm or refusal', async ({ page, site }) => {
      await site.play({ contacts: [contact('boat')] });
      await expect(page.locator('.tracks tbody tr')).toBeAttached();
      await press(page, ' ', 'Tab', 'i', 'h');
      await button(page, '2 waiting').click();
      await press(page, 'f');
      await expect(page.locator('.status .notice')).toBeVisible();
      const { y, height } = await page.locator('.status').boundingBox();
      expect(y + height).toBeLessThanOrEqual((await page.locator('.take-backs').boundingBox()).y);
    });

    test('the objectives show whole lines, and their buttons outlast them', async ({ page, site }) => {
      const reach = (nm, index) => ({
        id: `go${index}`,
        type: 'reach',
        text: 'Take the ship north, and keep her clear of the bank.',
        params: { pos: north(nm), nm: 1 },
      });
      await site.play({ ownship: { speed: 30 }, objectives: [1.1, 50, 60, 70, 80].map(reach) });
      const second = await button(page, 'Show objective 2').boundingBox();
      await press(page, '3');
      await expect(button(page, 'Show objective 1')).toBeDisabled();
      expect(await button(page, 'Show objective 2').boundingBox()).toEqual(second);
      const lines = await page.getByRole('group', { name: 'Progress' }).evaluate((strip) => {
        const linePx = parseFloat(getComputedStyle(strip).lineHeight);
        return [strip, ...strip.querySelectorAll('li')].map(
          (each) => each.getBoundingClientRect().height / linePx,
        );
      });
      for (const count of lines) expect(count).toBeCloseTo(Math.round(count), 1);
    });

    test('objectives and answers that are out of sight are counted, and a press shows them', async ({
      page,
      site,
    }) => {
      const text = 'Take the ship north, and keep her well clear of the bank.';
      const places = [50, 60, 70, 80, 90, 100];
      const options = places.map((nm) => ({ id: `by${nm}`, text: `${text} ${text} Go ${nm} miles.` }));
      await site.play({
        objectives: places.map((nm) => ({
          id: `go${nm}`,
          type: 'reach',
          text,
          params: { pos: north(nm), nm: 1 },
        })),
        nodes: [ask('ask', { options, defaultOption: 'by50' })],
      });
      for (const [panel, items] of [
        [page.locator('.strip'), 'li'],
        [decision(page), '.option'],
      ]) {
        const [more, last] = [panel.locator('.more-below'), panel.locator(items).last()];
        await expect(more).toHaveText(/^▼[1-6] more$/);
        await expect(more).toBeInViewport({ ratio: 1 });
        await expect(last).not.toBeInViewport({ ratio: 0.9 });
        for (let left = Number(await more.getAttribute('data-count')); left > 0; left--) {
          await expect(more).toHaveText(`▼${left} more`);
          await more.click();
        }
        await expect(more).toBeHidden();
        await expect(last).toBeInViewport({ ratio: 0.9 });
      }
    });

    test('in space, every control keeps its box', async ({ page, site }) => {
      const mission = JSON.parse(readFileSync('examples/running-hot.json', 'utf8'));
      const [speaker] = Object.keys(mission.speakers);
      const harm = ['hull', 'radar', 'bridge'].map((zone) => ({ damageOwnship: { zone, amount: 60 } }));
      const asked = ask('ask', { speaker, priority: 10, trigger: { lying: true } });
      asked.options[3].effects = harm;
      site.add(
        'steady.json',
        JSON.stringify({
          ...mission,
          meta: { ...mission.meta, id: 'steady' },
          nodes: [...mission.nodes, asked],
        }),
      );
      await page.goto(`${site.url}?mission=steady&seed=1`);
      await takeCommand(page);
      const expectStill = await pin(page);
      await press(page, 'r');
      await expect(page.locator('.systems')).toContainText('Shut radiators');
      await expectStill('with the radiators open');
      await press(page, 'r', 'Tab', 'm');
      await button(page, 'Rock').click();
      await expect(page.locator('.choice-card')).toBeAttached();
      await expectStill('disguised, with a track selected and a choice open');
      expect(await overShip(page)).toEqual([]);
      await expectChoiceInView(page);
      await option(page, 'Wait').click();
      await expect(page.locator('.headline')).toContainText('Armoured bridge 62%');
      await expectStill('after damage');
      await expectAccessible(page);
    });
  });

test.describe('at 1280 by 720', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  async function expectObjectivesInView(page, count) {
    const objectives = page.locator('.strip li');
    await expect(objectives).toHaveCount(count);
    for (const each of await objectives.all()) await expect(each).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('.strip .more-below')).toBeHidden();
  }

  test('Black Lantern shows its eight objectives with the scope, the orders and a choice', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}?mission=04-black-lantern&seed=1`);
    await takeCommand(page);
    await selectRow(page, 3);
    await expectObjectivesInView(page, 8);
    const scope = await page.locator('canvas').boundingBox();
    expect(scope.height).toBeGreaterThan(480);
    await expect(async () => {
      await press(page, 'n');
      await expect(decision(page)).toBeVisible({ timeout: 500 });
    }).toPass();
    await expectChoiceInView(page);
    await expectObjectivesInView(page, 8);
    await expect(page.locator('.order-panel')).toBeInViewport({ ratio: 0.99 });
    expect(await page.locator('canvas').boundingBox()).toEqual(scope);
  });

  test('the strip grows for new objectives, and keeps its height when they are done', async ({
    page,
    site,
  }) => {
    const ids = ['a', 'b', 'c', 'd', 'e'];
    const text = 'Hail the boat, and ask where she is bound.';
    const after = (rung, effects) => node(rung, { trigger: { rungDone: { id: 'boat', rung } }, effects });
    await site.play({
      contacts: [contact('boat')],
      objectives: [
        { id: 'live', type: 'survive', text },
        ...ids.map((id) => ({
          id,
          type: 'flag',
          text,
          hidden: true,
          optional: true,
          params: { key: 'done' },
        })),
      ],
      nodes: [
        after(
          'iff',
          ids.map((id) => ({ addObjective: { id } })),
        ),
        after('esm', [{ setFlag: { key: 'done', value: true } }]),
      ],
    });
    await selectRow(page, 1);
    await press(page, 'i', '2');
    await expectObjectivesInView(page, 6);
    const scope = await page.locator('canvas').boundingBox();
    await press(page, 'e', '3');
    await expect(page.locator('.strip .complete')).toHaveCount(5);
    await expectObjectivesInView(page, 6);
    expect(await page.locator('canvas').boundingBox()).toEqual(scope);
  });

  test('the buttons of three objectives stay clear of the count of those out of sight', async ({
    page,
    site,
  }) => {
    const text = 'Take the ship north, and keep her well clear of the bank.';
    const flag = (_, index) => ({ id: `keep${index}`, type: 'survive', text });
    const reach = (nm) => ({ id: `go${nm}`, type: 'reach', text, params: { pos: north(nm), nm: 1 } });
    await site.play({ objectives: [...[50, 60, 70].map(reach), ...Array.from({ length: 9 }, flag)] });
    const more = page.locator('.strip .more-below');
    await expect(more).toBeVisible();
    const { x, width } = await more.boundingBox();
    expect((await button(page, 'Show objective 3').boundingBox()).x).toBeGreaterThanOrEqual(x + width);
  });
});

test('a double click answers one choice, and no press answers a choice that has only just opened', async ({
  page,
  site,
}) => {
  await site.play({ nodes: [ask('first', { priority: 9 }), ask('second', { priority: 8 })] });
  await expect(option(page, 'Turn away')).toBeEnabled();
  await page.mouse.click(...(await centreOf(option(page, 'Turn away'))));
  // Pressed down in the second choice's first moments, and let go after them.
  await page.waitForFunction(() => document.querySelector('[data-guarded="true"]'));
  await Promise.all([page.mouse.down(), page.keyboard.press('1')]);
  await expect(option(page, 'Turn away')).toBeEnabled();
  await page.mouse.up();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await option(page, 'Wait').click();
  await expect(page.locator('.line[data-kind="answer"] span')).toHaveText(['Turn away.', 'Wait.']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Briefing lists the objectives that the strip has no room for', async ({ page, site }) => {
    await page.goto(`${site.url}?mission=04-black-lantern&seed=1`);
    await takeCommand(page);
    await expect(page.locator('.strip .more-below')).toBeVisible();
    await button(page, 'Briefing').tap();
    const listed = page.getByRole('dialog').getByRole('list', { name: 'Objectives' }).getByRole('listitem');
    await expect(listed).toHaveCount(8);
    await expect(listed.first()).toContainText('00:00 of 07:00');
  });

  test('a choice leaves the orders under the finger, and shows itself above the scope', async ({
    page,
    site,
  }) => {
    await site.play({
      contacts: [contact('a')],
      nodes: [ask('ask', { trigger: { rungDone: { id: 'a', rung: 'iff' } } })],
    });
    // Tab selects nothing until the first track has reached the page.
    await expect(page.getByText(/0001/).first()).toBeAttached();
    await press(page, 'Tab');
    await tab(page, 'Orders').tap();
    const shadow = await centreOf(button(page, 'Shadow'));
    await button(page, 'IFF').tap();
    await expect(decision(page)).toContainText(/What are your orders\?\d+ sDefault: Wait/);
    await expect(decision(page)).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(...shadow);
    await expect(page.getByRole('status')).toContainText('Shadowing 0001');
    await expectAccessible(page);
    await decision(page).tap();
    await expectChoiceInView(page);
  });

  test('at 200% text, nothing in the bars overprints, and a choice shows its default and countdown', async ({
    page,
    site,
  }) => {
    await site.play({ meta: { initialRoe: 'selfDefense' }, nodes: [ask('ask')] });
    await button(page, 'Settings').tap();
    await page.getByLabel('Text size').selectOption('2');
    await button(page, 'Close').first().tap();
    await expect(page.locator('.countdown')).toContainText('Default: Wait.');
    await expect(page.locator('.countdown')).toBeInViewport({ ratio: 1 });
    const boxes = await page.locator(':is(.top-bar, .tabs) button:visible, .clock').evaluateAll((all) =>
      all.map((each) => ({
        ...each.getBoundingClientRect().toJSON(),
        spills: each.scrollWidth > each.clientWidth,
      })),
    );
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    expect(boxes).toHaveLength(16);
    expect(
      boxes.filter((a) => a.spills || a.right > 390 || boxes.some((b) => a !== b && overlap(a, b))),
    ).toEqual([]);
  });
});

test('the keys work after a weapon is picked, and none of them changes it', async ({ page, site }) => {
  await site.play({ contacts: [contact('a')] });
  await selectRow(page, 1);
  const weapon = page.getByRole('combobox', { name: 'Weapon' });
  await weapon.click();
  await page.keyboard.press('Escape');
  await page.keyboard.press(' ');
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press(' ');

  await weapon.click();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(weapon).toHaveValue('harpoon');
  await expect(page.locator('canvas')).toBeFocused();

  await weapon.focus();
  await page.keyboard.press('ArrowDown');
  await expect(weapon).toBeFocused();
  await expect(weapon).toHaveValue('sm2');
  for (const key of ['a', 'i']) await page.keyboard.press(key);
  await expect(region(page, 'Track readout')).toContainText('IFF');
  await expect(weapon).toHaveValue('sm2');
});

test('Escape at "press a key" keeps the old key, and leaves Settings open', async ({ page, site }) => {
  await site.play();
  await button(page, 'Settings').click();
  const binding = page.getByRole('dialog').getByRole('button', { name: /^IFF/ });
  await binding.click();
  await expect(binding).toContainText('press a key');
  await page.keyboard.press('Escape');
  await expect(binding).toHaveText('IFF I');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the list shows all the tracks of a question, but moves no row from under the pointer', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await site.play({
    contacts: Array.from({ length: 30 }, (_, index) => contact(`c${index}`, { pos: { x: index / 2, y: 8 } })),
    nodes: [ask('ask', { trigger: { rungDone: { id: 'c2', rung: 'iff' } }, focus: ['c1', 'c14', 'c29'] })],
  });
  await expect(row(page, 7)).toBeInViewport({ ratio: 0.9 });
  await selectRow(page, 3);
  const [x, y] = await centreOf(row(page, 3));
  await page.keyboard.press('i');
  for (let step = 0; !(await decision(page).isVisible()); step++) await page.mouse.move(x + (step % 2), y);
  expect(await centreOf(row(page, 3))).toEqual([x, y]);
  await page.mouse.move(700, 300);
  for (const number of [2, 15, 30]) await expect(row(page, number)).toBeInViewport({ ratio: 0.9 });
});

test('the second click on a control that has gone does not reach the scope', async ({ page, site }) => {
  await fireAndPause(page, site);
  await press(page, 'i');
  await button(page, '1 waiting').click();
  const spot = await centreOf(button(page, 'Take back'));
  await page.mouse.dblclick(...spot, { delay: 120 });
  await expect(button(page, 'Take back')).toHaveCount(0);
  await page.waitForTimeout(600);
  await expect(row(page, 1)).toHaveAttribute('aria-current', 'true');
  await page.mouse.click(...spot);
  await expect(row(page, 1)).toHaveAttribute('aria-current', 'false');
});

test('a double click on a switch is one press', async ({ page, site }) => {
  await site.play({});
  for (const name of ['Pause', 'Plot', 'Ruler']) {
    await button(page, name).dblclick({ delay: 120 });
    // Time for a second press to come back from the worker.
    await page.waitForTimeout(300);
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
});

test('each of a run of quick clicks on a rate sets it', async ({ page, site }) => {
  await site.play({});
  await button(page, '4×').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(button(page, '4×')).toHaveAttribute('aria-pressed', 'true');
});

test('a double click on a place to steer for keeps the selected track', async ({ page, site }) => {
  await site.play({ contacts: [contact('boat')] });
  await selectRow(page, 1);
  await press(page, ' ', 'c');
  const [x, y] = await centreOf(page.locator('canvas'));
  await page.mouse.dblclick(x - 150, y + 100, { delay: 60 });
  await expect(button(page, '1 waiting')).toContainText('new course');
  await page.waitForTimeout(600);
  await expect(row(page, 1)).toHaveAttribute('aria-current', 'true');
  await page.mouse.click(x - 150, y + 100);
  await expect(row(page, 1)).toHaveAttribute('aria-current', 'false');
});

test('the list goes back to its top when a question closes, and when a weapon appears', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const crowd = Array.from({ length: 30 }, (_, index) =>
    contact(`c${index}`, { pos: { x: index / 2, y: 8 } }),
  );
  await site.play({
    contacts: [...crowd, raider('far', { pos: { x: -12, y: 0 }, spawnAt: 60 })],
    nodes: [ask('ask', { focus: ['c29'] })],
  });
  await expect(row(page, 30)).toBeInViewport();
  await option(page, 'Wait').click();
  await expect(row(page, 1)).toBeInViewport();
  await row(page, 1).hover();
  await page.mouse.wheel(0, 400);
  await expect(row(page, 1)).not.toBeInViewport();
  await button(page, '16×').click();
  await expect(page.getByRole('status')).toContainText('in flight');
  await expect(page.locator('.tracks tbody tr').first()).toBeInViewport();
});

test('the menu shows How to play only where it will stay, and its Controls link opens at the controls', async ({
  page,
  site,
}) => {
  let sendCatalogue;
  const isWanted = new Promise((resolve) => (sendCatalogue = resolve));
  await page.route('**/missions/index.json', (route) => isWanted.then(() => route.continue()));
  await page.goto(site.url);
  const howToPlay = page.getByRole('link', { name: 'How to play' });
  await expect(page.getByRole('heading', { name: 'Horizon Command' })).toBeVisible();
  await expect(howToPlay).toBeHidden();
  sendCatalogue();
  await howToPlay.click();
  await page.getByRole('link', { name: 'Controls' }).click();
  await expect(page.getByRole('heading', { name: 'Controls', exact: true })).toBeInViewport();
});
