import { expect } from '@playwright/test';
import { generateMission } from '../../dist/index.js';
import { button, region, takeCommand, test } from './fixtures.js';

test('a browser draws the mission that Node does, and the debrief plays its winning run', async ({
  page,
  site,
}) => {
  const wanted = { theatre: 'ocean', difficulty: 3, seed: 'same-1' };
  const expected = await generateMission(wanted);
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener(
          'message',
          ({ data }) => data.type === 'done' && (window.generated = data.text),
        );
      }
    };
  });
  await page.goto(`${site.url}?quick=ocean&difficulty=3&seed=same-1`);
  await expect(button(page, 'Take command')).toBeVisible({ timeout: 30_000 });
  expect(await page.evaluate(() => window.generated)).toBe(expected);

  await takeCommand(page);
  // The clock drops to 1× at each piece of news, so it is pressed on until the game is over.
  await expect(async () => {
    await page.keyboard.press('n');
    await expect(button(page, 'Watch the winning run')).toBeVisible({ timeout: 150 });
  }).toPass({ timeout: 40_000, intervals: [0] });
  await button(page, 'Watch the winning run').click();
  await expect(region(page, 'The winning run').getByRole('timer')).not.toHaveText('00:00');
});
