/** Every condition, effect and contact in a mission, each with its path. */
import type { Path } from '../diagnostic.js';
import type { Behavior } from '../schema/behavior.js';
import type { Condition } from '../schema/condition.js';
import type { Contact } from '../schema/contact.js';
import type { Effect } from '../schema/effect.js';
import type { MissionEvent } from '../schema/event.js';
import type { DialogueNode } from '../schema/node.js';
import type { Objective, Outcome } from '../schema/objective.js';
import { CONTACT_KEYS } from '../schema/order.js';

export interface At<Value> {
  readonly value: Value;
  readonly path: Path;
}

/** An entry is undefined where a faulty file's entry could not be read. */
export type Entries<Value> = readonly (Value | undefined)[];

/** The parts of a mission that have triggers and effects. */
export interface Logic {
  readonly nodes: Entries<DialogueNode>;
  readonly events: Entries<MissionEvent>;
}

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
    clause.contactLeft,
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
    clause.contactTell?.id,
    clause.contactInArea?.id,
    clause.contactsWithin?.id,
    clause.contactsWithin?.of,
  ].filter((id) => id !== undefined);
}

/** The contact or group that an effect acts on. */
export function subjectOfEffect({ name, args }: Effect): string | undefined {
  if (name === 'removeContact' || name === 'revealTruth') return args;
  return name === 'orderContact' ||
    name === 'damageContact' ||
    name === 'setDeception' ||
    name === 'spawnContact'
    ? args.id
    : undefined;
}

/** The behaviour, and then the one that it has for afterwards. */
export const stagesOf = (behavior: Behavior | undefined): Behavior[] =>
  behavior ? [behavior, ...stagesOf(behavior.kind === 'attack' ? behavior.afterwards : undefined)] : [];

/** The contacts or groups that it attacks or rams, now or afterwards. */
export const preyOf = (behavior: Behavior | undefined): string[] =>
  stagesOf(behavior).flatMap((stage) =>
    stage.kind === 'attack' || stage.kind === 'ram' ? stage.targetId : [],
  );

/** The contacts or groups that an effect sends a ship after, or to guard. */
export function targetsOfEffect({ name, args }: Effect): string[] {
  if (name === 'order')
    return Object.entries(args.payload).flatMap(([key, value]) =>
      CONTACT_KEYS.includes(key) && typeof value === 'string' ? value : [],
    );
  if (name !== 'orderContact' && name !== 'spawnContact') return [];
  return [
    ...stagesOf(args.behavior).map((stage) => ('targetId' in stage ? stage.targetId : undefined)),
    args.doctrine?.escorts,
    ...(name === 'orderContact' ? [args.lock, args.fire?.targetId] : []),
  ].filter((id) => typeof id === 'string');
}

const optionsOf = ({ value, path }: At<DialogueNode>): At<DialogueNode['options'][number]>[] =>
  entriesAt([...path, 'options'], value.options);

/** A dozen lints call this, so it builds no path for a node or an option that has no effects. */
export function allEffects({ nodes, events }: Logic): At<Effect>[] {
  const found: At<Effect>[] = [];
  nodes.forEach((node, index) => {
    node?.effects.forEach((value, nth) => found.push({ value, path: ['nodes', index, 'effects', nth] }));
    node?.options.forEach(({ effects }, option) =>
      effects.forEach((value, nth) =>
        found.push({ value, path: ['nodes', index, 'options', option, 'effects', nth] }),
      ),
    );
  });
  events.forEach((event, index) =>
    event?.effects.forEach((value, nth) => found.push({ value, path: ['events', index, 'effects', nth] })),
  );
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

export const allClauses = ({
  nodes = [],
  events = [],
  outcomes = [],
}: Partial<Logic & { outcomes: Entries<Outcome> }>): At<Condition>[] => [
  ...entriesAt(['nodes'], nodes).flatMap((node) => [
    ...clausesOf(node.value.trigger, [...node.path, 'trigger']),
    ...clausesOf(node.value.stillIf, [...node.path, 'stillIf']),
    ...optionsOf(node).flatMap(({ value, path }) => clausesOf(value.requires, [...path, 'requires'])),
  ]),
  ...entriesAt(['events'], events).flatMap(({ value, path }) =>
    clausesOf(value.trigger, [...path, 'trigger']),
  ),
  ...entriesAt(['outcomes'], outcomes).flatMap(({ value, path }) =>
    clausesOf(value.condition, [...path, 'condition']),
  ),
];

/** Listed contacts, then spawned ones. */
export const allContacts = (mission: Logic & { readonly contacts: Entries<Contact> }): At<Contact>[] => [
  ...entriesAt(['contacts'], mission.contacts),
  ...allEffects(mission).flatMap(({ value, path }) =>
    value.name === 'spawnContact' ? { value: value.args, path: [...path, 'spawnContact'] } : [],
  ),
];

export const contactOfObjective = ({ params }: Objective): string | undefined =>
  'contactId' in params ? params.contactId : undefined;

export const groupOfObjective = ({ params }: Objective): string | undefined =>
  'groupId' in params ? params.groupId : undefined;
