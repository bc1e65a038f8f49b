/**
 * Triggers, objectives and outcomes are judged on the truth. What an option requires is judged on
 * belief, or a greyed option would tell the player something that the scope does not.
 */
import {
  believedMotion,
  evidenceFrom,
  isPainting,
  isPlotted,
  isAtLevel,
  shownAllegiance,
  type Track,
} from '../belief/track.js';
import { afterPrefix, CONTACT_FLAG, FLAG } from '../content/flags.js';
import { OWNSHIP, type Allegiance } from '../content/schema/common.js';
import type { PredicateArgs } from '../content/schema/condition.js';
import type { Point } from '../math/geometry.js';
import { isDeclared, selectedTrack, type Decisions } from '../orders/situation.js';
import { trackOf } from '../sensing/observer.js';
import { speedBoundKt } from '../world/motion.js';
import { readFlag } from './flags.js';
import { trackOfContact, type Stage } from './stage.js';

export interface Whereabouts extends Point {
  readonly speedBoundKt: number;
}

export interface Viewpoint {
  /** Undefined unless the contact is there and alive. */
  readonly locate: (stage: Stage, id: string) => Whereabouts | undefined;
  readonly isDestroyed: (stage: Stage, id: string) => boolean;
  readonly isSelected: (stage: Stage, track: number) => boolean;
  readonly isDeclared: (stage: Stage, track: number) => boolean;
  /** Whether the first contact has the second on its own scope, at that level. */
  readonly sees: (
    stage: Stage,
    id: string,
    subjectId: string,
    level: PredicateArgs['seenBy']['level'],
  ) => boolean;
  readonly flag: (stage: Stage, key: string) => unknown;
}

export const TRUTH: Viewpoint = {
  locate({ story }, id) {
    const entity = story.cast.get(id);
    return entity?.status === 'present'
      ? { x: entity.x, y: entity.y, speedBoundKt: speedBoundKt(entity) }
      : undefined;
  },
  isDestroyed: ({ story }, id) => story.cast.get(id)?.status === 'gone',
  isSelected: ({ command }, track) => command.selected === track,
  isDeclared: ({ command }, track) => command.declared.has(track),
  sees({ story, senses, world }, id, subjectId, level) {
    const ship = story.cast.get(id);
    const observer = ship && senses.byShip.get(ship);
    const track = observer && trackOf(observer, story.cast.get(subjectId));
    if (!track) return false;
    if (level === 'seenThrough') return track.seenThrough;
    if (level === 'hostile') return shownAllegiance(track, world.theatre.rules) === 'hostile';
    // To be taken for a rock is not to be seen.
    return track.background === null && isAtLevel(track, level, world.theatre.rules);
  },
  flag: readFlag,
};

const tracksReading = ({ observer, world }: Stage, allegiance: Allegiance): Track[] =>
  [...observer.book.tracks.values()].filter(
    (track) => shownAllegiance(track, world.theatre.rules) === allegiance,
  );

const sawOwnKill = (stage: Stage, allegiance: Allegiance): boolean =>
  tracksReading(stage, allegiance).some(({ killedByOwnFire }) => killedByOwnFire);

const paintedNeutral = (stage: Stage): boolean =>
  tracksReading(stage, 'neutral').some((track) =>
    stage.world.theatre.ladder.some(({ id, probe }) => probe === 'paint' && evidenceFrom(track, id)),
  );

/** Like the gate, an option counts the orders that are pending, or a paused console could never open it. */
const decisionsOf = ({ observer, command }: Stage): Decisions => ({
  book: observer.book,
  command,
  pending: command.pending.map(({ order }) => order),
});

export const BELIEF: Viewpoint = {
  locate(stage, id) {
    if (id === OWNSHIP) return TRUTH.locate(stage, id);
    const track = trackOfContact(stage, id);
    if (!track || !isPlotted(track) || track.status === 'destroyed') return undefined;
    const { x, y } = believedMotion(track, stage.world.tick);
    return { x, y, speedBoundKt: Infinity };
  },
  isDestroyed: (stage, id) =>
    id === OWNSHIP ? TRUTH.isDestroyed(stage, id) : trackOfContact(stage, id)?.status === 'destroyed',
  isSelected: (stage, track) => selectedTrack(decisionsOf(stage)) === track,
  isDeclared: (stage, track) => isDeclared(decisionsOf(stage), track),
  // A lock is the only sign that a ship gets of being seen.
  sees(stage, id, subjectId, level) {
    if (id === OWNSHIP) return TRUTH.sees(stage, id, subjectId, level);
    const paint = trackOfContact(stage, id)?.paint;
    return (
      subjectId === OWNSHIP &&
      (level === 'detected' || level === 'tracked') &&
      paint?.kind === 'track' &&
      isPainting(paint, stage.world.tick)
    );
  },
  flag(stage, key) {
    if (key === FLAG.neutralKilled) return sawOwnKill(stage, 'neutral');
    if (key === FLAG.friendlyKilled) return sawOwnKill(stage, 'friendly');
    if (key === FLAG.illuminatedNeutral) return paintedNeutral(stage);
    const declared = afterPrefix(key, CONTACT_FLAG.declaredHostile);
    if (declared !== undefined) return BELIEF.isDeclared(stage, trackOfContact(stage, declared)?.number ?? 0);
    const destroyed = afterPrefix(key, CONTACT_FLAG.contactDestroyed);
    if (destroyed !== undefined) return BELIEF.isDestroyed(stage, destroyed);
    const aggressor = afterPrefix(key, CONTACT_FLAG.hostileAct);
    return aggressor === undefined ? readFlag(stage, key) : trackOfContact(stage, aggressor)?.aggressor;
  },
};
