/** Every predicate. A new one is an entry in its schema, one here, and one in `explain.ts`. */
import { isCalled } from '../../content/model/design.js';
import { flagMatches } from '../../content/model/literals.js';
import { FLAG } from '../../content/schema/flags.js';
import { OWNSHIP } from '../../content/schema/common.js';
import type { Condition, PredicateArgs, PredicateName } from '../../content/schema/condition.js';
import { named } from '../../content/model/theatre.js';
import { distanceNm } from '../../math/geometry.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import { secondsToTicks } from '../../math/units.js';
import { tellsOn } from '../../sim/belief/tells.js';
import { evidenceFrom, isPainting, shownAllegiance, type Track } from '../../sim/belief/track.js';
import { earliestCrossingTick } from '../../sim/world/motion.js';
import { integrityOf } from '../../sim/world/zones.js';
import { at, clockTick, lastTrackOf, trackOfContact, type GameState, type Test } from '../state.js';
import { surroundingsOf, TELL_TICKS } from '../tells.js';
import { ALL_TOPICS, TOPIC, wakeBy, type Watch } from './alarm.js';
import { BELIEF, type Viewpoint, type Whereabouts } from './viewpoints.js';

type Compiler<Name extends PredicateName> = (
  args: PredicateArgs[Name],
  view: Viewpoint,
  clause: Condition,
) => Test;

export const dependingOn =
  (topics: number, holds: (state: GameState) => boolean): Test =>
  (state, watch) => {
    watch.topics |= topics;
    return holds(state);
  };

/** For state that has no revision counter: other observers' books, speeds, and warnings that expire. */
const everyTick =
  (holds: (state: GameState) => boolean): Test =>
  (state, watch) => {
    wakeBy(watch, state.world.tick + 1);
    return holds(state);
  };

/** Tests the player's track on a contact. For the player's own ship the answer is `ofOwnship`. */
const testTrack = (
  id: string,
  ofOwnship: boolean,
  holds: (track: Track, state: GameState) => boolean,
): Test =>
  dependingOn(TOPIC.belief | TOPIC.narrative, (state) => {
    const track = trackOfContact(state, id);
    return id === OWNSHIP ? ofOwnship : track !== undefined && holds(track, state);
  });

/** Like `testTrack`, but from the TRUTH viewpoint a report on an undetected contact also counts. */
const testKnown = (id: string, view: Viewpoint, holds: (track: Track, state: GameState) => boolean): Test =>
  view === BELIEF || id === OWNSHIP
    ? testTrack(id, true, holds)
    : dependingOn(TOPIC.belief, (state) => {
        const subject = state.cast.get(id);
        const track = subject && state.player.observer.bySubject.get(subject)?.track;
        return track !== undefined && holds(track, state);
      });

function hasCome(state: GameState, watch: Watch, tick: number): boolean {
  if (clockTick(state) >= tick) return true;
  if (!state.narrative.closing) wakeBy(watch, tick);
  return false;
}

function after(seconds: number): Test {
  const tick = secondsToTicks(seconds);
  return (state, watch) => hasCome(state, watch, tick);
}

/** `tickOf` is Infinity for what has not happened. What happens after the mission's clock stops is dated by that. */
const since =
  (seconds: number, tickOf: (state: GameState) => number): Test =>
  (state, watch) => {
    watch.topics |= TOPIC.narrative;
    const tick = tickOf(state);
    return (
      tick < Infinity && hasCome(state, watch, Math.min(tick, clockTick(state)) + secondsToTicks(seconds))
    );
  };

const sinceEvent = ({ id, seconds }: PredicateArgs['sinceEvent']): Test =>
  since(
    seconds,
    ({ narrative, compiled }) => at(narrative.events, named(compiled.eventIndex, id)).happenedTick,
  );

/** Every death and departure raises a flag, so these sleep through all else that the world does. */
const enoughOf = (
  { id, atLeast }: PredicateArgs['groupDestroyed'],
  view: Viewpoint,
  counts: (state: GameState, member: string) => boolean,
): Test =>
  dependingOn(TOPIC.narrative, (state) => {
    const members = view.members(state, id);
    return (
      members.filter((member) => counts(state, member)).length >= (atLeast ?? Math.max(1, members.length))
    );
  });

function isInside({ world }: GameState, watch: Watch, outsideNm: number, closingKt: number): boolean {
  wakeBy(watch, earliestCrossingTick(world.tick, Math.abs(outsideNm), closingKt));
  return outsideNm <= 0;
}

function within(
  view: Viewpoint,
  id: string,
  locateOther: (state: GameState) => Whereabouts | undefined,
  nm: number,
): Test {
  return (state, watch) => {
    watch.topics |= TOPIC.world;
    const one = view.locate(state, id);
    const other = locateOther(state);
    return (
      !!one &&
      !!other &&
      isInside(state, watch, distanceNm(one, other) - nm, one.speedBoundKt + other.speedBoundKt)
    );
  };
}

const between = (view: Viewpoint, id: string, otherId: string, nm: number): Test =>
  within(view, id, (state) => view.locate(state, otherId), nm);

export const negate =
  (test: Test): Test =>
  (state, watch) =>
    !test(state, watch);

export const PREDICATES: { [Name in PredicateName]: Compiler<Name> } = {
  always: (value) => () => value,
  timeAfter: after,
  timeBefore: (seconds) => negate(after(seconds)),

  flag: (key, view, clause) => (state, watch) => {
    watch.topics |= view === BELIEF ? ALL_TOPICS : TOPIC.narrative;
    if (key === FLAG.missionTime) wakeBy(watch, state.world.tick + 1);
    return flagMatches(clause, view.flag(state, key));
  },

  roeIs: (level) => dependingOn(TOPIC.narrative, ({ player: { command } }) => command.roe === level),
  nodeFired: (id) =>
    dependingOn(
      TOPIC.narrative,
      ({ narrative, compiled }) => at(narrative.nodes, named(compiled.nodeIndex, id)).fired,
    ),
  sinceNode: ({ id, seconds }) =>
    since(
      seconds,
      ({ narrative, compiled }) => at(narrative.nodes, named(compiled.nodeIndex, id)).spokenTick ?? Infinity,
    ),
  eventFired: (id) => sinceEvent({ id, seconds: 0 }),
  sinceEvent,
  integrityBelow: (share) => dependingOn(TOPIC.plant, ({ player: { ship } }) => integrityOf(ship) < share),
  magazineBelow: ({ magazine, count }) =>
    dependingOn(TOPIC.world, ({ player: { ship } }) => (ship.stock.get(magazine) ?? 0) < count),
  contactDestroyed: (id, view) => dependingOn(TOPIC.narrative, (state) => view.isDestroyed(state, id)),
  contactLeft: (id, view) => dependingOn(TOPIC.narrative, (state) => view.hasLeft(state, id)),
  groupDestroyed: (args, view) => enoughOf(args, view, view.isDestroyed),
  groupGone: (args, view) =>
    enoughOf(args, view, (state, id) => view.isDestroyed(state, id) || view.hasLeft(state, id)),
  // The scope shows hits but not damage, so this is always false from the BELIEF viewpoint.
  contactDamaged: ({ id, item, below }, view) =>
    dependingOn(TOPIC.plant, ({ cast }) => {
      const subject = cast.get(id);
      return view !== BELIEF && !!subject && integrityOf(subject, item) < below;
    }),

  speedBelow: (limitKt) => everyTick(({ player: { ship } }) => ship.speedKt < limitKt),
  temperatureAbove: (limitK) =>
    dependingOn(
      TOPIC.plant,
      ({ player: { ship } }) => ship.plant?.cellsK.some((cellK) => cellK > limitK) ?? false,
    ),
  lying: (wanted) => dependingOn(TOPIC.plant, ({ player: { ship } }) => (ship.claim !== null) === wanted),
  gearOn: (name) =>
    dependingOn(TOPIC.plant, ({ player: { ship } }) =>
      ship.items.some(({ on, fitting }) => on && isCalled(fitting, name)),
    ),
  seenBy: ({ id, of, level }, view) => everyTick((state) => view.sees(state, id, of, level)),
  paintedBy: (id) =>
    everyTick((state) => {
      const paint = trackOfContact(state, id)?.paint;
      return !!paint && isPainting(paint, state.world.tick);
    }),

  inbound: (wanted) =>
    dependingOn(
      TOPIC.belief,
      ({ player: { observer } }) => observer.book.inbound.some(({ status }) => status === 'held') === wanted,
    ),
  contactDetected: (id) =>
    dependingOn(TOPIC.belief, (state) => id === OWNSHIP || lastTrackOf(state, id) !== undefined),
  contactIdentified: (id) => testTrack(id, true, ({ identified, seenThrough }) => identified || seenThrough),
  contactTracked: (id) => testTrack(id, true, ({ status }) => status === 'held'),
  contactSelected: (id, view) => testTrack(id, false, ({ number }, state) => view.isSelected(state, number)),
  contactLocked: (id) =>
    testTrack(id, false, ({ number }, { player: { observer } }) => observer.book.lock?.track === number),
  contactDeclared: (id, view) => testTrack(id, false, ({ number }, state) => view.isDeclared(state, number)),
  contactBelieved: ({ id, allegiance }) =>
    testTrack(
      id,
      allegiance === 'friendly',
      (track, { world }) => shownAllegiance(track, world.theatre.rules) === allegiance,
    ),
  contactSeenThrough: (id, view) => testKnown(id, view, ({ seenThrough }) => seenThrough),
  contactClassified: ({ id, min }, view) =>
    testKnown(
      id,
      view,
      ({ confidence }, { world }) => confidence >= (min ?? world.theatre.rules.confirmedFrom),
    ),
  rungDone: ({ id, rung, answered }) =>
    testTrack(id, false, (track) => {
      const evidence = evidenceFrom(track, rung);
      return evidence !== undefined && (answered === undefined || evidence.answered === answered);
    }),
  contactTell:
    ({ id, tell }) =>
    (state, watch) => {
      watch.topics |= TOPIC.belief;
      const track = trackOfContact(state, id);
      if (!track || track.seenThrough || track.status === 'destroyed') return false;
      wakeBy(watch, (Math.floor(state.world.tick / TELL_TICKS) + 1) * TELL_TICKS);
      return tellsOn(track, surroundingsOf(state), tell && [tell]).length > 0;
    },

  contactWithin: ({ id, nm }, view) => between(view, id, OWNSHIP, nm),
  contactsWithin: ({ id, of, nm }, view) => between(view, id, of, nm),
  ownshipWithin({ id = OWNSHIP, pos, nm }, view) {
    const spot = pos && { x: pos.x, y: pos.y, speedBoundKt: 0 };
    return spot ? within(view, OWNSHIP, () => spot, nm) : between(view, id, OWNSHIP, nm);
  },
  contactInArea:
    ({ id, area }, view) =>
    (state, watch) => {
      watch.topics |= TOPIC.world;
      const shape = state.mission.areas.find((other) => other.id === area)?.shape;
      const found = view.locate(state, id);
      return (
        !!shape && !!found && isInside(state, watch, distanceOutsideNm(shape, found), found.speedBoundKt)
      );
    },
};
