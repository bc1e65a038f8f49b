/** Puts a report where the user asked for it. */
import { join } from 'node:path';
import type { Mission } from '../../content/model/mission.js';
import type { Report, Results } from '../../explore/report.js';
import { counted } from '../../math/format.js';
import { EXIT_INTERRUPTED } from '../pool.js';
import { table } from '../table.js';
import { print, printJson } from '../terminal.js';
import { witnessNamesOf, writeReportFiles, type ReportFiles } from './report-files.js';
import { scriptText } from './script-file.js';
import { describeShare } from './share.js';

export interface PublishOptions extends ReportFiles {
  readonly json?: boolean;
  readonly strict?: boolean;
}

function describe(
  report: Report,
  scripts: ReadonlyMap<string, string>,
  folder: string | undefined,
): string[] {
  const { title, runs, players, outcomes, nodes, findings, waived, interrupted } = report;
  const [names, results] = [Object.keys(players), Object.values(players)];
  const wins = ({ wins: won, runs: played }: Results): string => describeShare(won, played);
  const options = nodes.flatMap((node) => node.options);
  const seen = (list: readonly { reached: boolean }[]): string =>
    `${list.filter(({ reached }) => reached).length} of ${list.length}`;
  return [
    `${title}: ${runs.players + runs.bots} runs by players, ${runs.pinned} pinned and ${runs.search} in the search${interrupted ? ', and then it was stopped' : ''}.`,
    'Shares are of each player’s runs, with 95% intervals.',
    '',
    ...table([
      ['Outcome', '', ...names, 'Witness'],
      ...Object.entries(outcomes).map(([id, { rating, reached, witness }]) => [
        id,
        rating,
        ...results.map((each) =>
          Object.hasOwn(each.outcomes, id) ? describeShare(each.outcomes[id] ?? 0, each.runs) : '·',
        ),
        !witness
          ? reached
            ? ''
            : 'not reached'
          : [
              folder === undefined
                ? `${counted(witness.script.length, 'order')},`
                : `--script ${join(folder, scripts.get(id) ?? '')}`,
              `--seed ${witness.seed}`,
              witness.deal !== null && `--deal ${witness.deal}`,
            ]
              .filter(Boolean)
              .join(' '),
      ]),
    ]),
    ...table([
      ['Wins', ...names],
      ['in all', ...results.map(wins)],
      ...Object.keys(results[0]?.deals ?? {}).map((deal) => [
        deal,
        ...results.map(({ deals }) => (deals[deal] ? wins(deals[deal]) : '')),
      ]),
    ]),
    `Reached ${seen(nodes)} nodes and ${seen(options)} options.`,
    ...waived.map(({ code, message, reason }) => `waived: ${message} [${code}] ${reason}`),
    ...findings.map(({ code, message }) => `finding: ${message} [${code}]`),
    `${counted(findings.length, 'finding')}.`,
  ];
}

/** `inputs` are the files that the report was made from. */
export async function publish(
  report: Report,
  mission: Mission,
  options: PublishOptions,
  inputs: readonly string[],
): Promise<void> {
  const { witnesses: folder, json, strict } = options;
  const scripts = witnessNamesOf(mission);
  const outcomes = Object.entries(report.outcomes).map(([id, { witness: found, ...outcome }]) => {
    const witness = found && {
      seed: found.seed,
      deal: found.deal ?? undefined,
      script: scripts.get(id) ?? '',
      orders: JSON.parse(scriptText(found.script)) as unknown,
    };
    return [id, { ...outcome, witness }] as const;
  });
  // Printed first, so that a file which cannot be written does not lose minutes of work.
  if (json) printJson({ ...report, outcomes: Object.fromEntries(outcomes) });
  else print(describe(report, scripts, folder));
  await writeReportFiles(report, mission, options, inputs);
  process.exitCode = report.interrupted
    ? EXIT_INTERRUPTED
    : Number(strict === true && report.findings.length > 0);
}
