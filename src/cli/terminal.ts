/** Everything the command prints goes through here, because mission text is not to be trusted with a terminal. */

/** Control characters, and the ones that reorder a line. */
const UNSAFE = /[\p{Cc}\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line: breaks become spaces, so that no text can pass itself off as a line of ours. */
export const printable = (text: string): string => text.replace(/[\t\r\n]/g, ' ').replace(UNSAFE, escaped);

const write = (stream: NodeJS.WriteStream, lines: readonly string[]): void =>
  void stream.write(lines.map((line) => `${printable(line)}\n`).join(''));

export const print = (lines: readonly string[]): void => write(process.stdout, lines);

export const warn = (lines: readonly string[]): void => write(process.stderr, lines);

/** JSON escapes only some control characters by itself. Escaping the rest leaves the value the same. */
export const printJson = (value: unknown): void =>
  print(
    JSON.stringify(value, null, 2)
      .split('\n')
      .map((line) => line.replace(UNSAFE, escaped)),
  );

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A fault in the user's input: it is printed without a stack trace, and the exit code is 1. */
export class InputError extends Error {
  constructor(readonly lines: readonly string[]) {
    super(lines.join(' '));
  }
}
