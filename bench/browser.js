// Times the built console in Chromium.
import { chromium } from '@playwright/test';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from '../test/browser/chromium.js';
import { serve } from '../test/browser/serve.js';
import { battle, patrols } from './scenes.js';
import { watchWorker } from './watch-worker.js';
import { workerHeapKb } from './worker-heap.js';

const [WARM_MS, TIMED_MS] = [3000, 6000];
const SIZES = [20, 500];

const folder = mkdtempSync(join(tmpdir(), 'horizon-bench-'));
for (const size of SIZES)
  writeFileSync(
    join(folder, `${size}.json`),
    JSON.stringify({ ...patrols(size), ownship: { sensors: { surfaceRange: 100 } } }),
  );
// She lies behind her own side, where her datalink and her imager show her the fight.
const flagship = { pos: { x: -110, y: 180 }, speed: 0, faction: 'blue' };
writeFileSync(join(folder, 'battle.json'), JSON.stringify({ ...battle(200), ownship: flagship }));
const { url, stop } = await serve(folder);
const browser = await chromium.launch(launchOptions);

async function measure(mission, compression, warmMs) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.addInitScript(watchWorker);
  await page.goto(`${url}?mission=${mission}&seed=1`);
  await page.evaluate((rate) => (globalThis.tally.compression = rate), compression);
  await page.getByRole('button', { name: 'Take command' }).click();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  const sample = async () => ({
    scriptS: (await tools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'ScriptDuration',
    ).value,
    ...(await page.evaluate(() => globalThis.tally)),
  });
  await page.waitForTimeout(warmMs);
  const before = await sample();
  await page.waitForTimeout(TIMED_MS);
  const after = await sample();
  const heapKb = await workerHeapKb(browser);
  await page.close();
  const gained = (key) => after[key] - before[key];
  return {
    tracks: after.tracks,
    'script, ms a frame': Number(((1000 * gained('scriptS')) / gained('frames')).toFixed(2)),
    'frames a second': Math.round((1000 * gained('frames')) / TIMED_MS),
    'pace reached': Number(((1000 * gained('missionS')) / gained('realMs')).toFixed(1)),
    'worker’s heap, MB': Number((heapKb / 1024).toFixed(1)),
  };
}

const cases = [
  ...SIZES.flatMap((size) => [1, 64].map((rate) => [`${size} patrols at ${rate}×`, size, rate, WARM_MS])),
  ['200 ships fighting at 16×', 'battle', 16, WARM_MS],
  ...readdirSync('missions')
    .flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
    .map((stem) => [`${stem} at 64×`, stem, 64, 0]),
];
const results = {};
for (const [name, ...what] of cases)
  if (name.includes(process.argv[2] ?? '')) results[name] = await measure(...what);
console.log(`Chromium ${browser.version()}, at 1440 × 900.`);
console.table(results);
await browser.close();
stop();
rmSync(folder, { recursive: true });
