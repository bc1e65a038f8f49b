import { expect } from '@playwright/test';
import { contact } from '../support/scene.js';
import { button, row, test } from './fixtures.js';

test('sound starts in a browser that has no userActivation and keeps its audio suspended', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.userActivation;
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        globalThis.audio = this;
        void this.suspend();
      }
    };
  });
  const state = () => page.evaluate(() => globalThis.audio.state);
  await site.play({ contacts: [contact('a')] });
  await expect(row(page, 1)).toBeVisible();
  await page.evaluate(() => globalThis.audio.suspend());
  expect(await state()).toBe('suspended');
  await button(page, 'Pause').click();
  await expect.poll(state).toBe('running');
});
