// What the console shows of a line over a choice, and of an ending that waits for a shot.
import { expect } from '@playwright/test';
import { contact, node, north, release } from '../support/scene.js';
import { hurryTo, region, test } from './fixtures.js';

test('an urgent line is shown over a choice that stops the clock, and the choice’s keys still answer it', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const options = [{ id: 'no', text: 'No coffee.' }];
  await site.play({
    nodes: [
      node('ask', { text: 'Coffee?', priority: 10, options }),
      node('alarm', { text: 'Missile inbound!', priority: 9 }),
    ],
  });
  const alarm = page.getByRole('status').getByText('XO: Missile inbound!');
  await expect(alarm).toBeVisible();
  await expect(page.getByRole('button', { name: /No coffee/ })).toBeEnabled();
  await page.keyboard.press('1');
  await expect(page.getByRole('group', { name: 'Decision' })).toBeHidden();
  await expect(alarm).toBeHidden();
});

test('the console says that it waits for a shot, and the debrief records whom it was fired on', async ({
  page,
  site,
}) => {
  const fire = { order: { intent: 'order:engage', payload: { id: 'a', weapon: 'harpoon' } } };
  await site.play({
    meta: { durationLimit: 6 },
    contacts: [contact('a', { pos: north(4), hp: 1e4 })],
    events: [{ id: 'fire', trigger: { always: true }, effects: [...release('a').effects, fire] }],
  });
  await expect(page.getByRole('status').getByText('shots in flight have landed')).toBeVisible({
    timeout: 20_000,
  });
  await hurryTo(page, region(page, 'Conduct'));
  await expect(region(page, 'Conduct')).toContainText(/(Fired on|Hit) KESTREL, a friend/);
});
