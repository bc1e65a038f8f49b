// Times the built editor in Chromium: from a key to the next paint, and to the diagnostics that answer it.
import { chromium } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { launchOptions } from '../test/browser/chromium.js';
import { serve } from '../test/browser/serve.js';

const [TRIALS, KEY_GAP_MS] = [15, 100];

const [largest] = readdirSync('missions')
  .filter((name) => name.endsWith('.json'))
  .map((name) => readFileSync(`missions/${name}`, 'utf8'))
  .sort((a, b) => b.length - a.length);

/** The same mission, with its nodes copied until the text is that many times as long. */
function grown(text, times) {
  const mission = JSON.parse(text);
  const { nodes } = mission;
  for (let copy = 1; JSON.stringify(mission, null, 1).length < times * text.length; copy++)
    mission.nodes = [...mission.nodes, ...nodes.map((node) => ({ ...node, id: `${node.id}-${copy}` }))];
  return JSON.stringify(mission, null, 1);
}

/** Runs in the page. */
function watchKeys() {
  const times = (globalThis.times = { painted: [], checked: [] });
  let pressedMs;
  const onKey = ({ timeStamp }) => {
    pressedMs = timeStamp;
    requestAnimationFrame(() => setTimeout(() => times.painted.push(performance.now() - timeStamp)));
  };
  addEventListener('keydown', onKey, true);
  const options = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => times.checked.push(performance.now() - pressedMs)).observe(
    document.querySelector('.problems h2'),
    options,
  );
}

const share = (values, part) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))]);

const { url, stop } = await serve();
const browser = await chromium.launch(launchOptions);

async function measure(text) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.goto(`${url}?edit`);
  await page
    .getByLabel('Open a mission file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const verdict = page.locator('.problems h2');
  const sound = verdict.filter({ hasText: /No problems|warning/ });
  await sound.waitFor();
  // A letter at the end of this word makes an error that only a whole check finds.
  await page.locator('.cm-line', { hasText: '"initialRoe"' }).click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.evaluate(watchKeys);
  for (let trial = 0; trial < TRIALS; trial++) {
    await page.keyboard.press('x');
    await verdict.filter({ hasText: 'error' }).waitFor();
    await page.keyboard.press('Backspace');
    await sound.waitFor();
  }
  const { checked } = await page.evaluate(() => globalThis.times);
  await page.locator('.cm-line', { hasText: '"title"' }).first().click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.evaluate(() => (globalThis.times.painted.length = 0));
  await page.keyboard.type(', and then some more words that are typed at a brisk pace', {
    delay: KEY_GAP_MS,
  });
  const { painted } = await page.evaluate(() => globalThis.times);
  await page.close();
  return {
    kB: Math.round(text.length / 1000),
    'key to diagnostics, ms': share(checked, 0.5),
    'and at the 90th percentile': share(checked, 0.9),
    'key to paint, ms': share(painted, 0.5),
    'and at the 90th': share(painted, 0.9),
  };
}

console.log(`Chromium ${browser.version()}. Medians.`);
console.table({
  'the largest mission': await measure(largest),
  'ten times that': await measure(grown(largest, 10)),
});
await browser.close();
stop();
