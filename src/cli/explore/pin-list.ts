/** Edits the text of a `pins.json`, so that its comments, notes, layout and line ends are kept. */
import { stripComments, type Node } from 'jsonc-parser';
import { applied, removeAt, setAt, type Edit } from '../../authoring/edits.js';
import { plainOf, restored } from '../../authoring/line-ends.js';
import { childAt, type Parsed } from '../../authoring/tree.js';
import { parseSyntax } from '../../content/read/json/syntax.js';
import type { Pin } from '../../content/read/load-pins.js';

type Change = (list: Parsed) => Edit[];

const FIELDS = ['outcome', 'script', 'seed', 'deal', 'nodes'] as const;

const textOf = (text: string, { offset, length }: Node): string => text.slice(offset, offset + length);

/** A pin with notes or comments in it becomes a comment, and any other is removed. */
const unpinning =
  (place: number): Change =>
  (list) => {
    const entry = childAt(list.root, place);
    const [cut, ...rest] = removeAt(list, [place]);
    if (!entry || !cut) return [];
    const text = textOf(list.text, entry);
    const isAnnotated = childAt(entry, 'notes') !== undefined || stripComments(text) !== text;
    const comment = text.replace(/^ {0,2}/gm, '  // ');
    return [isAnnotated ? { ...cut, insert: `${comment}\n` } : cut, ...rest];
  };

const updating = (place: number, before: Pin, after: Pin): Change[] =>
  FIELDS.filter((field) => before[field] !== after[field]).map(
    (field) => (list) =>
      after[field] === undefined ? removeAt(list, [place, field]) : setAt(list, [place, field], after[field]),
  );

/** `before` are the pins in `file`, a text. `after` says what becomes of each, with null to unpin it, and then lists new ones. */
export function editedPinList(file: string, before: readonly Pin[], after: readonly (Pin | null)[]): string {
  const changes = [
    ...after.flatMap((pin, place): Change[] => {
      const old = before[place];
      return !pin ? [] : old ? updating(place, old, pin) : [(list) => setAt(list, [place], pin)];
    }),
    // From the last, so that the others keep their places.
    ...after.flatMap((pin, place) => (pin ? [] : unpinning(place))).reverse(),
  ];
  const edited = changes.reduce((text, change) => {
    const { root } = parseSyntax(text);
    if (!root) throw new Error('An edit has left the list of pins unreadable.');
    return applied(text, change({ text, root }));
  }, plainOf(file));
  return restored(file, edited);
}
