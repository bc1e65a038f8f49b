import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { systemCauseOf } from './files.js';
import { InputError } from './terminal.js';

const causeOf = (thrown: unknown): string => systemCauseOf(thrown) ?? (thrown as Error).message;

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { throwIfNoEntry: false }));
  return !!a && !!b && a.ino === b.ino && a.dev === b.dev;
}

/** All or nothing, and never over one of the files in `read`, which it was made from. */
export function writeOutput(
  path: string,
  content: string | Uint8Array,
  read: readonly (string | undefined)[] = [],
): void {
  const refuse = (cause: string): InputError => new InputError([`${path} cannot be written: ${cause}.`]);
  // Writing is a rename, which would put a file in the place of a device or a pipe.
  if (existsSync(path) && !statSync(path).isFile()) throw refuse('it is not a plain file');
  if (read.some((input) => input !== undefined && isSameFile(input, path)))
    throw refuse('it is one of the inputs');
  try {
    writeFileAtomic.sync(path, typeof content === 'string' ? content : Buffer.from(content));
  } catch (thrown) {
    throw refuse(causeOf(thrown));
  }
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (thrown) {
    throw new InputError([`The folder ${path} cannot be made: ${causeOf(thrown)}.`]);
  }
}

/** Refuses a path that is taken, even by a link to nowhere. */
export function writeNew(path: string, content: string): void {
  try {
    writeFileSync(path, content, { flag: 'wx' });
  } catch (thrown) {
    throw new InputError([`${path} cannot be written: ${causeOf(thrown)}.`]);
  }
}
