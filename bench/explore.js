// Times the careful player on Strait Transit: `npm run bench:explore`.
import { readFileSync } from 'node:fs';
import { loadMission } from '../dist/index.js';
import { playOnThreads, THREADS } from './threads.js';

const { mission } = loadMission(readFileSync('missions/01-strait-transit.json', 'utf8'));

for (const runs of [100, 1000]) {
  const startMs = performance.now();
  let peakBytes = 0;
  await playOnThreads(
    mission,
    ['careful'],
    runs,
    () => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss())),
  );
  const seconds = (performance.now() - startMs) / 1000;
  console.log(
    `${runs} runs on ${THREADS} threads: ${seconds.toFixed(1)} s, at most ${Math.round(peakBytes / 1e6)} MB`,
  );
}
