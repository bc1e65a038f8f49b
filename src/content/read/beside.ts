/** The files that a mission or a theatre names, which lie in its own folder. */
import { formatList } from '../../math/format.js';
import { LIMITS } from '../schema/limits.js';
import { quote } from '../suggest.js';

/** Gives the text of a file by its name, or throws an Error that says why it cannot. */
export type ReadBeside = (fileName: string) => string;

export type NamedText = readonly [name: string, text: string];

export const isFileName = (name: string): boolean => /\.jsonc?$/i.test(name);

/** The name keeps such a file from being taken for a mission. */
export const isSharedFile = (name: string): boolean => /\.shared\.jsonc?$/i.test(name);

export const readerOf =
  (files: readonly NamedText[], whyMissing: string): ReadBeside =>
  (name) => {
    // A Mac may spell an accent in a file's name otherwise than the author's keyboard does.
    const text = files.findLast(([other]) => other.normalize() === name.normalize())?.[1];
    if (text === undefined) throw new Error(whyMissing);
    return text;
  };

/** A reader that also keeps in `files` whatever it reads. */
export const noting = (read: ReadBeside | undefined, files: Map<string, string>): ReadBeside | undefined =>
  read &&
  ((name) => {
    const text = read(name);
    files.set(name, text);
    return text;
  });

/** `chain` lists the files that led to this one, outermost first. */
export function openBeside(
  name: string,
  readBeside: ReadBeside | undefined,
  chain: readonly string[],
): { text: string } | { fault: string } {
  if (/[\\/]/.test(name))
    return { fault: 'The file must lie beside this one. Give its name without any folder.' };
  if (chain.includes(name)) {
    const circle = chain.slice(chain.indexOf(name)).map(quote);
    const cause =
      circle.length > 1
        ? `${formatList(circle, 'and')} name each other in a circle`
        : `${quote(name)} names itself, which makes a circle`;
    return { fault: `${cause}. Remove this link.` };
  }
  if (chain.length >= LIMITS.nesting)
    return { fault: `More than ${LIMITS.nesting} files lead to this one. Merge some of them.` };
  if (!readBeside)
    return {
      fault: `${quote(name)} cannot be read from here. Pass "readBeside", or write its contents inline.`,
    };
  try {
    return { text: readBeside(name) };
  } catch (thrown) {
    return { fault: `${quote(name)}: ${thrown instanceof Error ? thrown.message : String(thrown)}` };
  }
}
