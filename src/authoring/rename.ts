/** Changes an id, and with it every reference to it. */
import type { Node } from 'jsonc-parser';
import type { Path } from '../content/diagnostic.js';
import type { NamedText } from '../content/read/beside.js';
import { OWNSHIP } from '../content/schema/common.js';
import { quote } from '../content/suggest.js';
import type { Edit } from './edits.js';
import { fieldAt, variantFor } from './fields.js';
import { hasOwnFlag, mentionsOf, type Declaration, type Mention } from './mentions.js';
import { idsIn, optionIdsOf, reservedPrefixOf, type Names } from './names.js';
import { sharedFilesWhere, withIncluded } from './needed-files.js';
import { find, wordsAt, type Parsed } from './tree.js';

/**
 * A rename that follows each keystroke. References are found once, so a half-typed id that matches another
 * does not capture that one's references. It is valid only while nothing else changes the text.
 */
export interface Renaming {
  readonly oldId: string;
  /** The included files that use the old id. Only the mission's own text is edited, so they keep it. */
  readonly unreached: readonly string[];
  /** Why the new id is not allowed, or undefined if it is. */
  readonly refusalOf: (id: string) => string | undefined;
  /** The edits are to the text as the last call's edits left it. */
  readonly editsTo: (id: string) => Edit[];
}

/** The id that the value at `path` declares, if it declares one. */
export function declarationAt(root: Node, path: Path): Declaration | undefined {
  const [id, place] = [wordsAt(root, ...path), path.join('.').toLowerCase()];
  if (id === undefined) return undefined;
  if (place === 'meta.id') return { kind: 'mission', id, path };
  if (/^nodes\.\d+\.options\.\d+\.id$/.test(place)) return { kind: 'option', id, path };
  const kind = variantFor(fieldAt(root, path) ?? {}, find(root, path))['x-declares'];
  return kind === undefined ? undefined : { kind, id, path };
}

/** The included files that use the id. */
export const sharedFilesUsing = (
  { text, root }: Parsed,
  declaration: Declaration,
  beside: readonly NamedText[],
): string[] => sharedFilesWhere(text, beside, (shared) => mentionsOf(shared, declaration, root).length > 0);

/** A rename that left the old id in a shared file. */
export interface Renamed extends Declaration {
  readonly newId: string;
}

/** Those that have been neither undone nor followed in the shared files, with the files. `renames` has the latest last. */
export function unfinishedAmong(
  renames: readonly Renamed[],
  parsed: Parsed,
  beside: readonly NamedText[],
): (Renamed & { readonly files: string[] })[] {
  if (renames.length === 0) return [];
  const ids = idsIn(parsed.root);
  const standing = renames.filter(
    ({ kind, id, newId }) => ids[kind]?.includes(newId) && !ids[kind].includes(id),
  );
  return [...new Map(standing.map((each) => [`${each.kind} ${each.id}`, each])).values()]
    .map((each) => ({ ...each, files: sharedFilesUsing(parsed, each, beside) }))
    .filter(({ files }) => files.length > 0);
}

export function startRenaming(
  { text, root }: Parsed,
  declaration: Declaration,
  beside: readonly NamedText[] = [],
): Renaming {
  const { kind, id: oldId, path } = declaration;
  // A flag that only shared files use is free, or the mission could not follow a rename that was made there first.
  const ids: Names = { ...idsIn(withIncluded(root, beside)), flag: idsIn(root)['flag'] ?? [] };
  const taken = kind === 'option' ? optionIdsOf(find(root, path.slice(0, -3))) : (ids[kind] ?? []);
  // If the id is declared twice, only this declaration is renamed, and the references are left alone.
  const twin = taken.indexOf(oldId) !== taken.lastIndexOf(oldId) && find(root, path);
  const mentions: Mention[] = twin ? [{ node: twin, withId: (id) => id }] : mentionsOf(root, declaration);
  const isShareable = !twin && kind !== 'option' && kind !== 'mission';
  const unreached = isShareable ? sharedFilesUsing({ text, root }, declaration, beside) : [];
  let lastId = oldId;

  function refusalOf(id: string): string | undefined {
    if (id === oldId) return undefined;
    if (id === '') return 'An id cannot be empty.';
    if (/[{}]/.test(id)) return 'An id cannot hold { or }, which would break a placeholder.';
    if ((kind === 'contact' || kind === 'group') && id === OWNSHIP)
      return `${quote(id)} is the id of the player’s ship.`;
    const reserved = kind === 'flag' ? reservedPrefixOf(id) : undefined;
    if (reserved) return `A flag that starts with ${quote(reserved)} has a meaning of its own.`;
    if (taken.includes(id.normalize())) return `Another ${kind} has the id ${quote(id)}.`;
    // One name may stand for either, so the two cannot share it.
    const rival = { contact: 'group', group: 'contact' }[kind];
    if (rival && ids[rival]?.includes(id.normalize())) return `A ${rival} has the id ${quote(id)}.`;
    if (hasOwnFlag(root, declaration) && ids['flag']?.includes(id))
      return `${quote(id)} is the name of a flag, and this ${kind} needs a flag of its own name.`;
    return undefined;
  }

  const spelling = ({ node, withId }: Mention, id: string): string =>
    id === oldId ? text.slice(node.offset, node.offset + node.length) : JSON.stringify(withId(id));

  function editsTo(id: string): Edit[] {
    if (id === lastId) return [];
    let shift = 0;
    const edits = mentions.map((mention) => {
      const [from, { length }] = [mention.node.offset + shift, spelling(mention, lastId)];
      shift += length - mention.node.length;
      return { from, to: from + length, insert: spelling(mention, id) };
    });
    lastId = id;
    return edits;
  }

  return { oldId, unreached, refusalOf, editsTo };
}
