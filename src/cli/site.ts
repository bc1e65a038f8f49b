/** Writes the built game, with an author's missions in place of the shipped ones. */
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import * as z from 'zod';
import type { CatalogueEntry } from '../content/read/catalogue.js';
import { counted } from '../math/format.js';
import { buildCatalogue, INDEX_NAME, packNameOf } from './catalogue.js';
import { builtSite, isFolder, requirePath } from './files.js';
import { makeFolder, writeOutputs, type OutputKind } from './output.js';
import { InputError, print } from './terminal.js';
import type { Content } from './whole-file.js';

const [MISSIONS, ASSETS] = ['missions', 'assets'];
const SERVICE_WORKER = 'offline.js';
/** The files in which a site names its assets. Only sites from the first release have the second. */
const ASSET_LISTS = [SERVICE_WORKER, 'assets.json'];

const textAt = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

const namesIn = (folder: string): string[] =>
  isFolder(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];

/** By their paths from `folder`. */
const filesBelow = (folder: string): string[] =>
  namesIn(folder).flatMap((name) =>
    isFolder(join(folder, name)) ? filesBelow(join(folder, name)).map((file) => join(name, file)) : name,
  );

/** Empty folders are not counted, since a run that failed leaves some. */
const isEmpty = (folder: string): boolean =>
  namesIn(folder).every((name) => isFolder(join(folder, name)) && namesIn(join(folder, name)).length === 0);

function checkFolder(out: string, built: string): void {
  if (!existsSync(out)) return;
  if (!isFolder(out)) throw new InputError([`${out} is not a folder.`]);
  if (realpathSync(out) === realpathSync(built))
    throw new InputError([`${out} is the game's own build. Choose another folder.`]);
  const isSite = [SERVICE_WORKER, join(MISSIONS, INDEX_NAME)].every((name) => existsSync(join(out, name)));
  if (!isSite && !isEmpty(out))
    throw new InputError([
      `${out} holds files of its own. Choose an empty folder, or one that this command wrote.`,
    ]);
}

const stemsListedIn = (index: string): string[] =>
  z
    .array(z.object({ stem: z.string() }))
    .safeParse(parse(index))
    .data?.map(({ stem }) => stem) ?? [];

/** The assets and missions that the site in `out` names as its own. The rest, such as a host's settings, are the user's. */
function earlierFiles(out: string): string[] {
  const lists = ASSET_LISTS.map((name) => textAt(join(out, name))).join();
  const packs = stemsListedIn(textAt(join(out, MISSIONS, INDEX_NAME))).map(packNameOf);
  return [
    ...namesIn(join(out, ASSETS)).flatMap((name) =>
      lists.includes(`${ASSETS}/${name}`) ? join(ASSETS, name) : [],
    ),
    ...namesIn(join(out, MISSIONS)).flatMap((name) => (packs.includes(name) ? join(MISSIONS, name) : [])),
  ];
}

/** Returns what it lists. */
export function writeSite(path: string, out: string, built: string): CatalogueEntry[] {
  requirePath(path);
  const catalogue = buildCatalogue([path]);
  const index = JSON.parse(catalogue.get(INDEX_NAME) ?? '[]') as CatalogueEntry[];
  const faults = index.flatMap((entry) => ('faults' in entry ? entry.faults : []));
  if (faults.length > 0) throw new InputError([...faults, 'Nothing was written.']);
  if (index.length === 0) throw new InputError([`There are no missions in ${path}.`]);
  checkFolder(out, built);

  const game = filesBelow(built).filter((name) => dirname(name) !== MISSIONS);
  const files = new Map<string, Content>([
    ...game.map((name) => [name, readFileSync(join(built, name))] as const),
    ...[...catalogue].map(([name, text]) => [join(MISSIONS, name), text] as const),
  ]);
  const earlier = earlierFiles(out);
  const replaceable = [...game, join(MISSIONS, INDEX_NAME), ...earlier].map((name) => join(out, name));
  const kind: OutputKind = { description: 'part of the site', isAt: (file) => replaceable.includes(file) };
  const outputs = [...files].map(([name, content]) => ({ path: join(out, name), kind, content }));
  for (const folder of new Set(outputs.map((output) => dirname(output.path)))) makeFolder(folder);
  writeOutputs(outputs);
  for (const name of earlier) if (!files.has(name)) rmSync(join(out, name));
  return index;
}

export function site(path: string, { out }: { out: string }): void {
  const index = writeSite(path, out, builtSite());
  const campaigns = index.filter((entry) => 'isPatrol' in entry).length;
  const holds = `${counted(index.length - campaigns, 'mission')}${campaigns > 0 ? ` and ${counted(campaigns, 'campaign')}` : ''}`;
  print([`Wrote a site with ${holds} to ${out}. Any static host can serve it.`]);
}
