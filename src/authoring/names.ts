/** The ids that a mission declares, and the words that a field accepts. */
import type { Node } from 'jsonc-parser';
import { HULL_ZONE } from '../content/model/theatre.js';
import { ENGINE_FLAG_PREFIX, FLAG, RELEASE_FLAG } from '../content/schema/flags.js';
import { variantsOf, type Field } from './fields.js';
import { childAt, membersOf, wordsAt, type Step } from './tree.js';

/** Lists of names, keyed by the kind of id (such as "contact") or of theatre term. */
export type Names = Readonly<Partial<Record<string, readonly string[]>>>;

export interface Lexicon {
  readonly ids: Names;
  /** The theatre's terms. Until the theatre has loaded, those of every shipped theatre are offered. */
  readonly terms: Names | undefined;
}

const LISTS = ['contact', 'node', 'event', 'objective', 'outcome', 'area', 'deal'];
/** These are keyed by id. */
const TABLES = ['speaker', 'group', 'template'];

export const namesAFlag = (step: Step | undefined): boolean => step === 'flag' || step === 'key';

const idsAmong = (list: Node | undefined): string[] =>
  membersOf(list).flatMap(([, entry]) => wordsAt(entry, 'id') ?? []);

export const rolesIn = (root: Node | undefined): string[] =>
  membersOf(childAt(root, 'deals')).flatMap(([, deal]) =>
    membersOf(childAt(deal, 'roles')).map(([key]) => String(key)),
  );

/** Calls `visit` with each member of the parts that hold conditions and effects, however deep it lies. */
function visitLogic(root: Node | undefined, visit: (step: Step, member: Node) => void): void {
  function search(node: Node | undefined): void {
    for (const [step, member] of membersOf(node)) {
      visit(step, member);
      search(member);
    }
  }
  for (const part of ['nodes', 'events', 'objectives', 'outcomes']) search(childAt(root, part));
}

/** Each flag that the mission sets or tests, with one of the places where it does. */
function flagsIn(root: Node | undefined): Map<string, Node> {
  const flags = new Map<string, Node>();
  const add = (flag: string, node: Node): unknown => flags.has(flag) || flags.set(flag, node);
  visitLogic(
    root,
    (step, member) => namesAFlag(step) && member.type === 'string' && add(member.value as string, member),
  );
  for (const [, deal] of membersOf(childAt(root, 'deals')))
    for (const [flag, value] of membersOf(childAt(deal, 'flags'))) add(String(flag), value);
  return flags;
}

/** The prefix that gives the flag a meaning to the engine, if it has one. */
export const reservedPrefixOf = (flag: string): string | undefined =>
  [ENGINE_FLAG_PREFIX, RELEASE_FLAG].find((prefix) => flag.startsWith(prefix));

/** The flags whose names are the author's to choose. The rest are the engine's, or follow an objective or a role. */
export function ownFlagsIn(root: Node): [flag: string, place: Node][] {
  const owned = new Set(['', ...idsAmong(childAt(root, 'objectives')), ...rolesIn(root)]);
  return [...flagsIn(root)].filter(([flag]) => !owned.has(flag) && reservedPrefixOf(flag) === undefined);
}

export function idsIn(root: Node | undefined): Names {
  const listed = (kind: string): string[] => idsAmong(childAt(root, `${kind}s`));
  const spawned = new Set<string>();
  visitLogic(root, (step, member) => step === 'spawnContact' && spawned.add(wordsAt(member, 'id') ?? ''));
  const contacts = listed('contact');
  const unlisted = [...new Set([...spawned, ...rolesIn(root)])].filter((id) => !contacts.includes(id));
  return {
    ...Object.fromEntries(LISTS.map((kind) => [kind, listed(kind)])),
    // An id that is listed twice stays twice, so that the form can tell, and rename only one of the two.
    contact: [...contacts, ...unlisted],
    ...Object.fromEntries(
      TABLES.map((kind) => [kind, membersOf(childAt(root, `${kind}s`)).map(([id]) => String(id))]),
    ),
    flag: [
      ...new Set([
        ...flagsIn(root).keys(),
        ...rolesIn(root),
        ...listed('objective'),
        ...membersOf(childAt(root, 'groups')).map(([id]) => RELEASE_FLAG + String(id)),
        ...Object.values(FLAG),
      ]),
    ],
  };
}

/** The words that a field accepts, or undefined if it takes any text. */
export function wordsFor(field: Field, { ids, terms }: Lexicon): string[] | undefined {
  const lists = variantsOf(field).flatMap((each): (readonly string[])[] => {
    const { 'x-refers': kind, 'x-alsoRefers': also = '', 'x-term': term, 'x-builtIn': builtIn } = each;
    if (kind !== undefined)
      return [[...(ids[kind] ?? []), ...(ids[also] ?? []), ...(builtIn === undefined ? [] : [builtIn])]];
    if (term !== undefined) return [terms?.[term] ?? each.examples ?? []];
    return typeof each.const === 'string' ? [[each.const]] : each.enum ? [each.enum] : [];
  });
  return lists.length > 0 ? [...new Set(lists.flat())] : undefined;
}

/** The ids of the ship's weapons, and of her items that can be hit. */
export const itemsIn = ({ terms }: Lexicon): string[] =>
  [...new Set([...(terms?.['weapon'] ?? []), ...(terms?.['zone'] ?? [])])].filter((id) => id !== HULL_ZONE);

export function unusedId(kind: string, ids: Names): string {
  const taken = new Set(ids[kind]);
  let serial = 1;
  while (taken.has(`${kind}${serial}`)) serial++;
  return `${kind}${serial}`;
}

export const optionIdsOf = (node: Node | undefined): string[] => idsAmong(childAt(node, 'options'));
