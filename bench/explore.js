// Times the careful player on Strait Transit, through the explorer's own threads: `npm run bench:explore`.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { times } from './scenes.js';

const [RUNS_A_JOB, PLAYERS, CAREFUL] = [20, 4, 2];
const workerData = { mission: readFileSync('missions/01-strait-transit.json', 'utf8'), theatre: null };
const threads = availableParallelism();

for (const runs of [100, 1000]) {
  const startMs = performance.now();
  const pool = new Piscina({
    filename: new URL('../dist/explore-worker.js', import.meta.url).href,
    workerData,
    minThreads: threads,
    maxThreads: threads,
  });
  const indices = (job) => times(RUNS_A_JOB, (run) => (job * RUNS_A_JOB + run) * PLAYERS + CAREFUL);
  await Promise.all(
    times(runs / RUNS_A_JOB, (job) => pool.run({ kind: 'players', indices: indices(job) }).then(() => null)),
  );
  const [seconds, megabytes] = [(performance.now() - startMs) / 1000, process.memoryUsage.rss() / 1e6];
  console.log(`${runs} runs on ${threads} threads: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
  await pool.destroy();
}
