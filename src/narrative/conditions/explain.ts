/** Why an option's `requires` is not met, in terms of the picture alone. */
import { OWNSHIP } from '../../content/schema/common.js';
import type { Condition, PredicateArgs, PredicateName } from '../../content/schema/condition.js';
import { named } from '../../content/model/theatre.js';
import { formatClock, formatNm, formatPercent, formatTrack } from '../../math/format.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { trackOfContact, type GameState } from '../state.js';
import { newWatch } from './alarm.js';
import { compilePredicate, holds, predicatesIn } from './compile.js';
import { BELIEF, type Viewpoint } from './viewpoints.js';

/** Words a requirement to follow "Needs" or "Not with". Null if the picture cannot show it. */
type Wording<Name extends PredicateName> = (args: PredicateArgs[Name], state: GameState) => string | null;

function label(state: GameState, id: string): string {
  const track = trackOfContact(state, id);
  if (track) return formatTrack(track.number);
  return id === OWNSHIP ? 'the ship' : 'a contact that is not on the scope';
}

function rangeNow(state: GameState, id: string, other: Point | undefined): string {
  const pos = BELIEF.locate(state, id);
  return pos && other ? ` (now ${formatNm(distanceNm(pos, other))})` : '';
}

const nearShip: Wording<'contactWithin'> = ({ id, nm }, state) =>
  `${label(state, id)} within ${formatNm(nm)}${rangeNow(state, id, state.player.ship)}`;

const WORDINGS: { [Name in PredicateName]: Wording<Name> } = {
  always: () => null,
  flag: () => null,
  nodeFired: () => null,
  contactDamaged: () => null,
  sinceNode: () => null,
  eventFired: () => null,
  sinceEvent: () => null,
  groupDestroyed: () => null,
  groupGone: () => null,
  contactLeft: (id, state) => `${label(state, id)} gone from the scope`,
  timeAfter: (seconds) => `the clock at ${formatClock(seconds)} or later`,
  timeBefore: (seconds) => `the clock before ${formatClock(seconds)}`,
  roeIs: (level, { world }) => named(world.theatre.roe, level).name,
  integrityBelow: (share) => `the ship’s integrity below ${formatPercent(share)}`,
  magazineBelow: ({ magazine, count }, { world }) =>
    `fewer than ${count} ${named(world.theatre.magazines, magazine).name} left`,
  contactDetected: (id, state) => label(state, id),
  contactTracked: (id, state) => `a live track on ${label(state, id)}`,
  contactTell: ({ id }, state) => `something about ${label(state, id)} that does not add up`,
  contactIdentified: (id, state) => `the hull of ${label(state, id)} known`,
  paintedBy: (id, state) => `a paint from ${label(state, id)}`,
  seenBy: ({ id, of, level }, state) =>
    id === OWNSHIP
      ? `${label(state, of)} ${level}`
      : `a sign that ${label(state, id)} sees ${label(state, of)}`,
  inbound: (wanted) => (wanted ? 'a weapon inbound' : 'no weapon inbound'),
  speedBelow: (limitKt) => `the ship below ${limitKt} kt`,
  temperatureAbove: (limitK) => `the ship above ${Math.round(limitK)} K`,
  lying: (wanted) => (wanted ? 'a disguise on' : 'no disguise on'),
  gearOn: (name) => `the ${name} switched on`,
  contactSelected: (id, state) => `${label(state, id)} selected`,
  contactLocked: (id, state) => `a lock on ${label(state, id)}`,
  contactDestroyed: (id, state) => `${label(state, id)} destroyed`,
  contactDeclared: (id, state) => `${label(state, id)} declared hostile`,
  contactSeenThrough: (id, state) => `${label(state, id)} identified for certain`,
  contactBelieved: ({ id, allegiance }, state) => `${label(state, id)} reading ${allegiance}`,
  contactClassified: ({ id, min }, state) =>
    `${min ?? state.world.theatre.rules.confirmedFrom}% confidence on ${label(state, id)} (now ${trackOfContact(state, id)?.confidence ?? 0}%)`,
  rungDone: ({ id, rung, answered }, state) => {
    const entry = answered === undefined ? 'done' : answered ? 'answered' : 'unanswered';
    return `${state.world.theatre.rungs.get(rung)?.rung.name} ${entry} on ${label(state, id)}`;
  },
  contactWithin: nearShip,
  ownshipWithin: ({ id = OWNSHIP, pos, nm }, state) =>
    pos
      ? `the ship within ${formatNm(nm)} of the position${rangeNow(state, OWNSHIP, pos)}`
      : nearShip({ id, nm }, state),
  contactsWithin: ({ id, of, nm }, state) =>
    `${label(state, id)} within ${formatNm(nm)} of ${label(state, of)}${rangeNow(state, id, BELIEF.locate(state, of))}`,
  contactInArea: ({ id, area }, state) => {
    const found = state.mission.areas.find((other) => other.id === area);
    const place = found?.hidden ? 'position' : (found?.label ?? `the ${found?.kind}`);
    return `${label(state, id)} in ${place}`;
  },
};

const word = <Name extends PredicateName>(name: Name, clause: Condition, state: GameState): string | null =>
  WORDINGS[name]((clause as PredicateArgs)[name], state);

/** The viewpoint that a condition is tested from, and the wording of each clause. */
interface Judging {
  readonly view: Viewpoint;
  readonly word: (name: PredicateName, clause: Condition, state: GameState) => string | null;
}

/** One sentence for each clause that keeps the condition from being `wanted`. */
export function obstacles(
  condition: Condition,
  wanted: boolean,
  state: GameState,
  judging: Judging,
): string[] {
  const { view } = judging;
  if (holds(condition, state, view) === wanted) return [];
  const { all = [], any, not } = condition;
  const own = predicatesIn(condition)
    .filter((name) => compilePredicate(name, condition, view)(state, newWatch()) !== wanted)
    .flatMap((name) => judging.word(name, condition, state) ?? [])
    .map((need) => `${wanted ? 'Needs' : 'Not with'} ${need}.`);
  const alternatives =
    any && holds({ any }, state, view) !== wanted
      ? any.flatMap((part) => obstacles(part, wanted, state, judging))
      : [];
  return [
    ...own,
    ...all.flatMap((part) => obstacles(part, wanted, state, judging)),
    ...(wanted && alternatives.length > 0 ? [alternatives.join(' Or: ')] : alternatives),
    ...(not ? obstacles(not, !wanted, state, judging) : []),
  ];
}

export const explainUnmet = (condition: Condition, state: GameState): string =>
  [...new Set(obstacles(condition, true, state, { view: BELIEF, word }))].join(' ') || 'Not as things stand.';
