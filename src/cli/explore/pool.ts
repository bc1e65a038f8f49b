/** Runs the explorer on worker threads, with a progress bar, and stops it on Ctrl-C. */
import { SingleBar } from 'cli-progress';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { Mission } from '../../content/model/mission.js';
import { sourceOf } from '../../content/read/source.js';
import type { Host } from '../../explore/explore.js';
import { doJob, type DoJob, type Job } from '../../explore/jobs.js';
import { packagePath } from '../files.js';
import { warn } from '../terminal.js';

export async function withWorkers<Result>(
  mission: Mission,
  workers: number | undefined,
  work: (host: Host) => Promise<Result>,
): Promise<Result> {
  const lanes = workers ?? availableParallelism();
  const pool =
    lanes > 1
      ? new Piscina({
          filename: packagePath('dist/explore-worker.js'),
          workerData: sourceOf(mission),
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
  process.once('SIGINT', stop);
  bar.start(1, 0, { stage: 'players' });
  try {
    return await work({
      lanes,
      // Without a turn of the event loop, a signal would never be heard.
      doJob: ((job: Job): Promise<unknown> =>
        pool?.run(job) ?? setImmediate().then(() => doJob(mission, job))) as DoJob,
      isStopped: () => isStopped,
      onProgress(stage, done, of) {
        bar.setTotal(of);
        bar.update(done, { stage });
      },
    });
  } finally {
    bar.stop();
    process.off('SIGINT', stop);
    await pool?.destroy();
  }
}
