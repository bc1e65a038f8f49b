/** Checks that each outcome of each mission still has a playthrough that reaches it. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Pin } from '../../content/load-pins.js';
import type { Mission } from '../../content/mission.js';
import { waiverOf } from '../../content/schema/waiver.js';
import { quote } from '../../content/suggest.js';
import { explore } from '../../explore/explore.js';
import { playScript, type Plan } from '../../explore/run.js';
import { formatClock } from '../../math/format.js';
import { formatDiagnostics } from '../diagnostics.js';
import { jsonFilesAt, kindOf, loadMissionFile, packagePath } from '../files.js';
import { makeFolder, writeOutput } from '../output.js';
import { InputError, print } from '../terminal.js';
import { openPins, pinFolderOf, pinListOf, scriptNameFor, scriptText, type OpenPin } from './pins.js';
import { withWorkers } from './pool.js';

const UPDATE_RUNS = 12;

const nodesOf = (mission: Mission, plan: Plan): string =>
  playScript(mission, plan).game.result().nodes.join(' ');

function firstChange(before: readonly string[], now: readonly string[]): string[] {
  const place = Array.from({ length: Math.max(before.length, now.length) }).findIndex(
    (_, index) => before[index] !== now[index],
  );
  const said = (id: string | undefined): string => (id ? quote(id) : 'nothing');
  return place < 0
    ? []
    : [
        `After ${place > 0 ? said(now[place - 1]) : 'the start'}, the crew said ${said(before[place])}, and now says ${said(now[place])}.`,
      ];
}

/** What has changed, if it no longer reaches its outcome. */
function faultsOf(opened: OpenPin, missionFile: string, mission: Mission): string[] {
  if ('faults' in opened) return opened.faults;
  const { pin, plan, file } = opened;
  const { game, trace } = playScript(mission, plan);
  const { outcome, time, nodes, waitingOn } = game.result();
  if (outcome === pin.outcome) return [];
  return [
    waitingOn
      ? `It now stops at ${formatClock(time)}, at the choice ${quote(waitingOn.node)}, which it does not answer.`
      : `It now ends in ${quote(outcome ?? '')} at ${formatClock(time)}.`,
    ...(pin.nodes === undefined ? [] : firstChange(pin.nodes.split(' '), nodes.join(' ').split(' '))),
    ...trace.refusals.slice(0, 1).map((reason) => `Its first refused order: ${reason}`),
    `To see it: horizon run ${missionFile} --script ${file} --seed ${pin.seed}${pin.deal === undefined ? '' : ` --deal ${pin.deal}`}`,
  ];
}

const unpinned = ({ outcomes, waivers }: Mission, pins: readonly Pin[]): string[] =>
  outcomes
    .slice(0, -1)
    .map(({ id }) => id)
    .filter(
      (id) => !pins.some(({ outcome }) => outcome === id) && !waiverOf(waivers, 'unreached-outcome', [id]),
    );

/** A pin that has failed leaves the list. Its script is left on disk, unless a new one takes its name. */
async function update(
  file: string,
  mission: Mission,
  opened: readonly OpenPin[],
  sound: readonly OpenPin[],
): Promise<void> {
  const pins = sound.flatMap((each): Pin[] =>
    'plan' in each ? [{ ...each.pin, nodes: nodesOf(mission, each.plan) }] : [],
  );
  const missing = unpinned(mission, pins);
  const plans = opened.flatMap((each) => ('plan' in each ? each.plan : []));
  const report =
    missing.length > 0
      ? await withWorkers(mission, undefined, (host) =>
          explore(mission, {
            ...host,
            runs: UPDATE_RUNS,
            pins: plans,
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
  writeOutput(pinListOf(file), `${JSON.stringify(pins, null, 2)}\n`);
}

async function check(file: string, isUpdating: boolean): Promise<{ pins: number; failures: string[] }> {
  const { mission, text, diagnostics } = loadMissionFile(file);
  if (!mission) return { pins: 0, failures: formatDiagnostics(file, text, diagnostics) };
  const judged = openPins(file, mission).map((opened) => ({
    opened,
    faults: faultsOf(opened, file, mission),
  }));
  const sound = judged.flatMap(({ opened, faults }) => (faults.length > 0 ? [] : opened));
  if (isUpdating) {
    await update(
      file,
      mission,
      judged.map(({ opened }) => opened),
      sound,
    );
    return check(file, false);
  }
  const failures = [
    ...judged.flatMap(({ opened: { pin }, faults }) =>
      faults.length > 0
        ? [
            `${file}: ${pin.script} no longer reaches ${quote(pin.outcome)}.`,
            ...faults.map((line) => `  ${line}`),
          ]
        : [],
    ),
    ...unpinned(
      mission,
      judged.map(({ opened }) => opened.pin),
    ).map((id) => `${file}: no playthrough is pinned for ${quote(id)}.`),
  ];
  return { pins: sound.length, failures };
}

export async function regress(
  folder: string | undefined,
  { update: isUpdating = false }: { update?: boolean },
): Promise<void> {
  const path = folder ?? (existsSync('missions') ? 'missions' : packagePath('missions'));
  const files = jsonFilesAt(path).filter((file) => kindOf(file) === 'mission');
  if (files.length === 0) throw new InputError([`There are no missions in ${path}.`]);
  let [pinned, hasFailed] = [0, false];
  for (const file of files) {
    const { pins, failures } = await check(file, isUpdating);
    print(failures);
    pinned += pins;
    hasFailed ||= failures.length > 0;
  }
  if (hasFailed)
    throw new InputError([
      isUpdating
        ? 'The explorer did not reach these. Pin a script of your own, or waive "unreached-outcome".'
        : 'If the change was meant, run this again with --update.',
    ]);
  print([
    `${pinned} pinned playthroughs still reach every outcome of ${files.length} mission${files.length === 1 ? '' : 's'}.`,
  ]);
}
