/** A worker thread's entry. */
import { workerData } from 'piscina';
import { loadSource, type MissionSource } from '../content/read/source.js';
import { openBots, type BotFiles } from './open-bot.js';
import { doTask, type Task } from './tasks.js';
import { InputError } from './terminal.js';

export interface WorkerData {
  readonly source: MissionSource;
  readonly botFiles: BotFiles;
}

/** An error loses its class on the way between threads, so the user's faults travel as values. */
export type Reply = { readonly done: unknown } | { readonly fault: readonly string[] };

const { source, botFiles } = workerData as WorkerData;
const { mission } = loadSource(source, null);
const opening = openBots(botFiles);

export default async function work(task: Task): Promise<Reply> {
  try {
    return { done: mission && doTask(mission, await opening, botFiles, task) };
  } catch (thrown) {
    if (thrown instanceof InputError) return { fault: thrown.lines };
    throw thrown;
  }
}
