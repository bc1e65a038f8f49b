/** Plays many games on worker threads, with a progress bar, and stops it on Ctrl-C. */
import { SingleBar } from 'cli-progress';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Mission } from '../content/model/mission.js';
import { sourceOf } from '../content/read/source.js';
import type { Host } from '../explore/explore.js';
import type { DoJob } from '../explore/jobs.js';
import { packagePath } from './files.js';
import { openBots, type BotFiles } from './open-bot.js';
import { doTask, type Task } from './tasks.js';
import { InputError, warn } from './terminal.js';
import type { Reply, WorkerData } from './worker.js';

/** As a shell reports Ctrl-C. */
export const EXIT_INTERRUPTED = 130;

export async function withWorkers<Result>(
  mission: Mission,
  workers: number | undefined,
  work: (host: Host, run: (task: Task) => Promise<unknown>) => Promise<Result>,
  botFiles: BotFiles = {},
): Promise<Result> {
  const players = await openBots(botFiles);
  const lanes = workers ?? availableParallelism();
  const threads =
    lanes > 1
      ? new Piscina({
          filename: packagePath('dist/worker.js'),
          workerData: { source: sourceOf(mission), botFiles } satisfies WorkerData,
          minThreads: lanes,
          maxThreads: lanes,
        })
      : undefined;
  const bar = new SingleBar({ format: '{stage} {bar} {value}/{total}', clearOnComplete: true, barsize: 30 });
  let isStopped = false;
  // The listener runs once, so a second Ctrl-C ends the process as usual.
  const stop = (): void => {
    isStopped = true;
    warn(['', 'Stopping, to report what is done.']);
  };
  async function run(task: Task): Promise<unknown> {
    // Without a turn of the event loop, a signal would never be heard.
    if (!threads) return setImmediate().then(() => doTask(mission, players, botFiles, task));
    const reply = (await threads.run(task)) as Reply;
    if ('fault' in reply) throw new InputError(reply.fault);
    return reply.done;
  }
  process.once('SIGINT', stop);
  bar.start(1, 0, { stage: 'players' });
  try {
    return await work(
      {
        lanes,
        players,
        doJob: run as DoJob,
        isStopped: () => isStopped,
        onProgress(stage, done, of) {
          bar.setTotal(of);
          bar.update(done, { stage });
        },
      },
      run,
    );
  } finally {
    bar.stop();
    process.off('SIGINT', stop);
    await threads?.destroy();
  }
}
