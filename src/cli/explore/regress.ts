/** Checks that each outcome of each mission still has a playthrough that reaches it. */
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Mission } from '../../content/model/mission.js';
import { quote } from '../../content/suggest.js';
import { playScript } from '../../explore/run.js';
import { counted, formatClock } from '../../math/format.js';
import { formatDiagnostics } from '../diagnostics.js';
import { missionFilesAt, packagePath, requirePath } from '../files.js';
import { loadMissionToPlay } from '../content-files.js';
import { stemClashOf } from '../stem-clash.js';
import { InputError, print } from '../terminal.js';
import { needsMending, openPins, unpinnedOutcomes, type OpenPin } from './pins.js';

export interface RegressOptions {
  readonly update?: boolean;
  readonly workers?: number;
}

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

async function check(
  file: string,
  mission: Mission,
  { update: isUpdating, workers }: RegressOptions,
): Promise<{ pins: number; unmended: number; failures: string[]; canUpdate: boolean }> {
  const all = openPins(file, mission);
  const judged = all.map((opened) => ({ opened, faults: faultsOf(opened, file, mission) }));
  const sound = judged.flatMap(({ opened, faults }) => (faults.length > 0 ? [] : opened));
  if (isUpdating) {
    await (await import('./repin.js')).repin(file, mission, all, sound, workers);
    return check(file, mission, {});
  }
  const unpinned = unpinnedOutcomes(
    mission,
    all.map(({ pin }) => pin),
  );
  const unmended = all.filter(needsMending).length;
  const failures = [
    ...judged.flatMap(({ opened, faults }) =>
      faults.length > 0
        ? [
            `${file}: ${opened.pin.script} ${needsMending(opened) ? 'does not load' : `no longer reaches ${quote(opened.pin.outcome)}`}.`,
            ...faults.map((line) => `  ${line}`),
          ]
        : [],
    ),
    ...unpinned.map((id) => `${file}: no playthrough is pinned for ${quote(id)}.`),
  ];
  const canUpdate = unpinned.length > 0 || sound.length + unmended < judged.length;
  return { pins: sound.length, unmended, failures, canUpdate };
}

export async function regress(folder: string | undefined, options: RegressOptions): Promise<void> {
  const path = folder ?? (existsSync('missions') ? 'missions' : packagePath('missions'));
  requirePath(path);
  const files = missionFilesAt(path);
  if (files.length === 0) throw new InputError([`There are no missions in ${path}.`]);
  // Two such missions would share one folder of pins, and each would drop the other's.
  const [clash] = files.flatMap((file) => stemClashOf(file, missionFilesAt(dirname(file))) ?? []);
  if (clash) throw new InputError([clash]);
  let [pinned, unloaded, unmended, canUpdate] = [0, 0, 0, false];
  for (const file of files) {
    const { mission, text, diagnostics } = loadMissionToPlay(file);
    if (!mission) {
      print(formatDiagnostics(file, text, diagnostics));
      unloaded++;
      continue;
    }
    const checked = await check(file, mission, options);
    print(checked.failures);
    pinned += checked.pins;
    unmended += checked.unmended;
    canUpdate ||= checked.canUpdate;
  }
  const advice = options.update
    ? 'The explorer did not reach these. Pin a script of your own, or waive "unreached-outcome".'
    : 'If the change was meant, run this again with --update.';
  const faults = [
    unloaded > 0 &&
      `${counted(unloaded, 'file')} did not load. Mend the errors, or move what is not a mission.`,
    unmended > 0 &&
      `${counted(unmended, 'pinned script')} did not load. Mend the errors, or take the pin out of pins.json.`,
    canUpdate && advice,
  ].filter((fault) => fault !== false);
  if (faults.length > 0) throw new InputError(faults);
  print([
    `${counted(pinned, 'pinned playthrough')} still ${pinned === 1 ? 'reaches' : 'reach'} every outcome of ${counted(files.length, 'mission')}.`,
  ]);
}
