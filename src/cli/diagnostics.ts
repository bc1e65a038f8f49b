import { LINE_BREAK, type Diagnostic } from '../content/diagnostic.js';
import { printable } from './terminal.js';

/** A file saved on one line would otherwise be printed whole for every fault. */
const CONTEXT_CHARACTERS = 50;

function excerpt(line: string, column: number): string[] {
  const start = Math.max(0, column - 1 - CONTEXT_CHARACTERS);
  const before = printable(line.slice(start, column - 1)).trimStart();
  const after = line.slice(column - 1, column - 1 + CONTEXT_CHARACTERS);
  return line.trim() ? [`    ${before}${after}`, `    ${' '.repeat(before.length)}^`] : [];
}

/** As a compiler prints them, so that editors can jump to each. */
export function formatDiagnostics(file: string, text: string, diagnostics: readonly Diagnostic[]): string[] {
  const lines = diagnostics.length > 0 ? text.split(LINE_BREAK) : [];
  return diagnostics.flatMap(({ severity, code, message, line, column }) => [
    `${file}:${line}:${column}: ${severity}: ${message} [${code}]`,
    ...excerpt(lines[line - 1] ?? '', column),
  ]);
}
