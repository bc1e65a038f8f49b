/** `regress --update`: finds a playthrough for each outcome that has none, and rewrites the list of pins. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Pin } from '../../content/load-pins.js';
import type { Mission } from '../../content/mission.js';
import { quote } from '../../content/suggest.js';
import { explore } from '../../explore/explore.js';
import { playScript, type Plan } from '../../explore/run.js';
import { makeFolder, writeOutput } from '../output.js';
import { InputError, print } from '../terminal.js';
import { pinFolderOf, pinListIn, plansOf, unpinnedOutcomes, type OpenPin } from './pins.js';
import { withWorkers } from './pool.js';
import { scriptNameFor, scriptText } from './script-file.js';

const UPDATE_RUNS = 12;

const nodesOf = (mission: Mission, plan: Plan): string =>
  playScript(mission, plan).game.result().nodes.join(' ');

/** A pin that has failed leaves the list. Its script is left on disk, unless a new one takes its name. */
export async function repin(
  file: string,
  mission: Mission,
  opened: readonly OpenPin[],
  sound: readonly OpenPin[],
): Promise<void> {
  const pins = sound.flatMap((each): Pin[] =>
    'plan' in each ? [{ ...each.pin, nodes: nodesOf(mission, each.plan) }] : [],
  );
  const missing = unpinnedOutcomes(mission, pins);
  const report =
    missing.length > 0
      ? await withWorkers(mission, undefined, (host) =>
          explore(mission, {
            ...host,
            runs: UPDATE_RUNS,
            pins: plansOf(opened),
            wanted: (goal) => goal.kind === 'outcome' && missing.includes(goal.id),
          }),
        )
      : undefined;
  if (report?.interrupted) throw new InputError([`Stopped. The pins of ${file} are as they were.`]);
  const folder = pinFolderOf(file);
  makeFolder(folder);
  const spare = opened
    .filter(
      (each) =>
        !sound.some(({ file: kept }) => kept === each.file) &&
        each.pin.script === scriptNameFor(each.pin.outcome, new Set()),
    )
    .map(({ pin }) => pin.script);
  const taken = new Set(
    readdirSync(folder)
      .filter((name) => !spare.includes(name))
      .map((name) => name.toLowerCase()),
  );
  for (const outcome of missing) {
    const witness = report?.outcomes[outcome]?.witness;
    if (!witness) continue;
    const script = scriptNameFor(outcome, taken);
    writeOutput(join(folder, script), scriptText(witness.script));
    pins.push({
      outcome,
      script,
      seed: witness.seed,
      deal: witness.deal ?? undefined,
      nodes: nodesOf(mission, witness),
    });
    print([`${file}: pinned ${quote(outcome)} with ${script}.`]);
  }
  for (const { pin } of opened.filter((each) => !sound.includes(each)))
    print([`${file}: unpinned ${pin.script}, which no longer reached ${quote(pin.outcome)}.`]);
  writeOutput(pinListIn(folder), `${JSON.stringify(pins, null, 2)}\n`);
}
