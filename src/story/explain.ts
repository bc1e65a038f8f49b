/** Why an option's `requires` is not met, in terms of the picture alone. */
import type { Condition, PredicateArgs, PredicateName } from '../content/schema/condition.js';
import { OWNSHIP } from '../content/schema/common.js';
import { named } from '../content/theatre.js';
import { formatClock, formatNm, formatTrack } from '../math/format.js';
import { distanceNm, type Point } from '../math/geometry.js';
import { newWatch } from './alarm.js';
import { compilePredicate, holds, predicatesIn } from './conditions.js';
import { trackOfContact, type Stage } from './stage.js';
import { BELIEF, type Viewpoint } from './viewpoints.js';

/** A need, worded to follow "Needs" or, negated, "Not with". Null where the picture has nothing to say. */
type Wording<Name extends PredicateName> = (args: PredicateArgs[Name], stage: Stage) => string | null;

function label(stage: Stage, id: string): string {
  const track = trackOfContact(stage, id);
  if (track) return formatTrack(track.number);
  return id === OWNSHIP ? 'the ship' : 'a contact that is not on the scope';
}

function rangeNow(stage: Stage, id: string, other: Point | undefined): string {
  const pos = BELIEF.locate(stage, id);
  return pos && other ? ` (now ${formatNm(distanceNm(pos, other))})` : '';
}

const nearShip: Wording<'contactWithin'> = ({ id, nm }, stage) =>
  `${label(stage, id)} within ${formatNm(nm)}${rangeNow(stage, id, stage.ship)}`;

const WORDINGS: { [Name in PredicateName]: Wording<Name> } = {
  always: () => null,
  flag: () => null,
  nodeFired: () => null,
  contactDamaged: () => null,
  sinceNode: () => null,
  timeAfter: (seconds) => `the clock at ${formatClock(seconds)} or later`,
  timeBefore: (seconds) => `the clock before ${formatClock(seconds)}`,
  roeIs: (level, { world }) => named(world.theatre.roe, level).name,
  integrityBelow: (share) => `the ship’s integrity below ${Math.round(share * 100)}%`,
  magazineBelow: ({ magazine, count }, { world }) =>
    `fewer than ${count} ${named(world.theatre.magazines, magazine).name} left`,
  contactDetected: (id, stage) => label(stage, id),
  contactTracked: (id, stage) => `a live track on ${label(stage, id)}`,
  contactIdentified: (id, stage) => `the hull of ${label(stage, id)} known`,
  paintedBy: (id, stage) => `a paint from ${label(stage, id)}`,
  seenBy: ({ id, of, level }, stage) =>
    id === OWNSHIP
      ? `${label(stage, of)} ${level}`
      : `a sign that ${label(stage, id)} sees ${label(stage, of)}`,
  inbound: (wanted) => (wanted ? 'a weapon inbound' : 'no weapon inbound'),
  temperatureAbove: (limitK) => `the ship above ${Math.round(limitK)} K`,
  lying: (wanted) => (wanted ? 'a story being told' : 'no story being told'),
  gearOn: (name) => `the ${name} switched on`,
  contactSelected: (id, stage) => `${label(stage, id)} selected`,
  contactLocked: (id, stage) => `a lock on ${label(stage, id)}`,
  contactDestroyed: (id, stage) => `${label(stage, id)} destroyed`,
  contactDeclared: (id, stage) => `${label(stage, id)} declared hostile`,
  contactSeenThrough: (id, stage) => `${label(stage, id)} identified for certain`,
  contactBelieved: ({ id, allegiance }, stage) => `${label(stage, id)} reading ${allegiance}`,
  contactClassified: ({ id, min }, stage) =>
    `${min ?? stage.world.theatre.rules.confirmedFrom}% confidence on ${label(stage, id)} (now ${trackOfContact(stage, id)?.confidence ?? 0}%)`,
  rungDone: ({ id, rung, answered }, stage) => {
    const state = answered === undefined ? 'done' : answered ? 'answered' : 'unanswered';
    return `${stage.world.theatre.ladder.find((other) => other.id === rung)?.name} ${state} on ${label(stage, id)}`;
  },
  contactWithin: nearShip,
  ownshipWithin: ({ id = OWNSHIP, pos, nm }, stage) =>
    pos
      ? `the ship within ${formatNm(nm)} of the position${rangeNow(stage, OWNSHIP, pos)}`
      : nearShip({ id, nm }, stage),
  contactsWithin: ({ id, of, nm }, stage) =>
    `${label(stage, id)} within ${formatNm(nm)} of ${label(stage, of)}${rangeNow(stage, id, BELIEF.locate(stage, of))}`,
  contactInArea: ({ id, area }, stage) => {
    const found = stage.mission.areas.find((other) => other.id === area);
    const place = found?.hidden ? 'position' : (found?.label ?? `the ${found?.kind}`);
    return `${label(stage, id)} in ${place}`;
  },
};

const word = <Name extends PredicateName>(name: Name, clause: Condition, stage: Stage): string | null =>
  WORDINGS[name]((clause as PredicateArgs)[name], stage);

/** On what a condition is judged, and how each of its clauses is worded. */
interface Judging {
  readonly view: Viewpoint;
  readonly word: (name: PredicateName, clause: Condition, stage: Stage) => string | null;
}

/** A sentence for each clause that stands between the condition and the wanted answer. */
export function obstacles(condition: Condition, wanted: boolean, stage: Stage, judging: Judging): string[] {
  const { view } = judging;
  if (holds(condition, stage, view) === wanted) return [];
  const { all = [], any, not } = condition;
  const own = predicatesIn(condition)
    .filter((name) => compilePredicate(name, condition, view)(stage, newWatch()) !== wanted)
    .flatMap((name) => judging.word(name, condition, stage) ?? [])
    .map((need) => `${wanted ? 'Needs' : 'Not with'} ${need}.`);
  const alternatives =
    any && holds({ any }, stage, view) !== wanted
      ? any.flatMap((part) => obstacles(part, wanted, stage, judging))
      : [];
  return [
    ...own,
    ...all.flatMap((part) => obstacles(part, wanted, stage, judging)),
    ...(wanted && alternatives.length > 0 ? [alternatives.join(' Or: ')] : alternatives),
    ...(not ? obstacles(not, !wanted, stage, judging) : []),
  ];
}

export const explainUnmet = (condition: Condition, stage: Stage): string =>
  [...new Set(obstacles(condition, true, stage, { view: BELIEF, word }))].join(' ') || 'Not as things stand.';
