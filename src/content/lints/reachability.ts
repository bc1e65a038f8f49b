/** Nodes and outcomes that no game can reach. It assumes that whatever it cannot rule out may happen. */
import { warning } from '../diagnostic.js';
import { LIMITS } from '../limits.js';
import { conjunctionOf, isSameClause, type Conjunction, type Literal } from '../literals.js';
import { ENGINE_FLAG_PREFIX, type Effect } from '../schema/effect.js';
import type { MissionFile } from '../schema/mission.js';
import { quote } from '../suggest.js';
import { contactsNamedBy } from '../walk.js';
import type { Lint } from './lint.js';

/** Outcomes are compared pair by pair. */
const MOST_OUTCOMES = 300;
/** These are passed over when the ship is lost, which lets a later outcome through. */
const NEED_THE_SHIP = ['S', 'A', 'B', 'C'];

const fact = (...parts: unknown[]): string => JSON.stringify(parts);

function factsFrom({ name, args }: Effect): string[] {
  if (name === 'setFlag') return [fact('flag', args.key, args.value)];
  if (name === 'spawnContact') return [fact('contact', args.id)];
  if (name === 'setRoe') return [fact('roe', args.level)];
  if (name === 'endMission') return [fact('outcome', args)];
  return name === 'queueNode' ? [fact('queued', args.nodeId)] : [];
}

/** What some effect must have brought about first. */
function factsBehind({ clause, holds }: Literal, { objectives }: MissionFile): string[] {
  const { flag, is, nodeFired, roeIs } = clause;
  if (!holds) return [];
  if (nodeFired !== undefined) return [fact('node', nodeFired)];
  if (roeIs !== undefined) return [fact('roe', roeIs)];
  if (flag === undefined) return contactsNamedBy(clause).map((id) => fact('contact', id));
  const isEngines = flag.startsWith(ENGINE_FLAG_PREFIX) || objectives.some(({ id }) => id === flag);
  return isEngines || is === false ? [] : [fact('flag', flag, is)];
}

function contradicts({ literals }: Conjunction, limitS: number): boolean {
  let [fromS, beforeS] = [0, Infinity];
  const asked = new Map<string, unknown>();
  for (const { clause, holds } of literals) {
    const { always, timeAfter, timeBefore, flag, is } = clause;
    const timeS = timeAfter ?? timeBefore;
    if (timeS !== undefined && (timeAfter !== undefined) === holds) fromS = Math.max(fromS, timeS);
    else if (timeS !== undefined) beforeS = Math.min(beforeS, timeS);
    const answers: [string, unknown][] = [[JSON.stringify(clause), holds]];
    if (flag !== undefined && holds) answers.push([fact(flag), is]);
    if (always === !holds || answers.some(([key, answer]) => asked.has(key) && asked.get(key) !== answer))
      return true;
    for (const [key, answer] of answers) asked.set(key, answer);
  }
  return fromS >= beforeS || fromS > limitS;
}

function couldHold(
  conjunction: Conjunction,
  mission: MissionFile,
  isKnown: (fact: string) => boolean,
): boolean {
  return (
    conjunction.literals.every((literal) => factsBehind(literal, mission).every(isKnown)) &&
    !contradicts(conjunction, mission.meta.durationLimit ?? LIMITS.missionS) &&
    conjunction.forks.every((branches) => branches.some((branch) => couldHold(branch, mission, isKnown)))
  );
}

/** Everything that could come about. A node is looked at again only when a fact that it lacked is learned. */
function possibleFacts(mission: MissionFile): Set<string> {
  const { meta, contacts, deals, nodes } = mission;
  const facts = new Set([
    fact('roe', meta.initialRoe),
    ...['ownship', ...contacts.map(({ id }) => id)].map((id) => fact('contact', id)),
    ...deals.flatMap(({ flags }) => [...(flags ?? [])].map(([key, value]) => fact('flag', key, value))),
  ]);
  const waiting = new Map<string, Set<(typeof nodes)[number]>>();
  const due = [...nodes];
  for (const node of due) {
    if (facts.has(fact('node', node.id))) continue;
    const isKnown = (needed: string): boolean =>
      facts.has(needed) || !waiting.set(needed, (waiting.get(needed) ?? new Set()).add(node));
    if (
      !isKnown(fact('queued', node.id)) &&
      !(node.trigger && couldHold(conjunctionOf(node.trigger), mission, isKnown))
    )
      continue;
    for (const learned of [
      fact('node', node.id),
      ...[node, ...node.options].flatMap(({ effects }) => effects.flatMap(factsFrom)),
    ]) {
      facts.add(learned);
      for (const waiter of waiting.get(learned) ?? []) due.push(waiter);
      waiting.delete(learned);
    }
  }
  return facts;
}

const implies = (given: Conjunction, { literals, forks }: Conjunction): boolean =>
  (literals.every(
    (wanted) =>
      wanted.clause.always === wanted.holds ||
      given.literals.some((other) => other.holds === wanted.holds && isSameClause(other, wanted)),
  ) &&
    forks.every((branches) => branches.some((branch) => implies(given, branch)))) ||
  given.forks.some((branches) => branches.every((branch) => implies(branch, { literals, forks })));

export const unreachable: Lint = (mission) => {
  const facts = possibleFacts(mission);
  const nodes = mission.nodes.flatMap(({ id, trigger }, index) => {
    if (facts.has(fact('node', id))) return [];
    const cause = trigger ? 'Its trigger can never hold' : 'It has no trigger';
    return warning(
      'deadNode',
      ['nodes', index, 'id'],
      `Nothing can fire ${quote(id)}. ${cause}, and no node that can fire queues it. Mend the trigger, or queue it.`,
    );
  });
  const listed = mission.outcomes
    .slice(0, -1)
    .slice(0, MOST_OUTCOMES)
    .map((outcome) => ({ ...outcome, parts: conjunctionOf(outcome.condition) }));
  const outcomes = listed.flatMap(({ id, rating, parts }, index) => {
    const path = ['outcomes', index, 'id'];
    if (facts.has(fact('outcome', id))) return [];
    if (!couldHold(parts, mission, (needed) => facts.has(needed)))
      return warning(
        'deadOutcome',
        path,
        `The condition of ${quote(id)} can never hold, and no endMission names it. Mend the condition.`,
      );
    const hider = listed
      .slice(0, index)
      .find(
        (earlier) =>
          (NEED_THE_SHIP.includes(rating) || !NEED_THE_SHIP.includes(earlier.rating)) &&
          implies(parts, earlier.parts),
      );
    return hider
      ? warning(
          'deadOutcome',
          path,
          `Whenever ${quote(id)} holds, so does ${quote(hider.id)}, which comes first. Move this one above it.`,
        )
      : [];
  });
  return [...nodes, ...outcomes];
};
