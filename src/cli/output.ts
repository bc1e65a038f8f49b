/** The only way that a command writes a file. Each function throws an InputError that names the file and the cause. */
import { accessSync, constants, lstatSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { systemCauseOf } from './files.js';
import { InputError } from './terminal.js';
import { createWhole, stageWhole, type Content, type StagedFile } from './whole-file.js';

export interface OutputKind {
  /** Completes "it is not …". */
  readonly description: string;
  /** Whether the command could have written the file that is at this path. */
  isAt(path: string): boolean;
}

export interface Output {
  readonly path: string;
  /** What it may replace. */
  readonly kind: OutputKind;
  /** The files that it is made from, which it never replaces. */
  readonly inputs?: readonly string[];
}

const WRITE_BITS = 0o222;

const causeOf = (thrown: unknown): string => systemCauseOf(thrown) ?? (thrown as Error).message;

function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    throw new InputError([`${path} cannot be written: ${causeOf(thrown)}.`]);
  }
}

function isSameFile(one: string, other: string): boolean {
  // An inode number can be too large for a double.
  const [a, b] = [one, other].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return !!a && !!b && a.ino === b.ino && a.dev === b.dev;
}

/** Why the path must not be written, if so. A file is replaced by a rename, which makes none of these checks. */
function obstacleTo({ path, kind, inputs = [] }: Output): string | undefined {
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old) {
    if (lstatSync(path, { throwIfNoEntry: false })) return 'it is a link to a file that does not exist';
    if (/(^|[\\/])$/.test(path)) return 'it is not the name of a file';
    accessSync(dirname(path), constants.W_OK);
    return undefined;
  }
  if (!old.isFile()) return 'it is not a plain file';
  if (inputs.some((input) => isSameFile(input, path))) return 'it is one of the inputs';
  // The system would let root write to it all the same.
  if (!(old.mode & WRITE_BITS)) return 'it is read-only';
  accessSync(path, constants.W_OK);
  return old.size === 0 || kind.isAt(path)
    ? undefined
    : `it already exists, and is not ${kind.description}. Choose another name, or move it away`;
}

/** Call it before long work, so that a refusal comes first. Writing checks again. */
export function checkOutput(output: Output): void {
  writing(output.path, () => {
    const obstacle = obstacleTo(output);
    if (obstacle) throw new Error(obstacle);
  });
}

export type FilledOutput = Output & { readonly content: Content };

/** No file is replaced until all of them are on disk, and then they are replaced in order. */
export function writeOutputs(outputs: readonly FilledOutput[]): void {
  outputs.forEach(checkOutput);
  const staged = new Map<string, StagedFile>();
  try {
    for (const { path, content } of outputs)
      staged.set(
        path,
        writing(path, () => stageWhole(path, content)),
      );
    for (const [path, file] of staged) writing(path, () => file.putInPlace());
  } finally {
    for (const file of staged.values()) file.discard();
  }
}

/** For a file that the command has read and is saving again, whatever it holds. */
export const EDITED_FILE: OutputKind = { description: 'the file that was opened', isAt: () => true };

/** Saves a file that the user has edited. */
export const writeOutput = (path: string, content: Content): void =>
  writeOutputs([{ path, content, kind: EDITED_FILE }]);

/** Replaces nothing. */
export const writeNew = (path: string, content: string): void =>
  writing(path, () => createWhole(path, content));

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (thrown) {
    throw new InputError([`The folder ${path} cannot be made: ${causeOf(thrown)}.`]);
  }
}
