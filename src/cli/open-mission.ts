import { existsSync } from 'node:fs';
import type { Mission } from '../content/model/mission.js';
import { quote, suggest } from '../content/suggest.js';
import { formatDiagnostics } from './diagnostics.js';
import { isFolder, kindOf, loadMissionFile, missionFilesAt, packagePath, stemOf } from './files.js';
import { InputError, warn } from './terminal.js';

function findMission(name: string): string {
  if ((existsSync(name) && !isFolder(name)) || /[\\/]|\.jsonc?$/i.test(name)) return name;
  const shipped = missionFilesAt(packagePath('missions'));
  const found = shipped.find((file) => stemOf(file) === name);
  if (!found)
    throw new InputError([
      `There is no file or shipped mission ${quote(name)}. ${suggest(name, shipped.map(stemOf))}`,
    ]);
  return found;
}

/** `name` is a path, or a shipped mission's id. `files` are those that it was read from. */
export function openMission(name: string): { mission: Mission; files: string[] } {
  const file = findMission(name);
  if (kindOf(file) === 'shared')
    throw new InputError([`${file} is a shared file. Name a mission that includes it.`]);
  const { mission, text, diagnostics, beside } = loadMissionFile(file);
  if (!mission) throw new InputError(formatDiagnostics(file, text, diagnostics));
  if (diagnostics.length > 0) warn([`${file} has warnings. To see them: horizon validate ${file}`]);
  return { mission, files: [file, ...beside.keys()] };
}
