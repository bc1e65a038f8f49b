/** Every predicate. A new one is an entry in its schema, one here, and one in `explain.ts`. */
import { isCalled } from '../../content/model/design.js';
import { FLAG } from '../../content/schema/flags.js';
import { OWNSHIP } from '../../content/schema/common.js';
import type { Condition, PredicateArgs, PredicateName } from '../../content/schema/condition.js';
import { named } from '../../content/model/theatre.js';
import { distanceNm } from '../../math/geometry.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import { secondsToTicks } from '../../math/units.js';
import { evidenceFrom, isPainting, shownAllegiance, type Track } from '../../sim/belief/track.js';
import { earliestCrossingTick } from '../../sim/world/motion.js';
import { integrityOf } from '../../sim/world/zones.js';
import { at, lastTrackOf, trackOfContact, type GameState, type Test } from '../state.js';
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

/** For state that has no revision counter: other observers' books, and warnings that expire. */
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

function after(seconds: number): Test {
  const tick = secondsToTicks(seconds);
  return ({ world }, watch) => {
    if (world.tick >= tick) return true;
    wakeBy(watch, tick);
    return false;
  };
}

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

  flag:
    (key, view, { is }) =>
    (state, watch) => {
      watch.topics |= view === BELIEF ? ALL_TOPICS : TOPIC.narrative;
      if (key === FLAG.missionTime) wakeBy(watch, state.world.tick + 1);
      const value = view.flag(state, key);
      return value === is || (is === false && value === undefined);
    },

  roeIs: (level) => dependingOn(TOPIC.narrative, ({ player: { command } }) => command.roe === level),
  nodeFired: (id) =>
    dependingOn(
      TOPIC.narrative,
      ({ narrative, compiled }) => at(narrative.nodes, named(compiled.nodeIndex, id)).fired,
    ),
  sinceNode:
    ({ id, seconds }) =>
    ({ narrative, compiled, world }, watch) => {
      watch.topics |= TOPIC.narrative;
      const { spokenTick = Infinity } = at(narrative.nodes, named(compiled.nodeIndex, id));
      const dueTick = spokenTick + secondsToTicks(seconds);
      if (world.tick < dueTick) wakeBy(watch, dueTick);
      return world.tick >= dueTick;
    },
  integrityBelow: (share) => dependingOn(TOPIC.world, ({ player: { ship } }) => integrityOf(ship) < share),
  magazineBelow: ({ magazine, count }) =>
    dependingOn(TOPIC.world, ({ player: { ship } }) => (ship.stock.get(magazine) ?? 0) < count),
  contactDestroyed: (id, view) => dependingOn(TOPIC.world, (state) => view.isDestroyed(state, id)),
  // The scope shows hits but not damage, so this is always false from the BELIEF viewpoint.
  contactDamaged: ({ id, item, below }, view) =>
    dependingOn(TOPIC.world, ({ cast }) => {
      const subject = cast.get(id);
      return view !== BELIEF && !!subject && integrityOf(subject, item) < below;
    }),

  temperatureAbove: (limitK) =>
    dependingOn(
      TOPIC.world,
      ({ player: { ship } }) => ship.plant?.cellsK.some((cellK) => cellK > limitK) ?? false,
    ),
  lying: (wanted) => dependingOn(TOPIC.world, ({ player: { ship } }) => (ship.claim !== null) === wanted),
  gearOn: (name) =>
    dependingOn(TOPIC.world, ({ player: { ship } }) =>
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
