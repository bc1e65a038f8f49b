import { distance } from 'fastest-levenshtein';
import { formatList } from '../math/format.js';

const LONGEST_QUOTE = 60;
const LONGEST_COMPARED = 80;
const MOST_LISTED = 30;

/** A suggestion compares against every known name, so only this many of a file's unknown names get one. */
export const MOST_SUGGESTIONS = 100;

/** Author's text inside a message: cut short, with its quotes and line breaks escaped. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

export const findIgnoringCase = (word: string, known: readonly string[]): string | undefined =>
  known.includes(word) ? word : known.find((name) => name.toLowerCase() === word.toLowerCase());

/** The known name that `word` is most likely a misspelling of. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  // The cost of a comparison grows with the square of the length.
  if (word.length > LONGEST_COMPARED) return undefined;
  const typed = word.normalize('NFKC').trim().toLowerCase();
  const allowed = Math.max(typed.length > 3 ? 2 : 1, Math.floor(typed.length / 3));
  // Any one letter is a single edit from any other.
  let mostEdits = Math.min(allowed, Math.max(0, typed.length - 1));
  let best: string | undefined;
  for (const name of known) {
    if (Math.abs(name.length - typed.length) > mostEdits) continue;
    const edits = distance(typed, name.toLowerCase());
    if (edits <= mostEdits) [best, mostEdits] = [name, edits - 1];
  }
  return best;
}

/** A closing sentence for a message about an unknown name. */
export function suggest(word: string, known: readonly string[]): string {
  const guess = nearest(word, known);
  if (guess !== undefined) return `Did you mean ${quote(guess)}?`;
  if (known.length === 0) return 'There are none to choose from.';
  const listed = known.slice(0, MOST_LISTED).map(quote);
  if (known.length > MOST_LISTED) listed.push(`one of ${known.length - MOST_LISTED} more`);
  return `Use ${formatList(listed, 'or')}.`;
}

export const isSameWord = (one: string, other: string): boolean =>
  one === other || (one.length === other.length && one.toLowerCase() === other.toLowerCase());

export const suggestId = (word: string, known: readonly { readonly id: string }[]): string =>
  suggest(
    word,
    known.map(({ id }) => id),
  );
