// Checks that long games keep their memory flat, and that input past a limit is refused at once.
// `npm run bench:memory -- WORD` runs only one part: `engine`, `console` or `limits`.
import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getHeapCodeStatistics } from 'node:v8';
import { createGame, loadMission } from '../dist/index.js';
import { launchOptions } from '../test/browser/chromium.js';
import { serve } from '../test/browser/serve.js';
import { LONG_WATCHES } from './long-watch.js';
import { PAST_LIMITS } from './past-limits.js';
import { watchWorker } from './watch-worker.js';
import { workerHeapKb } from './worker-heap.js';

const HOUR_TICKS = 36_000;
/** Growth allowed after the first sample. It covers the compiler's own notes, and the lines of the crew's log. */
const SLACK = { engineKb: 512, pageKb: 400, nodes: 300 };
const MOST_REFUSAL_MS = 1000;

const kb = (bytes) => Math.round(bytes / 1024);

function expect(holds, fault) {
  if (holds) return;
  console.error(fault);
  process.exitCode = 1;
}

/** Compiled code is left out: V8 goes on optimising rare paths for hours of mission time. */
function heapKb() {
  globalThis.gc();
  globalThis.gc();
  return kb(process.memoryUsage().heapUsed - getHeapCodeStatistics().code_and_metadata_size);
}

function playDay(name, file) {
  const game = createGame(loadMission(JSON.stringify(file)).mission);
  const rows = {};
  for (const hour of [6, 12, 18, 24]) {
    const counts = { fired: 0, 'track-new': 0, 'track-lost': 0, 'track-regained': 0, line: 0, answer: 0 };
    // Each step's events are garbage by the time that the heap is weighed.
    const count = () => game.step(HOUR_TICKS / 6).forEach(({ type }) => type in counts && counts[type]++);
    for (let step = 0; step < 36; step++) count();
    rows[`${name}, to hour ${hour}`] = { 'heap, kB': heapKb(), ...counts };
    expect(game.time() === hour * 3600 && counts.fired > 0, `The ${name} watch went quiet by hour ${hour}.`);
  }
  console.table(rows);
  const heaps = Object.values(rows).map((row) => row['heap, kB']);
  expect(heaps.at(-1) - heaps[0] < SLACK.engineKb, `The heap grew in the ${name} watch.`);
}

async function watchHour(browser, url, name) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.addInitScript(watchWorker);
  await page.goto(`${url}?mission=${name}&seed=1`);
  await page.evaluate(() => (globalThis.tally.compression = 64));
  await page.getByRole('button', { name: 'Take command' }).click();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  const rows = {};
  for (const minute of [15, 30, 45, 60]) {
    await page.waitForFunction((time) => globalThis.tally.time >= time, minute * 60, {
      polling: 250,
      timeout: 300_000,
    });
    await tools.send('HeapProfiler.collectGarbage');
    const { metrics } = await tools.send('Performance.getMetrics');
    const read = (wanted) => metrics.find((metric) => metric.name === wanted).value;
    rows[`${name}, minute ${minute}`] = {
      'page heap, kB': kb(read('JSHeapUsedSize')),
      'worker’s heap, kB': await workerHeapKb(browser),
      nodes: read('Nodes'),
      listeners: read('JSEventListeners'),
      'log lines shown': await page.locator('.log p').count(),
    };
  }
  await page.close();
  console.table(rows);
  // By then the log shows a full page of lines.
  const [, first, , last] = Object.values(rows);
  expect(last['page heap, kB'] - first['page heap, kB'] < SLACK.pageKb, `The page’s heap grew in ${name}.`);
  expect(last.nodes - first.nodes < SLACK.nodes, `The page gained nodes in ${name}.`);
}

async function watchConsole() {
  const folder = mkdtempSync(join(tmpdir(), 'horizon-bench-'));
  for (const [name, file] of Object.entries(LONG_WATCHES))
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(file));
  const { url, stop } = await serve(folder);
  const browser = await chromium.launch(launchOptions);
  try {
    for (const name of Object.keys(LONG_WATCHES)) await watchHour(browser, url, name);
  } finally {
    await browser.close();
    stop();
    rmSync(folder, { recursive: true });
  }
}

function timeRefusals() {
  const rows = {};
  for (const [name, make] of Object.entries(PAST_LIMITS)) {
    const text = make();
    globalThis.gc();
    const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
    const { mission, diagnostics } = loadMission(text);
    const [ms, { user, system }] = [Math.round(performance.now() - startMs), process.cpuUsage(startCpu)];
    const cpuMs = Math.round((user + system) / 1000);
    rows[name] = {
      kB: kb(text.length),
      ms,
      'CPU, ms': cpuMs,
      says: diagnostics.at(-1)?.message.slice(0, 60),
    };
    // A busy machine stretches the one, and the collector's threads add to the other.
    expect(!mission && Math.min(ms, cpuMs) < MOST_REFUSAL_MS, `Not refused within a second: ${name}.`);
  }
  console.table(rows);
}

const PARTS = {
  limits: timeRefusals,
  engine: () => Object.entries(LONG_WATCHES).forEach((watch) => playDay(...watch)),
  console: watchConsole,
};
for (const [name, run] of Object.entries(PARTS)) if (name.includes(process.argv[2] ?? '')) await run();
