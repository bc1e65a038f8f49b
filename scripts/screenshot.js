// Retakes the README's picture from the built site: `npm run build && node scripts/screenshot.js`.
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/browser/chromium.js';
import { serve } from '../test/browser/serve.js';

const { url, stop } = await serve();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const decision = page.getByRole('group', { name: 'Decision' });
  /** The game drops to normal speed whenever something happens, so the clock is hurried again and again. */
  const hurryToChoice = async () => {
    while (!(await decision.isVisible())) await page.getByRole('button', { name: '16×' }).click();
  };
  await page.goto(`${url}?mission=01-strait-transit&seed=1&deal=under-the-nets`);
  await page.getByRole('button', { name: 'Take command' }).click();
  await page.getByRole('row', { name: /0003/ }).click();
  for (const key of 'ihv') await page.keyboard.press(key);
  await hurryToChoice();
  await decision.getByRole('button', { name: /Say nothing/ }).click();
  await decision.waitFor({ state: 'hidden' });
  await hurryToChoice();
  await page.getByRole('button', { name: '1×' }).click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: 'docs/console.png' });
} finally {
  await browser.close();
  stop();
}
