import { quote } from '../../content/suggest.js';
import { isFreeBotName, namesOf } from '../../explore/bots.js';
import { conclude, playMany, type Shard } from '../../explore/explore.js';
import { loadMissionFile } from '../content-files.js';
import { botNameOf, findBot, type BotFiles } from '../open-bot.js';
import { openMission } from '../open-mission.js';
import { EXIT_INTERRUPTED, withWorkers } from '../pool.js';
import { InputError, printJson, warn } from '../terminal.js';
import { openPins, plansOf } from './pins.js';
import { publish, type PublishOptions } from './publish.js';
import { prepareReportFiles } from './report-files.js';
import { joinShards, packShard } from './shard.js';

export interface MergeOptions extends PublishOptions {
  readonly workers?: number;
}

export interface ExploreOptions extends MergeOptions {
  readonly runs: number;
  readonly shard?: Shard;
  readonly carry?: string;
  readonly player?: readonly string[];
}

/** The report names a bot after its file. */
function nameBots(given: readonly string[]): BotFiles {
  const files = new Map<string, string>();
  for (const file of given.map(findBot)) {
    const name = botNameOf(file);
    if (files.has(name) || !isFreeBotName(name))
      throw new InputError([`The report already has a column ${quote(name)}. Give ${file} another name.`]);
    files.set(name, file);
  }
  return Object.fromEntries(files);
}

export async function explore(name: string, options: ExploreOptions): Promise<void> {
  const { mission, files } = openMission(name, options.carry, loadMissionFile);
  const { runs, shard, workers } = options;
  const opened = openPins(files[0] ?? name, mission);
  const pins = plansOf(opened);
  if (pins.length < opened.length)
    warn(['Some pinned playthroughs no longer load, and are left out. To see why: horizon regress']);
  prepareReportFiles(mission, options, files);
  const report = await withWorkers(
    mission,
    workers,
    async (host) => {
      const tally = await playMany(mission, runs, shard ?? { index: 1, of: 1 }, host);
      if (!shard) return conclude(mission, tally, { pins }, host);
      const interrupted = host.isStopped?.() ?? false;
      printJson(
        packShard(mission, tally, pins, { shard, runs, interrupted, bots: namesOf(host.players ?? {}) }),
      );
      if (interrupted) process.exitCode = EXIT_INTERRUPTED;
      return null;
    },
    nameBots(options.player ?? []),
  );
  if (report) await publish(report, mission, options, files);
}

export async function merge(files: readonly string[], options: MergeOptions): Promise<void> {
  const { mission, tally, pins } = joinShards(files);
  prepareReportFiles(mission, options, files);
  const report = await withWorkers(mission, options.workers, (host) =>
    conclude(mission, tally, { pins }, host),
  );
  await publish(report, mission, options, files);
}
