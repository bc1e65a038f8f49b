/**
 * Works back from a goal to things that a player could do about it. Unlike a player, this reads the mission. Where there
 * are several ways it takes one by the dice, so that each try is a different guess. A guess proves nothing: only a run does.
 */
import { afterPrefix, CONTACT_FLAG, FLAG } from '../content/flags.js';
import { conjunctionOf, type Conjunction, type Literal } from '../content/literals.js';
import type { Mission } from '../content/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Condition } from '../content/schema/condition.js';
import type { Effect } from '../content/schema/effect.js';
import type { Objective } from '../content/schema/objective.js';
import type { Dice } from '../math/dice.js';
import type { Point } from '../math/geometry.js';
import { headingOf } from '../math/angles.js';
import { winningOutcomes, type Goal } from './goals.js';
import { pickFrom } from './players/seat.js';

/** A contact by its id, or any one of a side, or any at all. */
export type Whom = { readonly id: string } | { readonly side: string | null };

export type Wish =
  | { readonly to: 'choose' | 'avoid'; readonly node: number; readonly option: string }
  /** `act` is `kill`, `cull` (kill them all), `fire`, `know`, `declare`, `select`, `paint`, `look`, or a rung's id. */
  | { readonly to: 'act'; readonly act: string; readonly on: Whom }
  /** `acts` that are kept from it. With null, all orders. */
  | { readonly to: 'spare'; readonly acts: readonly string[] | null; readonly on: Whom }
  | { readonly to: 'go'; readonly place: Point | Whom; readonly nm: number }
  | { readonly to: 'order'; readonly intent: string; readonly payload: object }
  | { readonly to: 'linger' }
  | { readonly to: 'deal'; readonly id: string };

const DEEPEST = 12;
const FAR_NM = 1000;
const ANYONE = { side: null };
const act = (name: string, on: Whom): Wish => ({ to: 'act', act: name, on });
const spare = (on: Whom, ...acts: string[]): Wish => ({
  to: 'spare',
  acts: acts.length > 0 ? acts : null,
  on,
});
const give = (intent: string, payload: object = {}): Wish => ({
  to: 'order',
  intent: `order:${intent}`,
  payload,
});
const TAKE_HITS: Wish[] = [
  spare(ANYONE, 'engage', 'deploy'),
  { to: 'go', place: { side: 'hostile' }, nm: 1 },
];

interface Source {
  readonly effect: Effect;
  readonly node: number;
  readonly option: string | null;
}

export function wishesFor(goal: Goal, mission: Mission, roll: Dice): Wish[] {
  const { nodes, objectives, outcomes, areas, deals } = mission;
  const sources: Source[] = nodes.flatMap(({ effects, options }, node) => [
    ...effects.map((effect) => ({ effect, node, option: null })),
    ...options.flatMap(({ id, effects: own }) => own.map((effect) => ({ effect, node, option: id }))),
  ]);
  const looks = ['close', ...mission.theatre.ladder.flatMap(({ id, probe }) => (probe === 'look' ? id : []))];
  const farOff = (): Point => {
    const { x, y } = headingOf(360 * roll());
    return { x: mission.ownship.pos.x + FAR_NM * x, y: mission.ownship.pos.y + FAR_NM * y };
  };
  const visited = new Set<number>();
  const oneOf = (ways: readonly (() => Wish[])[]): Wish[] => pickFrom(ways, roll)?.() ?? [];
  const waysBy = (does: (effect: Effect) => boolean, depth: number): (() => Wish[])[] =>
    sources
      .filter(({ effect }) => does(effect))
      .map(
        ({ node, option }) =>
          () =>
            option === null ? forNode(node, depth) : forOption(node, option, depth),
      );
  const against = (does: (effect: Effect) => boolean, depth: number): Wish[] =>
    sources
      .filter(({ effect }) => does(effect))
      .flatMap(({ node, option }): Wish[] =>
        option !== null
          ? [{ to: 'avoid', node, option }]
          : roll() < 0.5
            ? forCondition(nodes[node]?.trigger, false, depth + DEEPEST / 2)
            : [],
      );

  function forNode(index: number, depth: number): Wish[] {
    const node = nodes[index];
    if (!node || visited.has(index)) return [];
    visited.add(index);
    const queuers = waysBy(({ name, args }) => name === 'queueNode' && args.nodeId === node.id, depth + 1);
    return oneOf([
      ...queuers,
      ...(node.trigger ? [(): Wish[] => forCondition(node.trigger, true, depth + 1)] : []),
    ]);
  }

  function forOption(node: number, option: string, depth: number): Wish[] {
    const { requires, effects = [] } = nodes[node]?.options.find(({ id }) => id === option) ?? {};
    // An option is open only while its orders would be allowed, so the crew must not have given them already.
    const forOrders = effects.flatMap((effect): Wish[] => {
      const id = effect.name === 'order' && 'id' in effect.args.payload ? effect.args.payload.id : undefined;
      if (effect.name !== 'order' || typeof id !== 'string') return [];
      const name = effect.args.intent.replace('order:', '');
      const isHostile = name === 'engage' || name === 'declare';
      return [
        spare(roll() < 0.5 ? { id } : ANYONE, name),
        ...(isHostile ? [act(name === 'engage' ? 'declare' : 'know', { id }), spare({ id }, 'engage')] : []),
      ];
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
      if (type === 'destroy' || type === 'protect')
        return forCondition({ contactDestroyed: params.contactId }, isMet === (type === 'destroy'), depth);
      return isMet ? [] : type === 'survive' ? TAKE_HITS : [{ to: 'linger' }];
    };
    return [
      ...oneOf(
        objective.hidden ? waysBy(({ name, args }) => name === 'addObjective' && args === id, depth) : [],
      ),
      ...oneOf([...byEffect, byPlay]),
    ];
  }

  function forEngineFlag(key: string, holds: boolean, depth: number): Wish[] {
    const [dead, declared] = [
      afterPrefix(key, CONTACT_FLAG.contactDestroyed),
      afterPrefix(key, CONTACT_FLAG.declaredHostile),
    ];
    if (dead ?? declared)
      return forCondition(dead ? { contactDestroyed: dead } : { contactDeclared: declared }, holds, depth);
    const attacker = afterPrefix(key, CONTACT_FLAG.hostileAct);
    if (attacker) return holds ? [spare({ id: attacker }, 'engage')] : [act('kill', { id: attacker })];
    if (key === FLAG.neutralKilled || key === FLAG.friendlyKilled)
      return holds ? [act('kill', { side: key === FLAG.neutralKilled ? 'neutral' : 'friendly' })] : [];
    if (key === FLAG.weaponReleased || key === FLAG.lowConfidenceEngagement)
      return holds ? [act('fire', ANYONE)] : key === FLAG.weaponReleased ? [spare(ANYONE, 'engage')] : [];
    if (key === FLAG.vented) return holds ? [give('vent')] : [spare(ANYONE, 'vent')];
    if (key === FLAG.illuminatedNeutral || key === FLAG.wentActive)
      return holds
        ? [act('paint', key === FLAG.wentActive ? ANYONE : { side: 'neutral' }), give('ping')]
        : [spare(ANYONE, 'illuminate', 'ping')];
    return holds ? TAKE_HITS : [];
  }

  function forFlag(key: string, is: unknown, holds: boolean, depth: number): Wish[] {
    const objective = objectives.find(({ id }) => id === key);
    if (objective)
      return is === 'complete' || is === 'failed'
        ? forObjective(objective, (is === 'complete') === holds, depth)
        : [];
    const isSet = holds === (is !== false);
    if (key.startsWith('sys.')) return forEngineFlag(key, isSet, depth);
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

  function forDeath(id: string, holds: boolean): Wish[] {
    if (!holds) return [spare({ id }, 'engage')];
    return id === OWNSHIP
      ? TAKE_HITS
      : roll() < 0.7
        ? [act('kill', { id })]
        : [spare(ANYONE, 'engage', 'deploy')];
  }

  function forLiteral({ clause, holds }: Literal, depth: number): Wish[] {
    const {
      flag,
      is,
      nodeFired = holds ? clause.sinceNode?.id : undefined,
      roeIs,
      contactDestroyed,
      contactDeclared,
      contactSelected,
      rungDone,
      gearOn,
      timeAfter,
    } = clause;
    if (flag !== undefined) return forFlag(flag, is, holds, depth);
    if (contactDestroyed !== undefined) return forDeath(contactDestroyed, holds);
    if (contactDeclared !== undefined)
      return [holds ? act('declare', { id: contactDeclared }) : spare({ id: contactDeclared }, 'declare')];
    if (rungDone) return [holds ? act(rungDone.rung, rungDone) : spare(rungDone, rungDone.rung)];
    if (gearOn !== undefined) return [give('switch', { item: gearOn, on: holds })];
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
    const looked = clause.contactSeenThrough ?? clause.contactIdentified;
    const known = looked ?? (clause.contactClassified ?? clause.contactBelieved)?.id;
    if (known !== undefined && !holds) return [spare({ id: known }, ...(looked === undefined ? [] : looks))];
    if (known !== undefined)
      return [act(looked === undefined && roll() < 0.7 ? 'know' : 'look', { id: known })];
    if (!holds)
      return (clause.contactWithin ?? clause.ownshipWithin) && roll() < 0.5
        ? [{ to: 'go', place: farOff(), nm: 1 }]
        : [];
    const near =
      clause.contactWithin ??
      clause.ownshipWithin ??
      (clause.contactsWithin?.of === OWNSHIP ? clause.contactsWithin : undefined);
    const sought = clause.contactDetected ?? clause.contactTracked ?? clause.paintedBy ?? clause.seenBy?.id;
    const area =
      clause.contactInArea?.id === OWNSHIP
        ? areas.find(({ id }) => id === clause.contactInArea?.area)?.shape.points
        : undefined;
    const place = clause.ownshipWithin?.pos ??
      (area && pickFrom(area, roll)) ?? { id: near?.id ?? sought ?? '' };
    // A contact often comes of its own accord, and chasing it may spoil the rest.
    if (near ?? sought ?? area)
      return [
        ...('id' in place && roll() < 0.6 ? [] : [{ to: 'go', place, nm: near?.nm ?? 1 } as const]),
        ...(near?.id ? [spare({ id: near.id }, 'engage')].filter(() => roll() < 0.5) : []),
        ...(clause.seenBy ? [give('radiators', { open: true })] : []),
      ];
    if (clause.contactLocked !== undefined) return [give('lock', { id: clause.contactLocked })];
    if (contactSelected !== undefined) return [act('select', { id: contactSelected })];
    if (clause.temperatureAbove !== undefined)
      return [give('radiators', { open: false }), spare(ANYONE, 'radiators', 'vent', 'deploy')];
    if (clause.magazineBelow) return [act('kill', ANYONE), act('kill', ANYONE)];
    return clause.integrityBelow !== undefined
      ? TAKE_HITS
      : timeAfter !== undefined && roll() < 0.3
        ? [{ to: 'linger' }]
        : [];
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

  const forWin = (): Wish[] => [
    ...forOutcome(pickFrom(winningOutcomes(mission), roll)?.id),
    ...(roll() < 0.5 ? [act('cull', { side: 'hostile' })] : []),
  ];
  switch (goal.kind) {
    case 'outcome':
      return [
        ...forOutcome(goal.id),
        ...(winningOutcomes(mission).some(({ id }) => id === goal.id) && roll() < 0.5
          ? [act('cull', { side: 'hostile' })]
          : []),
      ];
    case 'node':
      return forNode(goal.node, 0);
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
