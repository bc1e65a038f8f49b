// Retakes the pictures in docs/guide.md by playing the two tutorials: `npm run build && node scripts/guide-screenshots.js`.
// It needs pngquant, which makes each picture about a third of the size.
import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { launchOptions } from '../test/browser/chromium.js';
import { serve } from '../test/browser/serve.js';

const { url, stop } = await serve();
const browser = await chromium.launch(launchOptions);

/** Starts a mission in a fresh profile, and returns the few moves that the tutorials need. */
async function start(query) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  const press = (name) => page.getByRole('button', { name }).first().click();
  await page.goto(`${url}?seed=1&${query}`);
  await press('Take command');
  return {
    page,
    press,
    select: (name) => page.getByRole('row', { name }).click(),
    /** The game drops to normal speed whenever something happens, so the clock is hurried again and again. */
    async hurryTo(words, speed = '4×') {
      const line = page.getByText(words).filter({ visible: true }).first();
      const giveUpMs = Date.now() + 120_000;
      while (!(await line.isVisible())) {
        if (Date.now() > giveUpMs) throw new Error(`Nobody said ${words}. Has the tutorial changed?`);
        await press(new RegExp(`^${speed}`));
        await page.waitForTimeout(200);
      }
      await press(/^1×/);
    },
    async save(name) {
      await page.mouse.move(0, 0);
      await page.waitForTimeout(1000);
      const input = await page.screenshot();
      execFileSync('pngquant', ['--nofs', '--strip', '--force', '--output', `docs/guide/${name}.png`, '-'], {
        input,
      });
    },
  };
}

async function atSea() {
  const { page, press, select, hurryTo, save } = await start('mission=00-first-watch');
  await hurryTo(/First we assess/);
  await select(/0002/);
  await hurryTo(/Which boat is coming/);
  await save('sea-assess');
  await page.getByRole('group', { name: 'Decision' }).getByRole('button', { name: /0002/ }).click();
  await hurryTo(/Now we resolve/);
  for (const key of 'eh') await page.keyboard.press(key);
  await hurryTo(/Confirmed only means/);
  await save('sea-resolve');
  await page.keyboard.press('v');
  await hurryTo(/Why did we see this one so late/, '16×');
  await page.waitForTimeout(1200);
  await press(/much lower/);
  await hurryTo(/plywood and netting/, '16×');
  await select(/TARGET 7/);
  await save('sea-commit');
  await page.close();
}

async function inSpace() {
  const { page, press, select, hurryTo, save } = await start('mission=05-shakedown&deal=thief-pings');
  await hurryTo(/The blue symbol is WREN/);
  await select(/WREN|0001/);
  await hurryTo(/The glow comes from my radiators/);
  await save('space-bright');
  await press(/Shut radiators/);
  await hurryTo(/I have lost you completely/);
  await save('space-dark');
  await hurryTo(/take us to the small circle/);
  await hurryTo(/Plot says where to go/, '16×');
  await page.waitForTimeout(1200);
  await press(/Take us there/);
  await hurryTo(/We can cool her and stay dark/, '16×');
  await press(/^Vent/);
  await hurryTo(/Now press Open radiators/);
  await press(/Open radiators/);
  await hurryTo(/I heard a radar ping/, '16×');
  await save('space-bearing');
  await page.close();
}

try {
  await atSea();
  await inSpace();
} finally {
  await browser.close();
  stop();
}
