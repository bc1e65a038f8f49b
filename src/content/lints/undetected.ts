/**
 * The crew must not speak of what the ship may not have sensed. Each milestone gets the set of contacts that are sure to
 * have been on the scope by then. A set is a bigint with one bit for each contact, so one pass serves them all.
 */
import { createNameResolver, holdersOfRoles } from '../model/roles.js';
import { countBy } from '../../math/scalar.js';
import { warning, type Path } from '../diagnostic.js';
import { ENGINE_FLAG_PREFIX, afterPrefix, CONTACT_FLAG } from '../schema/flags.js';
import { conjunctionOf, flagMatches, isCount, type Conjunction, type Literal } from '../model/literals.js';
import { OWNSHIP } from '../schema/common.js';
import type { Condition } from '../schema/condition.js';
import type { Effect } from '../schema/effect.js';
import type { MissionFile } from '../schema/mission.js';
import type { DialogueNode } from '../schema/node.js';
import { quote } from '../suggest.js';
import { placeholdersIn } from '../schema/placeholders.js';
import type { Theatre } from '../model/theatre.js';
import { allContacts, allSpeech } from '../model/walk.js';
import type { Lint } from './lint.js';
import { versionsIn } from '../model/deals.js';
import { createSensing } from './sensing.js';

const [NOBODY, EVERYBODY] = [0n, -1n];
/** Past this many passes the sets are left as they are, which may miss a warning but never raises a false one. */
const MOST_PASSES = 20;

/** Something that happens after all of its inputs, or after any one. `shown` is the contacts sure to be seen by then. */
interface Milestone {
  readonly after: 'all' | 'any';
  readonly inputs: (Milestone | bigint)[];
  shown: bigint;
}

const milestone = (after: Milestone['after'], ...inputs: Milestone['inputs']): Milestone => ({
  after,
  inputs,
  shown: EVERYBODY,
});

/** Sorts each milestone after its inputs, except within a loop. It does not recurse, since a chain may be 10,000 long. */
function inOrder(milestones: readonly Milestone[]): Milestone[] {
  const order: Milestone[] = [];
  const seen = new Set<Milestone>();
  const stack = milestones.map((each) => ({ each, isDone: false }));
  for (let top; (top = stack.pop());) {
    const { each, isDone } = top;
    if (isDone) order.push(each);
    if (seen.has(each)) continue;
    seen.add(each);
    stack.push({ each, isDone: true });
    for (const input of each.inputs)
      if (typeof input !== 'bigint') stack.push({ each: input, isDone: false });
  }
  return order;
}

/** Works out each milestone's `shown`. Sets start full and only shrink, so a loop keeps what was known on entering it. */
function settle(milestones: readonly Milestone[]): void {
  const order = inOrder(milestones);
  for (let pass = 0, hasChanged = true; hasChanged && pass < MOST_PASSES; pass++) {
    hasChanged = false;
    for (const each of order) {
      let shown: bigint | undefined;
      for (const input of each.inputs) {
        const set = typeof input === 'bigint' ? input : input.shown;
        shown = shown === undefined ? set : each.after === 'all' ? shown | set : shown & set;
      }
      shown ??= each.after === 'all' ? NOBODY : EVERYBODY;
      if (shown !== each.shown) [each.shown, hasChanged] = [shown, true];
    }
  }
}

const onScopeBy = (clause: Condition): string | undefined =>
  clause.contactDetected ??
  clause.contactTracked ??
  clause.contactSelected ??
  clause.contactLocked ??
  clause.contactDeclared ??
  clause.contactIdentified ??
  clause.paintedBy ??
  (clause.contactBelieved ?? clause.rungDone ?? clause.contactTell)?.id ??
  (clause.is === true ? afterPrefix(clause.flag ?? '', CONTACT_FLAG.declaredHostile) : undefined);

/** Any number stands for all, since `addToFlag` could make any. */
const keyOfFlag = (key: string, value: unknown): string =>
  `flag ${JSON.stringify([key, typeof value === 'number' ? 0 : value])}`;

function keyOfEffect({ name, args }: Effect): string | undefined {
  if (name === 'setFlag') return keyOfFlag(args.key, args.value);
  if (name === 'addToFlag') return keyOfFlag(args.key, 0);
  if (name === 'completeObjective') return keyOfFlag(args, 'complete');
  return name === 'queueNode' ? `node ${args.nodeId}` : undefined;
}

interface Arrival {
  readonly id: string;
  readonly reachNm: number;
  /** In every deal, it appears in reach or on the datalink. */
  readonly isInView: boolean;
  /** The time from which the clock alone says that it is on the scope. */
  readonly fromS: number;
}

/** Sorted by `fromS`, so that the contacts on the scope by a given time are the lowest bits of a set. */
function arrivalsIn(mission: MissionFile, theatre: Theatre): Arrival[] {
  const { ownship, contacts } = mission;
  const sensing = createSensing(mission, theatre);
  const versionsOf = versionsIn(mission);
  return allContacts(mission)
    .map(({ value }, index) => {
      const versions = versionsOf(value);
      const reachNm = versions.reduce(
        (least, version) => Math.min(least, sensing.sureNm(version ?? value)),
        Infinity,
      );
      const isInView = versions.every(
        (version) =>
          version &&
          ((version.faction !== undefined && version.faction === ownship.faction) ||
            sensing.isInView(version, index < contacts.length && version.spawnAt === 0)),
      );
      const latestS = versions.reduce((most, version) => Math.max(most, version?.spawnAt ?? 0), 0);
      const fromS = isInView && index < contacts.length ? latestS : Number.MAX_VALUE;
      return { id: value.id, reachNm, isInView, fromS };
    })
    .sort((one, other) => one.fromS - other.fromS);
}

function createProver(mission: MissionFile, theatre: Theatre): (node: DialogueNode, id: string) => boolean {
  const holders = holdersOfRoles(mission.deals);
  const idsFor = createNameResolver(mission);
  const roles = [...holders.keys()].map((id) => ({
    id,
    reachNm: 0,
    isInView: false,
    fromS: Number.MAX_VALUE,
  }));
  const arrivals = [...arrivalsIn(mission, theatre), ...roles];
  const bits = new Map(arrivals.map(({ id }, bit) => [id, bit]));
  const arrivalOf = (id: string): Arrival | undefined => arrivals[bits.get(id) ?? -1];
  const only = (id: string): bigint => (bits.has(id) ? 1n << BigInt(bits.get(id) ?? 0) : NOBODY);
  const byKey = new Map<string, Milestone>();
  function milestoneAt(key: string): Milestone {
    const found = byKey.get(key) ?? milestone('any');
    byKey.set(key, found);
    return found;
  }

  const shownBy = (timeS: number): bigint =>
    (1n << BigInt(countBy(arrivals, timeS, ({ fromS }) => fromS))) - 1n;

  /** A revealTruth settles an identity without detecting anything. */
  const byIdentity = (id: string): Milestone => milestone('any', only(id), milestoneAt(`reveal ${id}`));

  /** `isBelief` is for an option's "requires", where a contact counts as near or identified only if it has a track. */
  function byLiteral({ clause, holds }: Literal, isBelief: boolean): Milestone | bigint {
    const { timeAfter, timeBefore, nodeFired = clause.sinceNode?.id, flag, is } = clause;
    if (!holds) return timeBefore === undefined ? NOBODY : shownBy(timeBefore);
    if (timeAfter !== undefined) return shownBy(timeAfter);
    if (nodeFired !== undefined) return milestoneAt(`node ${nodeFired}`);
    const eventId = clause.eventFired ?? clause.sinceEvent?.id;
    if (eventId !== undefined) return milestoneAt(`event ${eventId}`);
    const id = onScopeBy(clause);
    if (id !== undefined) return only(id);
    const known = clause.contactSeenThrough ?? clause.contactClassified?.id;
    if (known !== undefined) return isBelief ? only(known) : byIdentity(known);
    const near = clause.contactWithin ?? clause.ownshipWithin;
    if (near?.id !== undefined)
      return isBelief || near.nm <= (arrivalOf(near.id)?.reachNm ?? 0) ? only(near.id) : NOBODY;
    const isAuthors = flag !== undefined && !flag.startsWith(ENGINE_FLAG_PREFIX);
    return isAuthors && !flagMatches(clause, undefined)
      ? milestoneAt(keyOfFlag(flag, isCount(clause) ? 0 : is))
      : NOBODY;
  }

  const byConjunction = ({ literals, forks }: Conjunction, isBelief: boolean): Milestone => ({
    ...milestone('all'),
    inputs: [
      ...literals.map((literal) => byLiteral(literal, isBelief)),
      ...forks.map((branches) => ({
        ...milestone('any'),
        inputs: branches.map((branch) => byConjunction(branch, isBelief)),
      })),
    ],
  });

  function withEffects(cause: Milestone, effects: readonly Effect[]): Milestone {
    for (const effect of effects) {
      if (effect.name === 'spawnContact' && arrivalOf(effect.args.id)?.isInView)
        cause.inputs.push(only(effect.args.id));
      if (effect.name === 'revealTruth')
        for (const id of mission.groups.has(effect.args) ? idsFor(effect.args) : [effect.args])
          milestoneAt(`reveal ${id}`).inputs.push(cause);
      const key = keyOfEffect(effect);
      if (key !== undefined) milestoneAt(key).inputs.push(cause);
    }
    return cause;
  }

  for (const { flags } of mission.deals)
    for (const [key, value] of flags) milestoneAt(keyOfFlag(key, value)).inputs.push(NOBODY);
  for (const { id, type, params } of mission.objectives) {
    for (const status of ['pending', 'active', 'failed'])
      milestoneAt(keyOfFlag(id, status)).inputs.push(NOBODY);
    milestoneAt(keyOfFlag(id, 'complete')).inputs.push(
      type === 'identify' ? byIdentity(params.contactId) : NOBODY,
    );
  }
  for (const { id, trigger, effects } of mission.events)
    milestoneAt(`event ${id}`).inputs.push(
      withEffects(byConjunction(conjunctionOf(trigger), false), effects),
    );
  const speaking = new Map<DialogueNode, Milestone>();
  for (const node of mission.nodes) {
    const queued = milestoneAt(`node ${node.id}`);
    if (node.trigger) queued.inputs.push(byConjunction(conjunctionOf(node.trigger), false));
    const spoken = withEffects(
      milestone('all', queued, node.stillIf ? byConjunction(conjunctionOf(node.stillIf), false) : NOBODY),
      node.effects,
    );
    speaking.set(node, spoken);
    for (const { requires, effects } of node.options)
      withEffects(
        milestone('all', spoken, requires ? byConjunction(conjunctionOf(requires), true) : NOBODY),
        effects,
      );
  }
  settle([...speaking.values()]);

  const isShown = (node: DialogueNode, id: string): boolean =>
    id === OWNSHIP ||
    arrivalOf(id)?.fromS === 0 ||
    ((speaking.get(node)?.shown ?? NOBODY) & only(id)) !== NOBODY;
  return (node, id) =>
    isShown(node, id) || (holders.get(id)?.every((holder) => isShown(node, holder)) ?? false);
}

export const maybeUndetected: Lint = (mission, { theatre }) => {
  if (mission.nodes.length === 0) return [];
  const isDetected = createProver(mission, theatre);

  function firstUndetected(node: DialogueNode): { id: string; path: Path } | undefined {
    for (const { value, path } of allSpeech([node]))
      for (const { kind, argument: id } of placeholdersIn(value))
        if (kind === 'contact' && !isDetected(node, id)) return { id, path: path.slice(2) };
    // An undetected contact in "focus" is only left unmarked, which matters when nothing else is marked.
    const [id] = node.focus;
    const pointsAtNothing = node.focus.every(
      (entry) => typeof entry === 'string' && !isDetected(node, entry),
    );
    return pointsAtNothing && typeof id === 'string' ? { id, path: ['focus'] } : undefined;
  }

  return mission.nodes.flatMap((node, index) => {
    const undetected = firstUndetected(node);
    return undetected
      ? warning(
          'maybeUndetected',
          ['nodes', index, ...undetected.path],
          `This may be said before ${quote(undetected.id)} is on the scope. Add "contactDetected": ${quote(undetected.id)} to the trigger.`,
        )
      : [];
  });
};
