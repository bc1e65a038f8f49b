/** The files that `--witnesses` and `--html` ask for. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Mission } from '../../content/model/mission.js';
import type { Report } from '../../explore/report.js';
import { REPORT_PAGE } from '../output-kinds.js';
import { checkOutput, makeFolder, writeOutputs, type Output } from '../output.js';
import { InputError } from '../terminal.js';
import { pinListIn, readPins } from './pins.js';
import { EXPLORER_SCRIPT, scriptNameFor, scriptText } from './script-file.js';

export interface ReportFiles {
  /** A folder. */
  readonly witnesses?: string;
  readonly html?: string;
}

/** Each script's file name, by outcome. */
export function witnessNamesOf({ outcomes, theatre }: Mission): Map<string, string> {
  const taken = new Set<string>();
  const ids = new Set([...outcomes, theatre.shipLost].map(({ id }) => id));
  return new Map([...ids].map((id) => [id, scriptNameFor(id, taken)]));
}

function witnessOutputs(mission: Mission, folder: string, inputs: readonly string[]): [string, Output][] {
  const pinned = readPins(folder).map(({ script }) => script);
  return [...witnessNamesOf(mission)].map(([outcome, name]) => {
    const path = join(folder, name);
    // A pinned script looks like a witness, but overwriting it would leave its pin with the wrong seed.
    if (pinned.includes(name) && existsSync(path))
      throw new InputError([
        `${path} cannot be written: ${pinListIn(folder)} pins it. Choose another folder.`,
      ]);
    return [outcome, { path, kind: EXPLORER_SCRIPT, inputs }];
  });
}

const pageOutput = (path: string, inputs: readonly string[]): Output => ({ path, kind: REPORT_PAGE, inputs });

/** Makes the witnesses' folder, and refuses now what could not be written after minutes of play. */
export function prepareReportFiles(
  mission: Mission,
  { witnesses, html }: ReportFiles,
  inputs: readonly string[],
): void {
  if (witnesses !== undefined) {
    makeFolder(witnesses);
    for (const [, output] of witnessOutputs(mission, witnesses, inputs)) checkOutput(output);
  }
  if (html !== undefined) checkOutput(pageOutput(html, inputs));
}

export async function writeReportFiles(
  report: Report,
  mission: Mission,
  { witnesses, html }: ReportFiles,
  inputs: readonly string[],
): Promise<void> {
  if (witnesses !== undefined)
    writeOutputs(
      witnessOutputs(mission, witnesses, inputs).flatMap(([outcome, output]) => {
        const witness = report.outcomes[outcome]?.witness;
        return witness ? { ...output, content: scriptText(witness.script) } : [];
      }),
    );
  if (html === undefined) return;
  const { pageOf } = await import('./page.js');
  writeOutputs([{ ...pageOutput(html, inputs), content: pageOf(report, mission) }]);
}
