/** Everything the command prints goes through here, because a mission's text may hold terminal escape codes. */
import { fstatSync, writeFileSync } from 'node:fs';

/** Control characters, and the ones that reorder a line. */
const UNSAFE = /[\p{Cc}\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line: breaks become spaces, so that no text can pass itself off as a line of ours. */
export const printable = (text: string): string => text.replace(/[\t\r\n]/g, ' ').replace(UNSAFE, escaped);

const textOf = (lines: readonly string[]): string => lines.map((line) => `${printable(line)}\n`).join('');

export function print(lines: readonly string[]): void {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile()) return void stdout.write(textOf(lines));
  // When stdout is a file, Node's stream mistakes a partial write on a full disk for success.
  try {
    writeFileSync(stdout.fd, textOf(lines));
  } catch (thrown) {
    stdout.emit('error', thrown);
  }
}

export const warn = (lines: readonly string[]): void => void process.stderr.write(textOf(lines));

/** The command goes on to write its files when it can no longer print. If output was lost, it ends with `exitCode`. */
export function surviveFailedPrinting(exitCode: number): void {
  let hasFailed = false;
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe. That is not an error.
    if (code === 'EPIPE' || hasFailed) return;
    hasFailed = true;
    warn([`The output cannot be written: ${message}`]);
    process.once('exit', () => void (process.exitCode ||= exitCode));
  });
  // There is nowhere left to report a failure of this one.
  process.stderr.on('error', () => undefined);
}

/** JSON escapes only some control characters by itself. Escaping the rest leaves the value the same. */
export const printJson = (value: unknown): void =>
  print(
    JSON.stringify(value, null, 2)
      .split('\n')
      .map((line) => line.replace(UNSAFE, escaped)),
  );

/** A fault in the user's input: it is printed without a stack trace, and the exit code is 1. */
export class InputError extends Error {
  constructor(readonly lines: readonly string[]) {
    super(lines.join(' '));
  }
}

/**
 * The library throws a RangeError for a value that does not suit it, and a GeneratorError for data that gives no mission.
 * Here both are the user's. The second is known by its name, so that every command need not load the generator.
 */
export function throwAsInputError(thrown: unknown, file?: string): never {
  if (thrown instanceof Error && thrown.name === 'GeneratorError')
    throw new InputError(thrown.message.split('\n'));
  if (!(thrown instanceof RangeError)) throw thrown;
  throw new InputError([file === undefined ? thrown.message : `${file}: ${thrown.message}`]);
}

export function blamingInput<Result>(work: () => Result, file?: string): Result {
  try {
    return work();
  } catch (thrown) {
    return throwAsInputError(thrown, file);
  }
}
