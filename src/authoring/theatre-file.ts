/** The theatre file that lies beside a mission. */
import { parseTree } from 'jsonc-parser';
import type { FileOnDisk } from './file-api.js';
import { wordsAt } from './tree.js';

/** The name of the theatre file that a mission asks for, if it asks for one. Its text may have errors. */
export function theatreFileNamedIn(text: string): string | undefined {
  const name = wordsAt(parseTree(text), 'meta', 'theatre')?.trim();
  return name !== undefined && /\.jsonc?$/i.test(name) ? name : undefined;
}

/** Of the files beside a mission, keeps the one that it names. The others may be private. */
export function withOnlyNamedTheatre<Files extends Pick<FileOnDisk, 'text' | 'beside'>>(files: Files): Files {
  const named = theatreFileNamedIn(files.text);
  return { ...files, beside: files.beside.filter(([name]) => name === named) };
}
