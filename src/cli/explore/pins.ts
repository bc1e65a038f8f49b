/** A mission's pinned playthroughs: `playthroughs/STEM/pins.json` beside it, and the scripts that it lists. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadPins, type Pin } from '../../content/load-pins.js';
import { loadScript } from '../../content/load-script.js';
import type { Mission } from '../../content/mission.js';
import type { Script } from '../../content/schema/script.js';
import { quote } from '../../content/suggest.js';
import type { Plan } from '../../explore/run.js';
import { formatDiagnostics } from '../diagnostics.js';
import { loadFile, stemOf } from '../files.js';
import { InputError } from '../terminal.js';

export const pinFolderOf = (missionFile: string): string =>
  join(dirname(missionFile), 'playthroughs', stemOf(missionFile));
export const pinListOf = (missionFile: string): string => join(pinFolderOf(missionFile), 'pins.json');

export type OpenPin = { readonly pin: Pin; readonly file: string } & (
  { readonly plan: Plan } | { readonly faults: string[] }
);

export function openPins(missionFile: string, mission: Mission): OpenPin[] {
  const list = pinListOf(missionFile);
  if (!existsSync(list)) return [];
  const { pins, text, diagnostics } = loadFile(list, loadPins);
  if (!pins) throw new InputError(formatDiagnostics(list, text, diagnostics));
  return pins.map((pin) => {
    const file = join(pinFolderOf(missionFile), pin.script);
    const { seed, deal = null } = pin;
    if (deal !== null && !mission.deals.some(({ id }) => id === deal))
      return { pin, file, faults: [`The mission no longer has the deal ${quote(deal)}.`] };
    const loaded = loadFile(file, (source) => loadScript(source, mission));
    return loaded.script
      ? { pin, file, plan: { seed, deal, script: loaded.script } }
      : { pin, file, faults: formatDiagnostics(file, loaded.text, loaded.diagnostics) };
  });
}

/** One order a line. */
export const scriptText = (script: Script): string =>
  `[${script.map(({ repeat, ...entry }) => `\n  ${JSON.stringify(repeat ? { ...entry, repeat } : entry)}`).join()}\n]\n`;

/** An id is any text, so it is made safe for every file system. `taken` is in lower case, and gains the name. */
export function scriptNameFor(outcome: string, taken: Set<string>): string {
  const stem = outcome.replace(/[^\w-]+/g, '-').slice(0, 60);
  let name = `${stem}.script.json`;
  for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${stem}-${nth}.script.json`;
  taken.add(name.toLowerCase());
  return name;
}
