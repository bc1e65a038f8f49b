// Runs the automatic players on the explorer's own threads, without its search.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { times } from './scenes.js';

export const PLAYERS = ['idle', 'reckless', 'careful', 'random'];
export const THREADS = availableParallelism();
const RUNS_A_JOB = 10;

export async function playOnThreads({ source, theatre }, players, runs, onTally = () => undefined) {
  const pool = new Piscina({
    filename: new URL('../dist/worker.js', import.meta.url).href,
    workerData: { source: { mission: source, theatre: theatre.source }, botFiles: {} },
    minThreads: THREADS,
    maxThreads: THREADS,
  });
  const indices = times(runs, (run) =>
    players.map((player) => run * PLAYERS.length + PLAYERS.indexOf(player)),
  ).flat();
  await Promise.all(
    times(Math.ceil(indices.length / RUNS_A_JOB), (job) =>
      pool
        .run({ kind: 'players', indices: indices.slice(job * RUNS_A_JOB, (job + 1) * RUNS_A_JOB) })
        .then(({ done }) => onTally(done)),
    ),
  );
  await pool.destroy();
}
