/** A mission's pinned playthroughs: `playthroughs/STEM/pins.json` beside it, and the scripts that it lists. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadPins, type Pin } from '../../content/read/load-pins.js';
import { loadScript } from '../../content/read/load-script.js';
import type { Mission } from '../../content/model/mission.js';
import { waiverOf } from '../../content/schema/waiver.js';
import { quote } from '../../content/suggest.js';
import type { Plan } from '../../explore/run.js';
import { formatDiagnostics } from '../diagnostics.js';
import { loadFile, stemOf } from '../files.js';
import { InputError } from '../terminal.js';
import { EXPLORER_SCRIPT } from './script-file.js';

export const pinFolderOf = (missionFile: string): string =>
  join(dirname(missionFile), 'playthroughs', stemOf(missionFile));
export const pinListIn = (folder: string): string => join(folder, 'pins.json');

export function readPins(folder: string): Pin[] {
  const list = pinListIn(folder);
  if (!existsSync(list)) return [];
  const { pins, text, diagnostics } = loadFile(list, loadPins);
  if (!pins) throw new InputError(formatDiagnostics(list, text, diagnostics));
  return pins;
}

export type OpenPin = { readonly pin: Pin; readonly file: string } & (
  { readonly plan: Plan } | { readonly faults: string[]; readonly isScriptFaulty?: true }
);

/** A hand-written script that does not load may only have a typing error, so it is left for its author to mend. */
export const needsMending = (opened: OpenPin): boolean =>
  'isScriptFaulty' in opened && existsSync(opened.file) && !EXPLORER_SCRIPT.isAt(opened.file);

export function openPins(missionFile: string, mission: Mission): OpenPin[] {
  return readPins(pinFolderOf(missionFile)).map((pin) => {
    const file = join(pinFolderOf(missionFile), pin.script);
    const { seed, deal = null } = pin;
    if (deal !== null && !mission.deals.some(({ id }) => id === deal))
      return { pin, file, faults: [`The mission no longer has the deal ${quote(deal)}.`] };
    const loaded = loadFile(file, (source) => loadScript(source, mission));
    return loaded.script
      ? { pin, file, plan: { seed, deal, script: loaded.script } }
      : { pin, file, faults: formatDiagnostics(file, loaded.text, loaded.diagnostics), isScriptFaulty: true };
  });
}

/** The plans of the pins that still load. */
export const plansOf = (opened: readonly OpenPin[]): Plan[] =>
  opened.flatMap((each) => ('plan' in each ? each.plan : []));

/** The last outcome needs no pin, and nor does one that is waived. */
export const unpinnedOutcomes = ({ outcomes, waivers }: Mission, pins: readonly Pin[]): string[] =>
  outcomes
    .slice(0, -1)
    .map(({ id }) => id)
    .filter(
      (id) => !pins.some(({ outcome }) => outcome === id) && !waiverOf(waivers, 'unreached-outcome', [id]),
    );
