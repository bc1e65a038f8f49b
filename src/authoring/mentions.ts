/** Finds every string in a mission that declares an id or refers to it. */
import type { Node } from 'jsonc-parser';
import type { FindingCode, WarningCode } from '../content/codes.js';
import type { Path } from '../content/diagnostic.js';
import { CONTACT_FLAG, RELEASE_FLAG } from '../content/schema/flags.js';
import { findIgnoringCase } from '../content/suggest.js';
import { withArguments } from '../content/schema/placeholders.js';
import { fieldIn, MISSION, variantFor, type Field } from './fields.js';
import { idsIn, namesAFlag, optionIdsOf, ownFlagsIn, rolesIn } from './names.js';
import { childAt, find, membersOf, wordsAt, type Step } from './tree.js';

/** The kind is one of the schema's, or "option", "mission" or "flag". The path leads to where the id is declared, if it is. */
export interface Declaration {
  readonly kind: string;
  readonly id: string;
  readonly path: Path;
}

export interface Mention {
  readonly node: Node;
  /** The string's text after renaming the id to `id`. */
  readonly withId: (id: string) => string;
}

/** A waiver's subject is a bare name. Where several things have that name, its code tells which is meant. */
const SUBJECT_KINDS: Partial<Record<WarningCode | FindingCode, string>> = {
  fileName: 'mission',
  geometryObjective: 'mission',
  'idle-wins': 'mission',
  'blind-wins': 'mission',
  unwinnable: 'mission',
  'never-ends': 'mission',
  'dead-air': 'mission',
  unsetFlag: 'flag',
  unreadFlag: 'flag',
  flagValue: 'flag',
  nameLeak: 'contact',
  neverSensed: 'contact',
  overLand: 'contact',
  loadoutGap: 'contact',
  outOfTime: 'objective',
  noWeapon: 'objective',
  deadEvent: 'event',
  eventLoop: 'event',
  'event-loop': 'event',
  'unreached-event': 'event',
  deadOutcome: 'outcome',
  'unreached-outcome': 'outcome',
  'unreached-option': 'option',
  'dead-end-option': 'option',
};
const LIKELIEST_SUBJECTS = [
  'node',
  'event',
  'contact',
  'objective',
  'outcome',
  'option',
  'area',
  'deal',
  'mission',
  'flag',
];

/** An objective's flag holds its status, and a role's flag holds the id of its contact. */
export const hasOwnFlag = (root: Node, { kind, id }: Declaration): boolean =>
  kind === 'objective' || (kind === 'contact' && rolesIn(root).includes(id));

function waiversOf(root: Node, { kind, id }: Declaration): Node[] {
  const option = membersOf(childAt(root, 'nodes')).flatMap(([, node]) => optionIdsOf(node));
  // Options in other nodes may have the id too, and the waiver must stay with them.
  if (kind === 'option' && option.indexOf(id) !== option.lastIndexOf(id)) return [];
  const ids: ReturnType<typeof idsIn> = {
    ...idsIn(root),
    option,
    flag: ownFlagsIn(root).map(([flag]) => flag),
    mission: [wordsAt(root, 'meta', 'id') ?? ''],
  };
  return membersOf(childAt(root, 'waivers')).flatMap(([, waiver]) => {
    const code = findIgnoringCase(wordsAt(waiver, 'code') ?? '', Object.keys(SUBJECT_KINDS));
    const kinds = [SUBJECT_KINDS[code as WarningCode] ?? [], LIKELIEST_SUBJECTS].flat();
    return kinds.find((each) => ids[each]?.includes(id)) === kind ? (childAt(waiver, 'subject') ?? []) : [];
  });
}

/** The strings that hold the id but that the schema does not mark, such as a waiver's subject. */
function unmarkedPlaces(root: Node, declaration: Declaration): (Node | undefined)[] {
  const { kind, path } = declaration;
  return [
    ...waiversOf(root, declaration),
    ...(kind === 'option' || kind === 'mission' ? [find(root, path)] : []),
    ...(kind === 'option' ? [find(root, [...path.slice(0, -3), 'defaultOption'])] : []),
  ];
}

/** In the order of the text. If `root` is a shared file, `mission` is the one that includes it, and so has its roles. */
export function mentionsOf(root: Node, declaration: Declaration, mission = root): Mention[] {
  const { kind, id } = declaration;
  const roles = kind === 'contact' ? rolesIn(mission) : [];
  const flagPrefixes = [
    ...(kind === 'flag' || hasOwnFlag(mission, declaration) ? [''] : []),
    ...(kind === 'contact' ? Object.values(CONTACT_FLAG) : []),
    ...(kind === 'contact' || kind === 'group' ? [RELEASE_FLAG] : []),
  ];
  const unmarked = new Set(unmarkedPlaces(root, declaration));
  const mentions: Mention[] = [];

  // The loader treats composed and decomposed Unicode accents as the same name.
  const isSame = (one: string, other: string): boolean => one.normalize() === other.normalize();

  function flagWithId(flag: string, fresh: string): string {
    const prefix = flagPrefixes.find((each) => isSame(each + id, flag));
    return prefix === undefined ? flag : prefix + fresh;
  }

  function consider(node: Node | undefined, { isId, isFlag }: { isId: boolean; isFlag: boolean }): void {
    if (node?.type !== 'string') return;
    const words = node.value as string;
    const withId = (fresh: string): string => {
      if (isId && isSame(words, id)) return fresh;
      if (isFlag) return flagWithId(words, fresh);
      return withArguments(words, (placeholder) => {
        if (placeholder.kind === 'flag') return flagWithId(placeholder.argument, fresh);
        const isMeant =
          placeholder.kind === 'contact' && kind === 'contact' && isSame(placeholder.argument, id);
        return isMeant ? fresh : placeholder.argument;
      });
    };
    if (withId(`${id}'`) !== words) mentions.push({ node, withId });
  }

  const isOfKind = (field: Field): boolean =>
    [field['x-refers'], field['x-alsoRefers'], field['x-declares']].includes(kind);

  /** The name of the flag whose value is at `key`, in a condition, an effect, an objective or a deal. */
  function flagHeldIn(holder: Node, holderKey: Step, key: Step): string | undefined {
    if (holderKey === 'flags') return String(key);
    return key === 'is' ? wordsAt(holder, 'flag') : key === 'value' ? wordsAt(holder, 'key') : undefined;
  }

  function search(holder: Node, field: Field, holderKey: Step): void {
    const { propertyNames } = variantFor(field, holder);
    for (const [step, member] of membersOf(holder)) {
      const inner = fieldIn(field, holder, step);
      // What the schema does not describe, such as an inline theatre, has names of its own.
      if (!inner) continue;
      const key = typeof step === 'number' || propertyNames ? step : step.trim().toLowerCase();
      if (propertyNames)
        consider(member.parent?.children?.[0], {
          isId: isOfKind(propertyNames),
          isFlag: holderKey === 'flags',
        });
      const flag = flagHeldIn(holder, holderKey, key);
      consider(member, {
        isId:
          unmarked.has(member) ||
          (member.type === 'string' && isOfKind(variantFor(inner, member))) ||
          (flag !== undefined && roles.includes(flag)),
        isFlag: key === 'subject' ? !isSame(String(member.value), id) : !propertyNames && namesAFlag(key),
      });
      if (member.children) search(member, inner, key);
    }
  }

  search(root, MISSION, '');
  return mentions;
}
