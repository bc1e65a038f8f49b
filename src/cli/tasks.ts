/** The work that a pool shares out. It is the same on a worker thread and on the main one. */
import { playSeed } from '../bots/duel.js';
import type { Mission } from '../content/model/mission.js';
import type { Bots } from '../explore/bots.js';
import { doJob, type Job } from '../explore/jobs.js';
import { blamingBots, type BotFiles } from './open-bot.js';
import { blamingInput } from './terminal.js';

export type Task = Job | { readonly kind: 'duel'; readonly seat: string; readonly seed: number };

export function doTask(mission: Mission, bots: Bots, files: BotFiles, task: Task): unknown {
  return blamingBots(Object.values(files), () => {
    if (task.kind !== 'duel') return doJob(mission, task, bots);
    const { a, b } = bots;
    return blamingInput(() => a && b && playSeed(mission, { a, b }, task.seat, task.seed));
  });
}
