import { existsSync } from 'node:fs';
import { withCarry } from '../content/model/carry.js';
import type { Mission } from '../content/model/mission.js';
import { loadCarry } from '../content/read/load-carry.js';
import type { Carry } from '../content/schema/carry.js';
import { quote, suggest } from '../content/suggest.js';
import { formatDiagnostics } from './diagnostics.js';
import { isFolder, kindOf, loadFile, missionFilesAt, packagePath, stemOf } from './files.js';
import { loadMissionToPlay } from './content-files.js';
import { blamingInput, InputError, warn } from './terminal.js';

function findMission(name: string): string {
  if ((existsSync(name) && !isFolder(name)) || /[\\/]|\.jsonc?$/i.test(name)) return name;
  const shipped = ['missions', 'examples'].flatMap((folder) => missionFilesAt(packagePath(folder)));
  const found = shipped.find((file) => stemOf(file) === name);
  if (!found)
    throw new InputError([
      `There is no file or shipped mission ${quote(name)}. ${suggest(name, shipped.map(stemOf))}`,
    ]);
  return found;
}

export function openCarry(file: string): Carry {
  const { carry, text, diagnostics } = loadFile(file, loadCarry);
  if (!carry) throw new InputError(formatDiagnostics(file, text, diagnostics));
  return carry;
}

function carrying(mission: Mission, file: string): Mission {
  const carry = openCarry(file);
  return blamingInput(() => withCarry(mission, carry), file);
}

/** `name` is a path, or a shipped mission's id. `files` are those that it was read from. */
export function openMission(
  name: string,
  carryFile?: string,
  load = loadMissionToPlay,
): { mission: Mission; files: string[] } {
  const file = findMission(name);
  if (kindOf(file) === 'shared')
    throw new InputError([`${file} is a shared file. Name a mission that includes it.`]);
  if (kindOf(file) === 'campaign') throw new InputError([`${file} is a campaign. Name one of its missions.`]);
  const { mission, text, diagnostics, beside } = load(file);
  if (!mission) throw new InputError(formatDiagnostics(file, text, diagnostics));
  if (diagnostics.length > 0) warn([`${file} has warnings. To see them: horizon validate ${file}`]);
  const files = [file, ...beside.keys()];
  return carryFile === undefined
    ? { mission, files }
    : { mission: carrying(mission, carryFile), files: [...files, carryFile] };
}
