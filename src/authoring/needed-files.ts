/** Which of the files beside a mission it needs, and what they add to it. Any of the texts may have errors. */
import { parseTree, type Node } from 'jsonc-parser';
import { isFileName, isSharedFile, readerOf, type NamedText } from '../content/read/beside.js';
import { withIncludes } from '../content/read/include.js';
import { openDocument, scratchDocument } from '../content/read/json/document.js';
import { childAt, membersOf, wordsAt } from './tree.js';

const fileNamesAmong = (names: readonly (string | undefined)[]): string[] =>
  names.flatMap((name) => name?.trim() ?? []).filter(isFileName);

/** The name of the theatre file that a mission asks for, if it asks for one. */
export const theatreFileNamedIn = (text: string): string | undefined =>
  fileNamesAmong([wordsAt(parseTree(text), 'meta', 'theatre')])[0];

const filesNamedIn = (root: Node | undefined): string[] =>
  fileNamesAmong([
    wordsAt(root, 'meta', 'theatre'),
    wordsAt(root, 'meta', 'theatre', 'extends'),
    wordsAt(root, 'extends'),
    ...membersOf(childAt(root, 'include')).map(([, entry]) => wordsAt(entry)),
  ]);

/** The files that a text names, and those that they name in turn. `textOf` gives undefined for one that is missing. */
export function filesNeededBy(text: string, textOf: (name: string) => string | undefined): Set<string> {
  const names = new Set(filesNamedIn(parseTree(text)));
  // A set's iterator also visits what is added along the way.
  for (const name of names)
    for (const other of filesNamedIn(openDocument(textOf(name) ?? '').root)) names.add(other);
  return names;
}

/** Of the files beside a mission, keeps those that it needs. The others may be private. */
export function withOnlyNeeded<Files extends { text: string; beside: readonly NamedText[] }>(
  files: Files,
): Files {
  const texts = new Map(files.beside.map(([name, text]) => [name.normalize(), text]));
  const needed = [...filesNeededBy(files.text, (name) => texts.get(name.normalize()))].map((name) =>
    name.normalize(),
  );
  return { ...files, beside: files.beside.filter(([name]) => needed.includes(name.normalize())) };
}

/** The mission's tree with its included files joined on, or as it is if one cannot be read. Only its own offsets are in its text. */
export const withIncluded = (root: Node, beside: readonly NamedText[]): Node =>
  withIncludes(scratchDocument(), root, readerOf(beside, 'It is missing.')) ?? root;

/** The names of the included files whose trees pass the test. */
export const sharedFilesWhere = (
  text: string,
  beside: readonly NamedText[],
  passes: (root: Node) => boolean,
): string[] =>
  withOnlyNeeded({ text, beside }).beside.flatMap(([name, source]) => {
    const root = isSharedFile(name) && parseTree(source);
    return root && passes(root) ? name : [];
  });
