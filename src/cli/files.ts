import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { fileError, type Diagnostic } from '../content/diagnostic.js';
import { isSharedFile, type ReadBeside } from '../content/read/beside.js';
import { LIMITS, TOO_LARGE } from '../content/schema/limits.js';
import { quote } from '../content/suggest.js';
import { InputError } from './terminal.js';

/** The built command lies one folder down from the package's root. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export function builtSite(): string {
  const site = packagePath('dist/web');
  if (!existsSync(site)) throw new InputError(['The console has not been built. Run: npm run build']);
  return site;
}

export function requirePath(path: string): void {
  if (!existsSync(path)) throw new InputError([`There is no file or folder ${quote(path)}.`]);
}

const JSON_FILE = /\.jsonc?$/i;

export type FileKind = 'mission' | 'theatre' | 'shared' | 'script' | 'generator' | 'campaign';

/** `x.theatre.json`, `x.shared.json`, `x.script.json` and `x.campaign.json` can lie beside missions without being taken for them. */
export function kindOf(path: string): FileKind {
  if (isSharedFile(path)) return 'shared';
  if (/\.campaign\.jsonc?$/i.test(path)) return 'campaign';
  if (/\.theatre\.jsonc?$/i.test(path) || basename(dirname(resolve(path))) === 'theatres') return 'theatre';
  if (/\.generator\.jsonc?$/i.test(path) || basename(dirname(resolve(path))) === 'generators')
    return 'generator';
  return /\.script\.jsonc?$/i.test(path) ? 'script' : 'mission';
}

export const stemOf = (path: string): string => basename(path).replace(JSON_FILE, '');

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The path itself, or the JSON files directly in it if it is a folder. */
export function jsonFilesAt(path: string): string[] {
  if (!isFolder(path)) return [path];
  // A link to nowhere is kept, so that it is reported. A pipe is not, since reading it might never end.
  const isReadable = (file: string): boolean => !existsSync(file) || statSync(file).isFile();
  const names = readdirSync(path).filter((name) => JSON_FILE.test(name) && !name.startsWith('.'));
  return names
    .sort()
    .map((name) => join(path, name))
    .filter(isReadable);
}

export const missionFilesAt = (path: string): string[] =>
  jsonFilesAt(path).filter((file) => kindOf(file) === 'mission');

export const campaignFilesAt = (path: string): string[] =>
  jsonFilesAt(path).filter((file) => kindOf(file) === 'campaign');

/** The file, if `name` is a campaign's path or a shipped campaign's name. */
export function findCampaign(name: string): string | undefined {
  if (kindOf(name) === 'campaign') return name;
  if (existsSync(name)) return undefined;
  return campaignFilesAt(packagePath('campaigns')).find((file) => stemOf(file) === `${name}.campaign`);
}

/** The system's own words, such as "permission denied", without the call and the path that Node adds. */
export function systemCauseOf(thrown: unknown): string | undefined {
  const { errno } = thrown as NodeJS.ErrnoException;
  return errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
}

export function describeReadFailure(thrown: unknown): string {
  const { code, message } = thrown as NodeJS.ErrnoException;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
    return 'The file is not UTF-8 text. Save it again with the UTF-8 encoding.';
  const cause = systemCauseOf(thrown);
  return cause ? `It cannot be read: ${cause}. Check the path.` : message;
}

/** Throws an Error whose message is for the user. */
export function readBytes(path: string, mostBytes: number, tooLarge: string): Buffer<ArrayBuffer> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('This is a folder. Name a file in it.');
    // A device never ends, so it would be read until memory ran out.
    if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new Error('This is a device, not a file.');
    if (stats.size > mostBytes) throw new Error(tooLarge);
    return readFileSync(path);
  } catch (thrown) {
    throw new Error(describeReadFailure(thrown), { cause: thrown });
  }
}

/** Throws as `readBytes` does. */
export function readText(
  path: string,
  { mostBytes, keepsBom = false }: { mostBytes?: number; keepsBom?: boolean } = {},
): string {
  const bytes = readBytes(
    path,
    mostBytes ?? LIMITS.fileBytes,
    mostBytes ? 'The file is too large to be what was asked for.' : TOO_LARGE,
  );
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepsBom }).decode(bytes);
  } catch (thrown) {
    throw new Error(describeReadFailure(thrown), { cause: thrown });
  }
}

export type FromFile<Loaded> = Partial<Loaded> & {
  readonly diagnostics: Diagnostic[];
  readonly text: string;
};

/** Reads a file and loads its text. One that cannot be read gives a diagnostic, like any other fault. */
export function loadFile<Loaded extends { diagnostics: Diagnostic[] }>(
  path: string,
  load: (text: string) => Loaded,
): FromFile<Loaded> {
  let text: string;
  try {
    text = readText(path);
  } catch (thrown) {
    return { diagnostics: [fileError('file', (thrown as Error).message)], text: '' } as FromFile<Loaded>;
  }
  return { ...load(text), text };
}

export const readerBeside =
  (path: string): ReadBeside =>
  (name) =>
    readText(join(dirname(path), name));
