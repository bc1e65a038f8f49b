// Times the built console in Chromium.
import { chromium } from '@playwright/test';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from '../test/browser/chromium.js';
import { serve } from '../test/browser/serve.js';
import { patrols } from './scenes.js';

const [WARM_MS, TIMED_MS] = [3000, 6000];
const SIZES = [20, 500];

/** Runs in the page. It holds the pace, answers the crew, and adds up how far the clock gets while it runs at that pace. */
function watchWorker() {
  const tally = (globalThis.tally = { compression: 1, missionS: 0, realMs: 0, frames: 0, tracks: 0 });
  const count = () => requestAnimationFrame(count) && tally.frames++;
  count();
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      let last;
      this.addEventListener('message', ({ data: { frame } }) => {
        if (!frame || frame.pace.paused) return;
        const { picture, pace } = frame;
        const now = { ms: performance.now(), time: picture.time };
        const isSteady = pace.compression === tally.compression && picture.status === 'running';
        if (isSteady && last)
          [tally.missionS, tally.realMs] = [
            tally.missionS + now.time - last.time,
            tally.realMs + now.ms - last.ms,
          ];
        [last, tally.tracks] = [isSteady ? now : undefined, picture.tracks.length];
        const option = picture.dialogue?.options.find(({ refusal }) => !refusal);
        if (option)
          this.postMessage({
            type: 'order',
            isConfirmed: true,
            order: { intent: 'dialogue:choose', payload: { optionId: option.id } },
          });
        if (pace.compression !== tally.compression)
          this.postMessage({ type: 'pace', pace: { compression: tally.compression } });
      });
    }
  };
}

const folder = mkdtempSync(join(tmpdir(), 'horizon-bench-'));
for (const size of SIZES) writeFileSync(join(folder, `${size}.json`), JSON.stringify(patrols(size)));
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
  await page.close();
  const gained = (key) => after[key] - before[key];
  return {
    tracks: after.tracks,
    'script, ms a frame': Number(((1000 * gained('scriptS')) / gained('frames')).toFixed(2)),
    'frames a second': Math.round((1000 * gained('frames')) / TIMED_MS),
    'pace reached': Number(((1000 * gained('missionS')) / gained('realMs')).toFixed(1)),
  };
}

const cases = [
  ...SIZES.flatMap((size) => [1, 64].map((rate) => [`${size} patrols at ${rate}×`, size, rate, WARM_MS])),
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
