/** Writes the built game, with an author's missions in place of the shipped ones. */
import { cpSync, existsSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CatalogueEntry } from '../content/catalogue.js';
import { buildCatalogue } from './catalogue.js';
import { builtSite, isFolder, requirePath } from './files.js';
import { makeFolder, writeOutput } from './output.js';
import { counted, InputError, print } from './terminal.js';

const GENERATED_MISSION_FILE = /^index\.json$|\.pack\.json$/;

/** Clears what an earlier run wrote. Anything else in the folder, such as a host's own settings, stays. */
function clear(out: string, built: string): void {
  if (!existsSync(out)) return;
  if (!isFolder(out)) throw new InputError([`${out} is not a folder.`]);
  if (realpathSync(out) === realpathSync(built))
    throw new InputError([`${out} is the game's own build. Choose another folder.`]);
  const names = readdirSync(out).filter((name) => !name.startsWith('.'));
  if (names.length === 0) return;
  if (!['offline.js', 'assets.json'].every((name) => names.includes(name)))
    throw new InputError([
      `${out} holds files of its own. Choose an empty folder, or one that this command wrote.`,
    ]);
  const sweep = (folder: string, pattern: RegExp): void => {
    for (const name of isFolder(join(out, folder)) ? readdirSync(join(out, folder)) : [])
      if (pattern.test(name)) rmSync(join(out, folder, name));
  };
  sweep('missions', GENERATED_MISSION_FILE);
  sweep('assets', /-[\w-]{8}\.(js|css|woff2)$/);
}

/** Returns how many missions it holds. */
export function writeSite(path: string, out: string, built: string): number {
  requirePath(path);
  const files = buildCatalogue([path]);
  const index = JSON.parse(files.get('index.json') ?? '[]') as CatalogueEntry[];
  const faults = index.flatMap((entry) => ('faults' in entry ? entry.faults : []));
  if (faults.length > 0) throw new InputError([...faults, 'Nothing was written.']);
  if (index.length === 0) throw new InputError([`There are no missions in ${path}.`]);

  clear(out, built);
  makeFolder(join(out, 'missions'));
  cpSync(built, out, { recursive: true, filter: (source) => source !== join(built, 'missions') });
  for (const [name, text] of files) writeOutput(join(out, 'missions', name), text);
  return index.length;
}

export function site(path: string, { out }: { out: string }): void {
  const count = writeSite(path, out, builtSite());
  print([`Wrote a site with ${counted(count, 'mission')} to ${out}. Any static host can serve it.`]);
}
