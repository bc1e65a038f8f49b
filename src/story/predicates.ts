/** Every predicate. A new one is an entry in its schema, one here, and one in `explain.ts`. */
import { evidenceFrom, isPainting, shownAllegiance, type Track } from '../belief/track.js';
import { isCalled } from '../content/design.js';
import { FLAG } from '../content/flags.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Condition, PredicateArgs, PredicateName } from '../content/schema/condition.js';
import { named } from '../content/theatre.js';
import { distanceNm } from '../math/geometry.js';
import { distanceOutsideNm } from '../math/shapes.js';
import { secondsToTicks } from '../math/units.js';
import { earliestCrossingTick } from '../world/motion.js';
import { integrityOf } from '../world/zones.js';
import { ALL_TOPICS, TOPIC, wakeBy, type Watch } from './alarm.js';
import { at, lastTrackOf, trackOfContact, type Stage, type Test } from './stage.js';
import { BELIEF, type Viewpoint, type Whereabouts } from './viewpoints.js';

type Compiler<Name extends PredicateName> = (
  args: PredicateArgs[Name],
  view: Viewpoint,
  clause: Condition,
) => Test;

const reading =
  (topics: number, holds: (stage: Stage) => boolean): Test =>
  (stage, watch) => {
    watch.topics |= topics;
    return holds(stage);
  };

/** For what no revision follows: other observers' books, and warnings that run out. */
const everyTick =
  (holds: (stage: Stage) => boolean): Test =>
  (stage, watch) => {
    wakeBy(watch, stage.world.tick + 1);
    return holds(stage);
  };

/** The ship knows all there is to know of itself, so `ofOwnship` is fixed. */
const believing = (id: string, ofOwnship: boolean, holds: (track: Track, stage: Stage) => boolean): Test =>
  reading(TOPIC.belief | TOPIC.story, (stage) => {
    const track = trackOfContact(stage, id);
    return id === OWNSHIP ? ofOwnship : track !== undefined && holds(track, stage);
  });

/** As `believing`, but a report on a contact counts even before it is detected, except on belief. */
const knowing = (id: string, view: Viewpoint, holds: (track: Track, stage: Stage) => boolean): Test =>
  view === BELIEF || id === OWNSHIP
    ? believing(id, true, holds)
    : reading(TOPIC.belief, (stage) => {
        const subject = stage.story.cast.get(id);
        const track = subject && stage.observer.linkBySubject.get(subject)?.track;
        return track !== undefined && holds(track, stage);
      });

function after(seconds: number): Test {
  const tick = secondsToTicks(seconds);
  return ({ world }, watch) => {
    if (world.tick >= tick) return true;
    wakeBy(watch, tick);
    return false;
  };
}

function isInside({ world }: Stage, watch: Watch, outsideNm: number, closingKt: number): boolean {
  wakeBy(watch, earliestCrossingTick(world.tick, Math.abs(outsideNm), closingKt));
  return outsideNm <= 0;
}

function within(
  view: Viewpoint,
  id: string,
  locateOther: (stage: Stage) => Whereabouts | undefined,
  nm: number,
): Test {
  return (stage, watch) => {
    watch.topics |= TOPIC.world;
    const one = view.locate(stage, id);
    const other = locateOther(stage);
    return (
      !!one &&
      !!other &&
      isInside(stage, watch, distanceNm(one, other) - nm, one.speedBoundKt + other.speedBoundKt)
    );
  };
}

const between = (view: Viewpoint, id: string, otherId: string, nm: number): Test =>
  within(view, id, (stage) => view.locate(stage, otherId), nm);

export const negate =
  (test: Test): Test =>
  (stage, watch) =>
    !test(stage, watch);

export const PREDICATES: { [Name in PredicateName]: Compiler<Name> } = {
  always: (value) => () => value,
  timeAfter: after,
  timeBefore: (seconds) => negate(after(seconds)),

  flag:
    (key, view, { is }) =>
    (stage, watch) => {
      watch.topics |= view === BELIEF ? ALL_TOPICS : TOPIC.story;
      if (key === FLAG.missionTime) wakeBy(watch, stage.world.tick + 1);
      const value = view.flag(stage, key);
      return value === is || (is === false && value === undefined);
    },

  roeIs: (level) => reading(TOPIC.story, ({ command }) => command.roe === level),
  nodeFired: (id) =>
    reading(TOPIC.story, ({ story, plot }) => at(story.nodes, named(plot.nodeIndex, id)).fired),
  sinceNode:
    ({ id, seconds }) =>
    ({ story, plot, world }, watch) => {
      watch.topics |= TOPIC.story;
      const { spokenTick = Infinity } = at(story.nodes, named(plot.nodeIndex, id));
      const dueTick = spokenTick + secondsToTicks(seconds);
      if (world.tick < dueTick) wakeBy(watch, dueTick);
      return world.tick >= dueTick;
    },
  integrityBelow: (share) => reading(TOPIC.world, ({ ship }) => integrityOf(ship) < share),
  magazineBelow: ({ magazine, count }) =>
    reading(TOPIC.world, ({ ship }) => (ship.stock.get(magazine) ?? 0) < count),
  contactDestroyed: (id, view) => reading(TOPIC.world, (stage) => view.isDestroyed(stage, id)),
  // The scope shows hits and not harm, so no option can turn on this.
  contactDamaged: ({ id, item, below }, view) =>
    reading(TOPIC.world, ({ story }) => {
      const subject = story.cast.get(id);
      return view !== BELIEF && !!subject && integrityOf(subject, item) < below;
    }),

  temperatureAbove: (limitK) =>
    reading(TOPIC.world, ({ ship }) => ship.plant?.cellsK.some((cellK) => cellK > limitK) ?? false),
  lying: (wanted) => reading(TOPIC.world, ({ ship }) => (ship.claim !== null) === wanted),
  gearOn: (name) =>
    reading(TOPIC.world, ({ ship }) => ship.items.some(({ on, fitting }) => on && isCalled(fitting, name))),
  seenBy: ({ id, of, level }, view) => everyTick((stage) => view.sees(stage, id, of, level)),
  paintedBy: (id) =>
    everyTick((stage) => {
      const paint = trackOfContact(stage, id)?.paint;
      return !!paint && isPainting(paint, stage.world.tick);
    }),

  inbound: (wanted) =>
    reading(
      TOPIC.belief,
      ({ observer }) => observer.book.inbound.some(({ status }) => status === 'held') === wanted,
    ),
  contactDetected: (id) =>
    reading(TOPIC.belief, (stage) => id === OWNSHIP || lastTrackOf(stage, id) !== undefined),
  contactIdentified: (id) => believing(id, true, ({ identified, seenThrough }) => identified || seenThrough),
  contactTracked: (id) => believing(id, true, ({ status }) => status === 'held'),
  contactSelected: (id, view) => believing(id, false, ({ number }, stage) => view.isSelected(stage, number)),
  contactLocked: (id) =>
    believing(id, false, ({ number }, { observer }) => observer.book.lock?.track === number),
  contactDeclared: (id, view) => believing(id, false, ({ number }, stage) => view.isDeclared(stage, number)),
  contactBelieved: ({ id, allegiance }) =>
    believing(
      id,
      allegiance === 'friendly',
      (track, { world }) => shownAllegiance(track, world.theatre.rules) === allegiance,
    ),
  contactSeenThrough: (id, view) => knowing(id, view, ({ seenThrough }) => seenThrough),
  contactClassified: ({ id, min }, view) =>
    knowing(
      id,
      view,
      ({ confidence }, { world }) => confidence >= (min ?? world.theatre.rules.confirmedFrom),
    ),
  rungDone: ({ id, rung, answered }) =>
    believing(id, false, (track) => {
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
    (stage, watch) => {
      watch.topics |= TOPIC.world;
      const shape = stage.mission.areas.find((other) => other.id === area)?.shape;
      const found = view.locate(stage, id);
      return (
        !!shape && !!found && isInside(stage, watch, distanceOutsideNm(shape, found), found.speedBoundKt)
      );
    },
};
