import { reportOn, type BoutResult, type DuelReport, type Score } from '../bots/duel.js';
import { eachOf } from '../explore/explore.js';
import { counted, formatPercent } from '../math/format.js';
import { botNameOf, findBot } from './open-bot.js';
import { openMission } from './open-mission.js';
import { EXIT_INTERRUPTED, withWorkers } from './pool.js';
import { table } from './table.js';
import { print, printJson } from './terminal.js';

export interface DuelOptions {
  readonly mission: string;
  readonly seat: string;
  readonly seeds: number;
  readonly firstSeed: number;
  readonly workers?: number;
  readonly json?: boolean;
}

function describe(report: DuelReport, [first, second]: readonly [string, string], title: string): string[] {
  const {
    share,
    interval: [least, most],
    asOwnship,
    games,
  } = report;
  const [a, b] = [first, second].map(botNameOf) as [string, string];
  const [nameA, nameB] = a === b ? [`${a} (A)`, `${b} (B)`] : [a, b];
  const row = (label: string, score: Score): string[] => [
    label,
    ...[score.a, score.b, score.drawn].map(String),
  ];
  const better = least > 0.5 ? nameA : most < 0.5 ? nameB : null;
  return [
    `${title}: ${counted(games.length / 2, 'seed')}, each played from both sides.`,
    '',
    ...table([
      ['In the player’s ship', `${nameA} won`, `${nameB} won`, 'Drawn'],
      row(nameA, asOwnship.a),
      row(nameB, asOwnship.b),
      row('In all', report),
    ]),
    `${nameA} scores ${formatPercent(share)}, with a draw as half a win. The 95% interval is ${formatPercent(least)} to ${formatPercent(most)}.`,
    better ? `${better} is the stronger.` : 'These games do not show that either is the stronger.',
  ];
}

export async function duel(first: string, second: string, options: DuelOptions): Promise<void> {
  const { seat, seeds, firstSeed, workers, json } = options;
  const files = { a: findBot(first), b: findBot(second) };
  const { mission } = openMission(options.mission);
  const played: BoutResult[] = [];
  await withWorkers(
    mission,
    workers,
    (host, run) =>
      eachOf(Array.from({ length: seeds }, (_, nth) => firstSeed + nth).values(), host, async (seed) => {
        played.push(...((await run({ kind: 'duel', seat, seed })) as BoutResult[]));
        host.onProgress?.('players', played.length, 2 * seeds);
      }),
    files,
  );
  const report = reportOn(played);
  if (json) printJson(report);
  else print(describe(report, [files.a, files.b], mission.meta.title));
  if (played.length < 2 * seeds) process.exitCode = EXIT_INTERRUPTED;
}
