/** The ids that a mission declares, and the words that a field accepts. */
import type { Node } from 'jsonc-parser';
import type { Path } from '../content/diagnostic.js';
import { CONTACT_FLAG, FLAG, RELEASE_FLAG } from '../content/flags.js';
import type { Edit } from './edits.js';
import { fieldIn, MISSION, variantFor, variantsOf, type Field } from './fields.js';
import { childAt, membersOf, wordsAt, type Parsed, type Step } from './tree.js';

/** By the kind of id, or of term. */
export type Names = Readonly<Partial<Record<string, readonly string[]>>>;

export interface Lexicon {
  readonly ids: Names;
  /** The theatre's. Until that has been loaded, every shipped theatre's words are offered. */
  readonly terms: Names | undefined;
}

const LISTS = ['contact', 'node', 'objective', 'outcome', 'area', 'deal'];

export const namesAFlag = (step: Step | undefined): boolean => step === 'flag' || step === 'key';

const idsAmong = (list: Node | undefined): string[] =>
  membersOf(list).flatMap(([, entry]) => wordsAt(entry, 'id') ?? []);

const dealtIn = (root: Node | undefined, table: 'flags' | 'roles'): string[] =>
  membersOf(childAt(root, 'deals')).flatMap(([, deal]) =>
    membersOf(childAt(deal, table)).map(([key]) => String(key)),
  );

export function idsIn(root: Node | undefined): Names {
  const listed = (kind: string): string[] => idsAmong(childAt(root, `${kind}s`));
  const [spawned, flags] = [new Set<string>(), new Set<string>()];
  function search(node: Node | undefined): void {
    for (const [step, member] of membersOf(node)) {
      if (step === 'spawnContact') spawned.add(wordsAt(member, 'id') ?? '');
      if (namesAFlag(step) && member.type === 'string') flags.add(member.value as string);
      search(member);
    }
  }
  for (const part of ['nodes', 'objectives', 'outcomes']) search(childAt(root, part));
  const contacts = listed('contact');
  const unlisted = [...new Set([...spawned, ...dealtIn(root, 'roles')])].filter(
    (id) => !contacts.includes(id),
  );
  return {
    ...Object.fromEntries(LISTS.map((kind) => [kind, listed(kind)])),
    // An id that is listed twice stays twice, so that the form can tell, and rename only one of the two.
    contact: [...contacts, ...unlisted],
    speaker: membersOf(childAt(root, 'speakers')).map(([id]) => String(id)),
    flag: [
      ...new Set([
        ...flags,
        ...dealtIn(root, 'flags'),
        ...dealtIn(root, 'roles'),
        ...listed('objective'),
        ...Object.values(FLAG),
      ]),
    ],
  };
}

/** Undefined for a field that takes any text. */
export function wordsFor(field: Field, { ids, terms }: Lexicon): string[] | undefined {
  const lists = variantsOf(field).flatMap((each): (readonly string[])[] => {
    const { 'x-refers': kind, 'x-term': term, 'x-builtIn': builtIn } = each;
    if (kind !== undefined) return [[...(ids[kind] ?? []), ...(builtIn === undefined ? [] : [builtIn])]];
    if (term !== undefined) return [terms?.[term] ?? each.examples ?? []];
    return typeof each.const === 'string' ? [[each.const]] : each.enum ? [each.enum] : [];
  });
  return lists.length > 0 ? [...new Set(lists.flat())] : undefined;
}

export function unusedId(kind: string, ids: Names): string {
  const taken = new Set(ids[kind]);
  let serial = 1;
  while (taken.has(`${kind}${serial}`)) serial++;
  return `${kind}${serial}`;
}

/** Changes an id wherever it is declared or used: as a value, a key, a placeholder or part of a flag's name. */
export function renaming({ root }: Parsed, kind: string, old: string, fresh: string): Edit[] {
  const hasFlag = kind === 'objective' || (kind === 'contact' && dealtIn(root, 'roles').includes(old));
  const prefixes = [
    ...(hasFlag ? [''] : []),
    ...(kind === 'contact' ? [...Object.values(CONTACT_FLAG), RELEASE_FLAG] : []),
  ];
  const edits: Edit[] = [];

  function reworded(words: string, field: Field | undefined, isFlag: boolean): string {
    if (words === old && (field?.['x-refers'] ?? field?.['x-declares']) === kind) return fresh;
    const prefix = isFlag ? prefixes.find((each) => each + old === words) : undefined;
    if (prefix !== undefined) return prefix + fresh;
    return kind === 'contact' ? words.split(`{{contact:${old}}}`).join(`{{contact:${fresh}}}`) : words;
  }

  function mend(node: Node | undefined, field: Field | undefined, isFlag: boolean): void {
    const words = node?.type === 'string' && reworded(node.value as string, field, isFlag);
    if (node && words !== false && words !== node.value)
      edits.push({ from: node.offset, to: node.offset + node.length, insert: JSON.stringify(words) });
  }

  function search(node: Node, field: Field, path: Path): void {
    const variant = variantFor(field, node);
    mend(node, variant, namesAFlag(path.at(-1)));
    for (const [step, member] of membersOf(node)) {
      if (variant.propertyNames)
        mend(member.parent?.children?.[0], variant.propertyNames, path.at(-1) === 'flags');
      search(member, fieldIn(field, node, step) ?? {}, [...path, step]);
    }
  }

  search(root, MISSION, []);
  return edits;
}

export const optionIdsOf = (node: Node | undefined): string[] => idsAmong(childAt(node, 'options'));
