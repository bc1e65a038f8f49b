/** Completions at the cursor, and help for the word under the pointer. The text may be half typed. */
import { getLocation, parseTree, type Node } from 'jsonc-parser';
import { isSharedFile, type NamedText } from '../content/read/beside.js';
import { descriptionOf, fieldAt, keysOf, resolved, variantFor, variantsOf } from './fields.js';
import { idsIn, namesAFlag, wordsFor, type Names } from './names.js';
import { withIncluded } from './needed-files.js';
import { find, membersOf } from './tree.js';

export interface Suggestion {
  readonly word: string;
  /** A key is followed by a colon, and a literal has no quotes. */
  readonly kind: 'key' | 'word' | 'literal';
  readonly about?: string | undefined;
}

const idsWith = (root: Node | undefined, beside: readonly NamedText[]): Names =>
  idsIn(root && withIncluded(root, beside));

export const contactsIn = (text: string, beside: readonly NamedText[] = []): readonly string[] =>
  idsWith(parseTree(text), beside).contact ?? [];

export function offersAt(
  text: string,
  offset: number,
  terms: Names | undefined,
  beside: readonly NamedText[] = [],
): Suggestion[] {
  const [{ path, isAtPropertyKey }, root] = [getLocation(text, offset), parseTree(text)];
  const place = isAtPropertyKey ? path.slice(0, -1) : path;
  const field = fieldAt(root, place);
  if (!field) return [];
  if (path[0] === 'include' && path.length === 2)
    return beside.flatMap(([word]): Suggestion[] => (isSharedFile(word) ? [{ word, kind: 'word' }] : []));
  const lexicon = { ids: idsWith(root, beside), terms };
  if (!isAtPropertyKey) {
    const words = namesAFlag(path.at(-1)) ? lexicon.ids.flag : wordsFor(field, lexicon);
    const literals = variantsOf(field).some(({ type }) => type === 'boolean') ? ['true', 'false'] : [];
    return [
      ...(words ?? []).map((word): Suggestion => ({ word, kind: 'word' })),
      ...literals.map((word): Suggestion => ({ word, kind: 'literal' })),
    ];
  }
  const node = find(root, place);
  const variant = variantFor(field, node);
  const taken = new Set(membersOf(node).flatMap(([key]) => (key === path.at(-1) ? [] : key)));
  const keys = variant.propertyNames?.['x-declares']
    ? []
    : ((variant.propertyNames && wordsFor(variant.propertyNames, lexicon)) ?? keysOf(variant));
  return keys
    .filter((key) => !taken.has(key))
    .map((word) => ({ word, kind: 'key', about: descriptionOf(variant.properties?.[word] ?? {}) }));
}

export function helpAt(text: string, offset: number): { from: number; to: number; text: string } | undefined {
  const { path, previousNode: token } = getLocation(text, offset);
  const field = token && offset <= token.offset + token.length && fieldAt(parseTree(text), path);
  if (!field) return undefined;
  const usual = resolved(field).default;
  const words = variantsOf(field).flatMap((each) => each.enum ?? each.const ?? []);
  const parts = [
    descriptionOf(field),
    words.length > 1 && `One of: ${words.join(', ')}.`,
    usual !== undefined && typeof usual !== 'object' && `By default, ${JSON.stringify(usual)}.`,
  ].filter(Boolean);
  return parts.length > 0
    ? { from: token.offset, to: token.offset + token.length, text: parts.join(' ') }
    : undefined;
}
