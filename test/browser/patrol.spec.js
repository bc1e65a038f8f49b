import { expect } from '@playwright/test';
import { brief, campaign, harm, step } from '../support/campaign.js';
import { button, expectAccessible, region, takeCommand, test } from './fixtures.js';

test('a tour goes from the choice to the record, through a reload and past a second tab', async ({
  page,
  context,
  site,
}) => {
  site.add('hurt.json', JSON.stringify(brief('hurt', 'S', [harm(30)])));
  site.add('won.json', JSON.stringify(brief('won', 'A')));
  const steps = [
    { id: 'a', missions: [{ file: 'hurt.json' }, { file: 'won.json' }] },
    step('b', 'won.json', { refit: { budget: 100 } }),
  ];
  site.add('tour.campaign.json', JSON.stringify(campaign({ steps })));
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Tour', exact: true }).click();
  await button(page, 'Begin the tour').dblclick();
  await expect(button(page, 'hurt')).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, 'won')).toBeVisible();

  await button(page, 'hurt').click();
  await expect(button(page, 'Take command')).toBeVisible();
  await page.reload();
  await button(page, 'Read the briefing for hurt').click();
  await takeCommand(page);
  await page.getByRole('link', { name: 'Continue Tour' }).click({ timeout: 20_000 });
  await expect(region(page, 'The ship')).toContainText(/Hull \d+%/);
  await expectAccessible(page);

  await button(other, 'won').click();
  await expect(other.getByRole('alert')).toContainText('another tab');

  await button(page, 'won').click();
  await button(page, 'Done').click();
  await takeCommand(page);
  await page.getByRole('link', { name: 'See the record' }).click({ timeout: 20_000 });
  await expect(page.locator('.score b')).toHaveText('180');
  await page.goto(site.url);
  await expect(page.getByRole('table', { name: 'Your tours' }).getByRole('row')).toHaveCount(1);
});

test('a quick mission is the same after a reload, and Back leaves it', async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole('link', { name: /^Quick mission/ }).click();
  await page.getByLabel('1', { exact: true }).check();
  await button(page, 'Make the mission').click();
  const briefing = () => page.locator('.briefing .prose:has(p)').innerText({ timeout: 60_000 });
  const first = await briefing();
  await page.reload();
  expect(await briefing()).toBe(first);
  await page.goBack();
  await expect(button(page, 'Make the mission')).toBeVisible();
});
