/** A shard's file. It holds all that `merge` needs to go on from the players' runs, on any machine. */
import * as z from 'zod';
import { version } from '../../../package.json';
import { LINTS } from '../../content/lints/index.js';
import { loadScript } from '../../content/read/load-script.js';
import type { Mission } from '../../content/model/mission.js';
import { loadSource, sourceOf } from '../../content/read/source.js';
import type { Shard } from '../../explore/explore.js';
import { planOf } from '../../explore/jobs.js';
import type { Plan } from '../../explore/run.js';
import { addTally, emptyTally, tallyFigures, type Tally } from '../../explore/tally.js';
import { formatList } from '../../math/format.js';
import { readText } from '../files.js';
import { InputError } from '../terminal.js';
import { scriptText } from './script-file.js';

const scriptedRun = z.object({ seed: z.string(), deal: z.string().nullable(), script: z.string() });
type ScriptedRun = z.output<typeof scriptedRun>;

const shardFile = tallyFigures.extend({
  shard: z.object({ index: z.int().min(1), of: z.int().min(1).max(10_000) }),
  interrupted: z.boolean(),
  release: z.string(),
  runs: z.int(),
  source: z.object({
    mission: z.string(),
    theatre: z.string().nullable(),
    files: z.array(z.tuple([z.string(), z.string()])).optional(),
    carry: z.unknown().optional(),
  }),
  pins: z.array(scriptedRun),
  /** The lowest run that showed each thing. */
  firsts: z.record(z.string().startsWith('['), z.int().min(0)),
  /** The names of the bots that played. */
  bots: z.array(z.string()).default([]),
  /** Those of the `firsts` that a bot played, by rank. */
  botRuns: z.record(z.string(), scriptedRun).default({}),
});
type ShardFile = z.output<typeof shardFile>;

const MOST_SHARD_BYTES = 64 * 1024 * 1024;

const packRun = ({ seed, deal, script = [] }: Plan): ScriptedRun => ({
  seed,
  deal,
  script: scriptText(script),
});

export const packShard = (
  mission: Mission,
  { counts, mosts, exemplars }: Tally,
  pins: readonly Plan[],
  about: { shard: Shard; runs: number; interrupted: boolean; bots: string[] },
): ShardFile => ({
  ...about,
  release: version,
  source: sourceOf(mission),
  pins: pins.map(packRun),
  counts,
  mosts,
  firsts: Object.fromEntries(Object.entries(exemplars).map(([key, { rank }]) => [key, rank])),
  botRuns: Object.fromEntries(
    Object.values(exemplars).flatMap(({ rank, plan }) => (plan.player ? [] : [[rank, packRun(plan)]])),
  ),
});

function readShard(file: string): ShardFile {
  const refuse = (cause: string): InputError => new InputError([`${file}: ${cause}`]);
  let value: unknown;
  try {
    value = JSON.parse(readText(file, { mostBytes: MOST_SHARD_BYTES }));
  } catch (thrown) {
    throw refuse(
      thrown instanceof SyntaxError
        ? 'This is not JSON, or is cut short. Run that shard again.'
        : (thrown as Error).message,
    );
  }
  const { data } = shardFile.safeParse(value);
  if (!data) throw refuse('This is not the output of horizon explore --shard I/N --json.');
  if (data.interrupted) throw refuse('This shard was stopped before its end. Run it again.');
  if (data.release !== version)
    throw refuse(
      `This shard is from release ${data.release}, and this is ${version}. Merge with the release that ran it.`,
    );
  return data;
}

/** The same mission may have been checked out with other line ends on another machine. */
const textsOf = ({ source }: ShardFile): string =>
  JSON.stringify([source.mission, source.theatre].map((text) => text?.replaceAll('\r\n', '\n')));

function checkSet(
  shards: readonly (ShardFile & { file: string })[],
  first: ShardFile & { file: string },
): void {
  const seen = new Map<number, string>();
  for (const each of shards) {
    const { file, shard, runs } = each;
    const fault =
      textsOf(each) !== textsOf(first)
        ? `is of another mission than ${first.file}, or of another version of it`
        : shard.of !== first.shard.of ||
            shard.index > shard.of ||
            runs !== first.runs ||
            String(each.bots) !== String(first.bots)
          ? `is from another split than ${first.file}: --runs, --player and the number of shards must be the same`
          : seen.has(shard.index)
            ? `overlaps ${seen.get(shard.index)}: both are shard ${shard.index}`
            : null;
    if (fault) throw new InputError([`${file} ${fault}.`]);
    seen.set(shard.index, file);
  }
  const missing = Array.from({ length: first.shard.of }, (_, place) => String(place + 1)).filter(
    (index) => !seen.has(Number(index)),
  );
  if (missing.length > 0)
    throw new InputError([`Of ${first.shard.of} shards, these are missing: ${formatList(missing, 'and')}.`]);
}

export function joinShards(files: readonly string[]): { mission: Mission; tally: Tally; pins: Plan[] } {
  const shards = files
    .map((file) => ({ ...readShard(file), file }))
    .sort((a, b) => a.shard.index - b.shard.index);
  const [first] = shards;
  if (first) checkSet(shards, first);
  const mission = first && loadSource(first.source, LINTS).mission;
  if (!mission) throw new InputError(['The mission in these shards does not load.']);
  const tally = emptyTally();
  const unpackRun = (run: ScriptedRun): Plan => ({
    ...run,
    script: loadScript(run.script, mission).script ?? [],
  });
  for (const { counts, mosts, firsts, botRuns } of shards) {
    const plans = new Map(Object.entries(botRuns).map(([rank, run]) => [Number(rank), unpackRun(run)]));
    addTally(tally, {
      counts,
      mosts,
      exemplars: Object.fromEntries(
        Object.entries(firsts).map(([key, rank]) => [
          key,
          { rank, plan: plans.get(rank) ?? planOf(mission, rank) },
        ]),
      ),
    });
  }
  const pins = first.pins
    .filter(({ deal }) => deal === null || mission.deals.some(({ id }) => id === deal))
    .map(unpackRun);
  return { mission, tally, pins };
}
