/**
 * Works back from a goal to things that a player could do about it. Unlike a player, this reads the mission. Where there
 * are several ways it takes one by the dice, so that each try is a different guess. A guess proves nothing: only a run does.
 */
import {
  conjunctionOf,
  countIn,
  flagMatches,
  isCount,
  type Conjunction,
  type Literal,
} from '../content/model/literals.js';
import type { Mission } from '../content/model/mission.js';
import { createNameResolver } from '../content/model/roles.js';
import { subjectOfEffect } from '../content/model/walk.js';
import type { Condition, PredicateArgs } from '../content/schema/condition.js';
import { afterPrefix, CONTACT_FLAG } from '../content/schema/flags.js';
import type { Effect } from '../content/schema/effect.js';
import type { Objective } from '../content/schema/objective.js';
import { pickFrom, type Dice } from '../math/dice.js';
import { winningOutcomes, type Goal } from './goals.js';
import { act, ANYONE, spare, TAKE_HITS, type Wish } from './wish.js';
import { forEngineFlag, forFact, withEmissions } from './world-wishes.js';
/** The most steps of cause and effect that are followed back from a goal. */
const DEEPEST = 12;

/** Where an effect is: in an event, a node, or one of a node's options. */
type Source = { readonly effect: Effect } & (
  { readonly event: number } | { readonly node: number; readonly option: string | null }
);

export const wishesFor = (goal: Goal, mission: Mission, roll: Dice): Wish[] =>
  withEmissions(workBackFrom(goal, mission, roll), mission, roll);

function workBackFrom(goal: Goal, mission: Mission, roll: Dice): Wish[] {
  const { nodes, events, groups, objectives, outcomes, deals } = mission;
  const sources: Source[] = [
    ...nodes.flatMap(({ effects, options }, node) => [
      ...effects.map((effect) => ({ effect, node, option: null })),
      ...options.flatMap(({ id, effects: own }) => own.map((effect) => ({ effect, node, option: id }))),
    ]),
    ...events.flatMap(({ effects }, event) => effects.map((effect) => ({ effect, event }))),
  ];
  const idsFor = createNameResolver(mission);
  const visited = new Set<object>();
  const oneOf = (ways: readonly (() => Wish[])[]): Wish[] => pickFrom(ways, roll)?.() ?? [];
  const inAnyOrder = <Each>(list: readonly Each[]): Each[] =>
    list
      .map((each) => ({ each, place: roll() }))
      .sort((a, b) => a.place - b.place)
      .map(({ each }) => each);

  function forSource(source: Source, depth: number): Wish[] {
    if ('event' in source) return forEvent(source.event, depth);
    return source.option === null
      ? forNode(source.node, depth)
      : forOption(source.node, source.option, depth);
  }
  const waysBy = (does: (effect: Effect) => boolean, depth: number): (() => Wish[])[] =>
    sources.filter(({ effect }) => does(effect)).map((source) => () => forSource(source, depth));
  const against = (does: (effect: Effect) => boolean, depth: number): Wish[] =>
    sources
      .filter(({ effect }) => does(effect))
      .flatMap((source): Wish[] => {
        if ('node' in source && source.option !== null)
          return [{ to: 'avoid', node: source.node, option: source.option }];
        const holder = 'event' in source ? events[source.event] : nodes[source.node];
        return roll() < 0.5 ? forCondition(holder?.trigger, false, depth + DEEPEST / 2) : [];
      });

  function forEvent(index: number, depth: number): Wish[] {
    const event = events[index];
    if (!event || visited.has(event)) return [];
    visited.add(event);
    return forCondition(event.trigger, true, depth + 1);
  }

  function forNode(index: number, depth: number): Wish[] {
    const node = nodes[index];
    if (!node || visited.has(node)) return [];
    visited.add(node);
    const queuers = waysBy(({ name, args }) => name === 'queueNode' && args.nodeId === node.id, depth + 1);
    return [
      ...oneOf([
        ...queuers,
        ...(node.trigger ? [(): Wish[] => forCondition(node.trigger, true, depth + 1)] : []),
      ]),
      ...forCondition(node.stillIf, true, depth + 1),
    ];
  }

  function forOption(node: number, option: string, depth: number): Wish[] {
    const { requires, effects = [] } = nodes[node]?.options.find(({ id }) => id === option) ?? {};
    // An option is open only while its orders would be allowed, so the crew must not have given them already.
    const forOrders = effects.flatMap((effect): Wish[] => {
      const named =
        effect.name === 'order' && 'id' in effect.args.payload ? effect.args.payload.id : undefined;
      if (effect.name !== 'order' || typeof named !== 'string') return [];
      const name = effect.args.intent.replace('order:', '');
      const isHostile = name === 'engage' || name === 'declare';
      return (groups.get(named) ?? [named]).flatMap((id) => [
        spare(roll() < 0.5 ? { id } : ANYONE, name),
        ...(isHostile ? [act(name === 'engage' ? 'declare' : 'know', { id }), spare({ id }, 'engage')] : []),
      ]);
    });
    return [
      { to: 'choose', node, option },
      ...forOrders,
      ...forNode(node, depth),
      ...forCondition(requires, true, depth + 1),
    ];
  }

  function forObjective(objective: Objective, isMet: boolean, depth: number): Wish[] {
    const { type, params, id } = objective;
    const byEffect = waysBy(
      ({ name, args }) => name === (isMet ? 'completeObjective' : 'failObjective') && args === id,
      depth,
    );
    const byPlay = (): Wish[] => {
      if (type === 'flag') return forCondition({ flag: params.key, is: params.value }, isMet, depth);
      if (type === 'identify')
        return forCondition({ contactClassified: { id: params.contactId } }, isMet, depth);
      if (type === 'destroy' || type === 'protect') {
        const { contactId, groupId, atLeast } = params;
        const size = groups.get(groupId ?? '')?.length ?? 1;
        const deaths = type === 'destroy' ? atLeast : size - (atLeast ?? size) + 1;
        const fact =
          groupId === undefined
            ? { contactDestroyed: contactId }
            : { groupDestroyed: { id: groupId, atLeast: deaths } };
        return forCondition(fact, isMet === (type === 'destroy'), depth);
      }
      return isMet ? [] : type === 'survive' ? TAKE_HITS : [{ to: 'linger' }];
    };
    return [
      ...oneOf(
        objective.hidden ? waysBy(({ name, args }) => name === 'addObjective' && args === id, depth) : [],
      ),
      ...oneOf([...byEffect, byPlay]),
    ];
  }

  function forFlag(key: string, is: unknown, holds: boolean, depth: number): Wish[] {
    const objective = objectives.find(({ id }) => id === key);
    if (objective)
      return is === 'complete' || is === 'failed'
        ? forObjective(objective, (is === 'complete') === holds, depth)
        : [];
    const isSet = holds === (is !== false);
    if (key.startsWith('sys.')) return forEngineFlag(key, isSet, roll);
    const sets = ({ name, args }: Effect): boolean =>
      name === 'setFlag' && args.key === key && (is === false ? args.value !== false : args.value === is);
    const dealt = deals.filter(({ flags }) => flags.has(key) && (is === false || flags.get(key) === is));
    const dealing = (from: typeof deals): (() => Wish[])[] =>
      from.map(({ id }) => () => [{ to: 'deal', id }]);
    return isSet
      ? oneOf([...waysBy(sets, depth), ...dealing(dealt)])
      : [
          ...against(sets, depth),
          ...oneOf(dealt.length > 0 ? dealing(deals.filter((deal) => !dealt.includes(deal))) : []),
        ];
  }

  /** Takes the effects that move the counter the right way, in any order, until they add up to enough. */
  function forCount(key: string, { clause, holds }: Literal, depth: number): Wish[] {
    const stepOf = ({ name, args }: Effect): number =>
      name === 'addToFlag' && args.key === key
        ? args.amount
        : name === 'setFlag' && args.key === key
          ? countIn(args.value)
          : 0;
    const isWanted = (count: number): boolean => flagMatches(clause, count) === holds;
    if (isWanted(0)) return against((effect) => !isWanted(stepOf(effect) * sources.length), depth);
    const bound = holds
      ? (clause.atLeast ?? clause.atMost ?? countIn(clause.is))
      : (clause.atMost ?? clause.atLeast ?? 0);
    const isUpward = holds ? bound > 0 : clause.atMost !== undefined;
    let count = 0;
    return inAnyOrder(sources.filter(({ effect }) => stepOf(effect) * (isUpward ? 1 : -1) > 0)).flatMap(
      (source) => {
        if (isWanted(count)) return [];
        count += stepOf(source.effect);
        return forSource(source, depth);
      },
    );
  }

  function forMembers(
    { id, atLeast }: PredicateArgs['groupDestroyed'],
    holds: boolean,
    depth: number,
  ): Wish[] {
    const members = inAnyOrder(groups.get(id) ?? []);
    const needed = atLeast ?? members.length;
    return members
      .slice(0, holds ? needed : members.length - needed + 1)
      .flatMap((member) => forCondition({ contactDestroyed: member }, holds, depth));
  }

  /** The ways in which an effect could destroy her, or send her away. */
  const waysToLose = (id: string, how: 'damageContact' | 'removeContact', depth: number): (() => Wish[])[] =>
    waysBy((effect) => {
      const isSentAway =
        how === 'removeContact' && effect.name === 'orderContact' && effect.args.behavior?.kind === 'leave';
      const ids = effect.name === how || isSentAway ? idsFor(subjectOfEffect(effect) ?? '') : [];
      return idsFor(id).some((each) => ids.includes(each));
    }, depth);

  function forLiteral({ clause, holds }: Literal, depth: number): Wish[] {
    const { contactDestroyed, contactLeft, eventFired = holds ? clause.sinceEvent?.id : undefined } = clause;
    const group = clause.groupDestroyed ?? clause.groupGone;
    if (group) return forMembers(group, holds, depth);
    if (eventFired !== undefined) {
      const index = events.findIndex(({ id }) => id === eventFired);
      return holds ? forEvent(index, depth) : forCondition(events[index]?.trigger, false, depth + 1);
    }
    if (contactLeft !== undefined)
      return holds
        ? [spare({ id: contactLeft }, 'engage'), ...oneOf(waysToLose(contactLeft, 'removeContact', depth))]
        : [act('kill', { id: contactLeft })];
    const scripted =
      holds && contactDestroyed !== undefined ? waysToLose(contactDestroyed, 'damageContact', depth) : [];
    if (scripted.length > 0 && roll() < 0.5) return oneOf(scripted);
    const { flag, is, nodeFired = holds ? clause.sinceNode?.id : undefined, roeIs } = clause;
    const left = afterPrefix(flag ?? '', CONTACT_FLAG.contactLeft);
    if (left !== undefined) return forCondition({ contactLeft: left }, holds === (is !== false), depth);
    if (flag !== undefined) {
      const isAddedTo = sources.some(({ effect }) => effect.name === 'addToFlag' && effect.args.key === flag);
      return isAddedTo || isCount(clause)
        ? forCount(flag, { clause, holds }, depth)
        : forFlag(flag, is, holds, depth);
    }
    if (roeIs !== undefined) {
      const sets = ({ name, args }: Effect): boolean => name === 'setRoe' && args.level === roeIs;
      return holds ? oneOf(waysBy(sets, depth)) : against(sets, depth);
    }
    if (nodeFired !== undefined) {
      const index = nodes.findIndex(({ id }) => id === nodeFired);
      return holds
        ? forNode(index, depth)
        : [
            ...against(({ name, args }) => name === 'queueNode' && args.nodeId === nodeFired, depth),
            ...forCondition(nodes[index]?.trigger, false, depth + 1),
          ];
    }
    return forFact({ clause, holds }, mission, roll);
  }

  function forParts({ literals, forks }: Conjunction, depth: number): Wish[] {
    return [
      ...literals.flatMap((literal) => forLiteral(literal, depth)),
      ...forks.flatMap((branches) => oneOf(branches.map((branch) => () => forParts(branch, depth)))),
    ];
  }

  function forCondition(condition: Condition | undefined, holds: boolean, depth: number): Wish[] {
    return condition && depth <= DEEPEST ? forParts(conjunctionOf(condition, holds), depth) : [];
  }

  function forOutcome(id: string | undefined): Wish[] {
    const place = outcomes.findIndex((outcome) => outcome.id === id);
    const ends = ({ name, args }: Effect): boolean => name === 'endMission' && args === id;
    // Only some of the earlier outcomes are in the way, and steering clear of them all at once rarely works.
    const byCondition = (): Wish[] => [
      ...forCondition(outcomes[place]?.condition, true, 0),
      ...outcomes
        .slice(0, Math.max(0, place))
        .flatMap(({ condition }) => (roll() < 0.3 ? forCondition(condition, false, DEEPEST / 2) : [])),
    ];
    return oneOf([...waysBy(ends, 0), byCondition]);
  }

  const perhapsCull = (): Wish[] => (roll() < 0.5 ? [act('cull', { side: 'hostile' })] : []);
  const forWin = (): Wish[] => [
    ...forOutcome(pickFrom(winningOutcomes(mission), roll)?.id),
    ...perhapsCull(),
  ];
  switch (goal.kind) {
    case 'outcome':
      return [
        ...forOutcome(goal.id),
        ...(winningOutcomes(mission).some(({ id }) => id === goal.id) ? perhapsCull() : []),
      ];
    case 'node':
      return forNode(goal.node, 0);
    case 'event':
      return forEvent(goal.event, 0);
    case 'option':
      return forOption(goal.node, goal.option, 0);
    case 'winAfter':
      return [
        ...forOption(goal.node, goal.option, 0).filter(
          ({ to }) => to === 'choose' || to === 'deal' || roll() < 0.5,
        ),
        ...forWin(),
      ];
    case 'win':
      return forWin();
  }
}
