/** Nodes, events and outcomes that no game can reach. It assumes that whatever it cannot rule out may happen. */
import { holdersOfRoles } from '../model/roles.js';
import { warning } from '../diagnostic.js';
import { ENGINE_FLAG_PREFIX, FLAG, LASTING_FLAG } from '../schema/flags.js';
import { LIMITS } from '../schema/limits.js';
import {
  conjunctionOf,
  entails,
  flagMatches,
  isCount,
  type Conjunction,
  type Literal,
} from '../model/literals.js';
import { OWNSHIP } from '../schema/common.js';
import type { Effect } from '../schema/effect.js';
import type { MissionFile } from '../schema/mission.js';
import { quote } from '../suggest.js';
import { allEffects, contactsNamedBy } from '../model/walk.js';
import { needsTheShip } from '../schema/ratings.js';
import type { Lint } from './lint.js';

/** Outcomes are compared pair by pair. */
const MOST_OUTCOMES = 300;
/** Long or nested conditions cost far more to compare than to read. Past this many steps, no more outcomes are compared. */
const MOST_COMPARISONS = 200_000;

const fact = (...parts: unknown[]): string => JSON.stringify(parts);

const factsOfFlag = (key: string, value: unknown): string[] => [
  fact('flag', key, value),
  ...(typeof value === 'number' ? [fact('count', key)] : []),
];

function factsFrom({ name, args }: Effect): string[] {
  if (name === 'setFlag') return factsOfFlag(args.key, args.value);
  if (name === 'addToFlag') return [fact('count', args.key)];
  if (name === 'spawnContact') return [fact('contact', args.id)];
  if (name === 'setRoe') return [fact('roe', args.level)];
  if (name === 'endMission') return [fact('outcome', args)];
  return name === 'queueNode' ? [fact('node', args.nodeId)] : [];
}

/** What some effect must have brought about first. */
function factsBehind(
  { clause, holds }: Literal,
  objectives: ReadonlySet<string>,
  counters: ReadonlySet<string>,
): string[] {
  const { flag, is, nodeFired = clause.sinceNode?.id, roeIs } = clause;
  if (!holds) return [];
  if (nodeFired !== undefined) return [fact('node', nodeFired)];
  const eventId = clause.eventFired ?? clause.sinceEvent?.id;
  if (eventId !== undefined) return [fact('event', eventId)];
  if (roeIs !== undefined) return [fact('roe', roeIs)];
  if (flag === undefined) return contactsNamedBy(clause).map((id) => fact('contact', id));
  const isEngines = flag.startsWith(ENGINE_FLAG_PREFIX) || objectives.has(flag);
  if (isEngines || flag.startsWith(LASTING_FLAG) || flagMatches(clause, undefined)) return [];
  return isCount(clause) || (typeof is === 'number' && counters.has(flag))
    ? [fact('count', flag)]
    : [fact('flag', flag, is)];
}

function contradicts({ literals }: Conjunction, limitS: number): boolean {
  let [fromS, beforeS] = [0, Infinity];
  const asked = new Map<string, unknown>();
  for (const { clause, holds } of literals) {
    const { always, timeAfter, timeBefore, flag, is, roeIs } = clause;
    const timeS = timeAfter ?? timeBefore;
    if (timeS !== undefined && (timeAfter !== undefined) === holds) fromS = Math.max(fromS, timeS);
    else if (timeS !== undefined) beforeS = Math.min(beforeS, timeS);
    const answers: [string, unknown][] = [[JSON.stringify(clause), holds]];
    if (flag !== undefined && holds && !isCount(clause)) answers.push([fact(flag), is]);
    if (roeIs !== undefined && holds) answers.push(['roe', roeIs]);
    if (always === !holds || answers.some(([key, answer]) => asked.has(key) && asked.get(key) !== answer))
      return true;
    for (const [key, answer] of answers) asked.set(key, answer);
  }
  return fromS >= beforeS || fromS > limitS;
}

/** A string from `fact`, or a conjunction, fork or option, which stands for "this condition could hold". */
type Fact = string | object;

/** Everything that could come about. Each rule counts the facts that it still lacks, so none is looked at twice. */
function possibleFacts(mission: MissionFile, outcomes: readonly Conjunction[]): Set<Fact> {
  const { meta, contacts, deals, nodes, events } = mission;
  const objectives = new Set(mission.objectives.map(({ id }) => id));
  const counters = new Set(
    allEffects(mission).flatMap(({ value: { name, args } }) => (name === 'addToFlag' ? args.key : [])),
  );
  const facts = new Set<Fact>([
    fact('roe', meta.initialRoe),
    ...[OWNSHIP, ...contacts.map(({ id }) => id), ...holdersOfRoles(deals).keys()].map((id) =>
      fact('contact', id),
    ),
    ...deals.flatMap(({ flags }) => [...flags].flatMap(([key, value]) => factsOfFlag(key, value))),
  ]);
  const waiting = new Map<Fact, { lacks: number; gives: readonly Fact[] }[]>();

  function addRule(needs: readonly Fact[], gives: readonly Fact[]): void {
    const rule = { lacks: needs.length, gives };
    if (needs.length === 0) for (const given of gives) facts.add(given);
    for (const needed of needs) {
      if (!waiting.has(needed)) waiting.set(needed, []);
      waiting.get(needed)?.push(rule);
    }
  }

  function addCondition(conjunction: Conjunction, gives: Fact): void {
    if (contradicts(conjunction, meta.durationLimit ?? LIMITS.missionS)) return;
    const { literals, forks } = conjunction;
    addRule(
      [...literals.flatMap((literal) => factsBehind(literal, objectives, counters)), ...forks],
      [gives],
    );
    for (const fork of forks) for (const branch of fork) addCondition(branch, fork);
  }

  for (const outcome of outcomes) addCondition(outcome, outcome);
  for (const { id, trigger, effects, chance } of events) {
    if (chance !== 0) addCondition(conjunctionOf(trigger), fact('event', id));
    addRule([fact('event', id)], effects.flatMap(factsFrom));
  }
  for (const { id, trigger, stillIf = { always: true }, effects, options, defaultOption } of nodes) {
    const [fired, stillTrue, spoken] = [fact('node', id), fact('still', id), fact('spoken', id)];
    if (trigger) addCondition(conjunctionOf(trigger), fired);
    addCondition(conjunctionOf(stillIf), stillTrue);
    addRule([fired, stillTrue], [spoken, ...effects.flatMap(factsFrom)]);
    for (const option of options) {
      const gate = option.id === defaultOption ? undefined : option.requires;
      if (gate) addCondition(conjunctionOf(gate), option);
      addRule(gate ? [spoken, option] : [spoken], option.effects.flatMap(factsFrom));
    }
  }
  // A set's iterator goes on to what is added meanwhile.
  for (const learned of facts)
    for (const rule of waiting.get(learned) ?? [])
      if (--rule.lacks === 0) for (const given of rule.gives) facts.add(given);
  return facts;
}

function createImplies(): (given: Conjunction, wanted: Conjunction) => boolean {
  let stepsLeft = MOST_COMPARISONS;
  const follows = ({ literals }: Conjunction, wanted: Literal): boolean =>
    wanted.clause.always === wanted.holds ||
    (stepsLeft > 0 && literals.some((other) => stepsLeft-- > 0 && entails(other, wanted)));
  const implies = (given: Conjunction, wanted: Conjunction): boolean =>
    stepsLeft-- > 0 &&
    ((wanted.literals.every((literal) => follows(given, literal)) &&
      wanted.forks.every((branches) => branches.some((branch) => implies(given, branch)))) ||
      given.forks.some((branches) => branches.every((branch) => implies(branch, wanted))));
  return implies;
}

const isShipLost = ({ clause: { flag, is, contactDestroyed }, holds }: Literal): boolean =>
  holds && (contactDestroyed === OWNSHIP || (flag === FLAG.ownshipLost && is === true));

export const unreachable: Lint = (mission) => {
  const listed = mission.outcomes
    .slice(0, MOST_OUTCOMES)
    .map((outcome) => ({ ...outcome, parts: conjunctionOf(outcome.condition) }));
  const facts = possibleFacts(
    mission,
    listed.map(({ parts }) => parts),
  );
  const implies = createImplies();
  const nodes = mission.nodes.flatMap(({ id, trigger }, index) => {
    if (facts.has(fact('spoken', id))) return [];
    if (facts.has(fact('node', id)))
      return warning(
        'deadNode',
        ['nodes', index, 'stillIf'],
        `This can never hold, so ${quote(id)} is always dropped. Mend it, or remove it.`,
      );
    const cause = trigger ? 'Its trigger can never hold' : 'It has no trigger';
    return warning(
      'deadNode',
      ['nodes', index, 'id'],
      `Nothing can fire ${quote(id)}. ${cause}, and nothing that can happen queues it. Mend the trigger, or queue it.`,
    );
  });
  const events = mission.events.flatMap(({ id, chance }, index) => {
    const cause = chance === 0 ? 'Its "chance" is 0. Raise it' : 'Its trigger can never hold. Mend it';
    return facts.has(fact('event', id))
      ? []
      : warning('deadEvent', ['events', index, 'id'], `${quote(id)} can never happen. ${cause}.`);
  });
  const outcomes = listed.flatMap(({ id, rating, parts }, index) => {
    const path = ['outcomes', index, 'id'];
    if (facts.has(fact('outcome', id))) return [];
    if (needsTheShip(rating) && parts.literals.some(isShipLost))
      return warning(
        'deadOutcome',
        path,
        `${quote(id)} needs the ship to be lost, and then a rating of ${rating} is passed over. Rate it D or lower.`,
      );
    if (!facts.has(parts))
      return warning(
        'deadOutcome',
        path,
        `The condition of ${quote(id)} can never hold, and no endMission names it. Mend the condition.`,
      );
    const hider = listed
      .slice(0, index)
      .find(
        (earlier) => (needsTheShip(rating) || !needsTheShip(earlier.rating)) && implies(parts, earlier.parts),
      );
    const advice =
      index < mission.outcomes.length - 1 ? 'Move this one above it' : 'Narrow that one’s condition';
    return hider
      ? warning(
          'deadOutcome',
          path,
          `Whenever ${quote(id)} holds, so does ${quote(hider.id)}, which comes first. ${advice}.`,
        )
      : [];
  });
  return [...nodes, ...events, ...outcomes];
};
