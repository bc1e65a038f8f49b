/** Every condition, effect and contact in a mission, each with its path. */
import type { Path } from '../diagnostic.js';
import type { Condition } from '../schema/condition.js';
import type { Contact } from '../schema/contact.js';
import type { Effect } from '../schema/effect.js';
import type { DialogueNode } from '../schema/node.js';
import type { Objective, Outcome } from '../schema/objective.js';

export interface At<Value> {
  readonly value: Value;
  readonly path: Path;
}

/** An entry is undefined where a faulty file's entry could not be read. */
export type Entries<Value> = readonly (Value | undefined)[];

export const entriesAt = <Value>(path: Path, entries: Entries<Value>): At<Value>[] =>
  entries.flatMap((value, index) => (value === undefined ? [] : { value, path: [...path, index] }));

/** The condition and all those inside it. */
export function clausesOf(value: Condition | undefined, path: Path = []): At<Condition>[] {
  if (!value) return [];
  const inList = (key: 'all' | 'any'): At<Condition>[] =>
    value[key]?.flatMap((part, index) => clausesOf(part, [...path, key, index])) ?? [];
  return [{ value, path }, ...inList('all'), ...inList('any'), ...clausesOf(value.not, [...path, 'not'])];
}

/** The contacts that one clause names, not counting the clauses inside it. */
export function contactsNamedBy(clause: Condition): string[] {
  return [
    clause.contactDetected,
    clause.contactSelected,
    clause.contactLocked,
    clause.contactDestroyed,
    clause.contactSeenThrough,
    clause.contactDeclared,
    clause.contactTracked,
    clause.contactIdentified,
    clause.paintedBy,
    clause.seenBy?.id,
    clause.contactDamaged?.id,
    clause.contactClassified?.id,
    clause.contactWithin?.id,
    clause.ownshipWithin?.id,
    clause.contactBelieved?.id,
    clause.rungDone?.id,
    clause.contactInArea?.id,
    clause.contactsWithin?.id,
    clause.contactsWithin?.of,
  ].filter((id) => id !== undefined);
}

const optionsOf = ({ value, path }: At<DialogueNode>): At<DialogueNode['options'][number]>[] =>
  entriesAt([...path, 'options'], value.options);

/** A dozen lints call this, so it builds no path for a node or an option that has no effects. */
export function allEffects(nodes: Entries<DialogueNode>): At<Effect>[] {
  const found: At<Effect>[] = [];
  nodes.forEach((node, index) => {
    node?.effects.forEach((value, nth) => found.push({ value, path: ['nodes', index, 'effects', nth] }));
    node?.options.forEach(({ effects }, option) =>
      effects.forEach((value, nth) =>
        found.push({ value, path: ['nodes', index, 'options', option, 'effects', nth] }),
      ),
    );
  });
  return found;
}

/** Every text that may hold placeholders. */
export const allSpeech = (nodes: Entries<DialogueNode>): At<string>[] =>
  entriesAt(['nodes'], nodes).flatMap((node) => [
    { value: node.value.text, path: [...node.path, 'text'] },
    ...optionsOf(node).flatMap(({ value: { text, unavailable }, path }) => [
      { value: text, path: [...path, 'text'] },
      ...(unavailable === undefined ? [] : [{ value: unavailable, path: [...path, 'unavailable'] }]),
    ]),
  ]);

export const allClauses = (nodes: Entries<DialogueNode>, outcomes: Entries<Outcome>): At<Condition>[] => [
  ...entriesAt(['nodes'], nodes).flatMap((node) => [
    ...clausesOf(node.value.trigger, [...node.path, 'trigger']),
    ...optionsOf(node).flatMap(({ value, path }) => clausesOf(value.requires, [...path, 'requires'])),
  ]),
  ...entriesAt(['outcomes'], outcomes).flatMap(({ value, path }) =>
    clausesOf(value.condition, [...path, 'condition']),
  ),
];

/** Listed contacts, then spawned ones. */
export const allContacts = (contacts: Entries<Contact>, nodes: Entries<DialogueNode>): At<Contact>[] => [
  ...entriesAt(['contacts'], contacts),
  ...allEffects(nodes).flatMap(({ value, path }) =>
    value.name === 'spawnContact' ? { value: value.args, path: [...path, 'spawnContact'] } : [],
  ),
];

export const contactOfObjective = ({ params }: Objective): string | undefined =>
  'contactId' in params ? params.contactId : undefined;
