import type { WarningCode } from './codes.js';

export type Severity = 'error' | 'warning';

interface Unplaced {
  readonly severity: Severity;
  /** The rule that was broken. */
  readonly code: string;
  readonly message: string;
}

export interface Diagnostic extends Unplaced {
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units, as editors count. */
  readonly column: number;
}

export type Path = readonly (string | number)[];

/** A diagnostic that knows its place in the data, but not yet in the text. */
export interface Problem extends Unplaced {
  readonly path: Path;
}

/** A diagnostic that knows its offset in the text, but not yet its line. */
export interface Complaint extends Unplaced {
  readonly offset: number;
}

export const error = (code: string, path: Path, message: string): Problem => ({
  severity: 'error',
  code,
  message,
  path,
});

export const warning = (code: WarningCode | 'unusedWaiver', path: Path, message: string): Problem => ({
  severity: 'warning',
  code,
  message,
  path,
});

export const errorAt = (code: string, offset: number, message: string): Complaint => ({
  severity: 'error',
  code,
  message,
  offset,
});

export const hasErrors = (items: readonly { severity: Severity }[]): boolean =>
  items.some(({ severity }) => severity === 'error');

/** An error about a file as a whole. */
export const fileError = (code: string, message: string): Diagnostic => ({
  severity: 'error',
  code,
  message,
  line: 1,
  column: 1,
});

export const LINE_BREAK = /\r\n|\r|\n/g;

/** Puts complaints in the order of the text, and gives each its line and column. */
export function locate(text: string, complaints: readonly Complaint[]): Diagnostic[] {
  const breaks = text.matchAll(LINE_BREAK);
  let next = breaks.next();
  let line = 1;
  let lineStart = 0;
  return complaints
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ severity, code, message, offset }) => {
      for (; !next.done && next.value.index < offset; next = breaks.next()) {
        line++;
        lineStart = next.value.index + next.value[0].length;
      }
      return { severity, code, message, line, column: Math.max(1, offset - lineStart + 1) };
    });
}
