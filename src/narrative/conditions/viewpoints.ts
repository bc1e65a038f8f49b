/**
 * Triggers, objectives and outcomes are judged on the truth. What an option requires is judged on
 * belief, or a greyed option would tell the player something that the scope does not.
 */
import { OWNSHIP, type Allegiance } from '../../content/schema/common.js';
import type { PredicateArgs } from '../../content/schema/condition.js';
import { afterPrefix, CONDUCT_FLAGS, CONTACT_FLAG, FLAG } from '../../content/schema/flags.js';
import type { Point } from '../../math/geometry.js';
import {
  believedMotion,
  evidenceFrom,
  isAtLevel,
  isPainting,
  isPlotted,
  shownAllegiance,
  type Track,
} from '../../sim/belief/track.js';
import { isDeclared, selectedTrack, type Decisions } from '../../sim/command/orders/situation.js';
import { trackOf } from '../../sim/sensing/observer.js';
import { updateFixOf } from '../../sim/sensing/tracks/fixes.js';
import { ratedBoundKt } from '../../sim/world/motion.js';
import { isHarmKnown } from '../conduct.js';
import { readFlag } from '../flags.js';
import { membersOf } from '../groups.js';
import { lastTrackOf, trackOfContact, type GameState } from '../state.js';

export interface Whereabouts extends Point {
  readonly speedBoundKt: number;
}

export interface Viewpoint {
  /** Undefined unless the contact is there and alive. */
  readonly locate: (state: GameState, id: string) => Whereabouts | undefined;
  readonly isDestroyed: (state: GameState, id: string) => boolean;
  readonly hasLeft: (state: GameState, id: string) => boolean;
  /** The members of a group that count toward "all of them". */
  readonly members: (state: GameState, group: string) => readonly string[];
  readonly isSelected: (state: GameState, track: number) => boolean;
  readonly isDeclared: (state: GameState, track: number) => boolean;
  /** Whether the first contact has the second on its own scope, at that level. */
  readonly sees: (
    state: GameState,
    id: string,
    subjectId: string,
    level: PredicateArgs['seenBy']['level'],
  ) => boolean;
  readonly flag: (state: GameState, key: string) => unknown;
}

export const TRUTH: Viewpoint = {
  locate({ cast }, id) {
    const entity = cast.get(id);
    // Ranges are not woken by steps, so the bound must outlast them.
    return entity?.status === 'present'
      ? { x: entity.x, y: entity.y, speedBoundKt: ratedBoundKt(entity) }
      : undefined;
  },
  isDestroyed: ({ cast }, id) => cast.get(id)?.status === 'gone' && !cast.get(id)?.hasLeft,
  hasLeft: ({ cast }, id) => cast.get(id)?.hasLeft ?? false,
  members: membersOf,
  isSelected: ({ player: { command } }, track) => command.selected === track,
  isDeclared: ({ player: { command } }, track) => command.declared.has(track),
  sees({ cast, senses, world }, id, subjectId, level) {
    const ship = cast.get(id);
    const observer = ship && senses.byShip.get(ship);
    const track = observer && trackOf(observer, cast.get(subjectId));
    if (!track) return false;
    if (level === 'seenThrough') return track.seenThrough;
    if (level === 'hostile') return shownAllegiance(track, world.theatre.rules) === 'hostile';
    // A ship that is mistaken for a rock does not count as seen.
    return track.background === null && isAtLevel(track, level, world.theatre.rules);
  },
  flag: readFlag,
};

const tracksReading = ({ world, player: { observer } }: GameState, allegiance: Allegiance): Track[] =>
  [...observer.book.tracks.values()].filter(
    (track) => shownAllegiance(track, world.theatre.rules) === allegiance,
  );

const paintedNeutral = (state: GameState): boolean =>
  tracksReading(state, 'neutral').some((track) =>
    state.world.theatre.ladder.some(({ id, probe }) => probe === 'paint' && evidenceFrom(track, id)),
  );

/** Includes pending orders, as the gate does. Otherwise no option could open while the game is paused. */
const decisionsOf = ({ player: { observer, command } }: GameState): Decisions => ({
  book: observer.book,
  command,
  pending: command.pending.map(({ order }) => order),
});

export const BELIEF: Viewpoint = {
  locate(state, id) {
    if (id === OWNSHIP) return TRUTH.locate(state, id);
    const track = trackOfContact(state, id);
    if (!track || !isPlotted(track) || track.status === 'destroyed') return undefined;
    updateFixOf(state.player.observer, track.number, state.world);
    const { x, y } = believedMotion(track, state.world.tick);
    return { x, y, speedBoundKt: Infinity };
  },
  isDestroyed: (state, id) =>
    id === OWNSHIP ? TRUTH.isDestroyed(state, id) : lastTrackOf(state, id)?.status === 'destroyed',
  // One that leaves unseen stays on the scope as lost, so only a track that was dropped says anything.
  hasLeft: (state, id) =>
    !trackOfContact(state, id) && lastTrackOf(state, id) !== undefined && !BELIEF.isDestroyed(state, id),
  members: (state, group) => membersOf(state, group).filter((id) => lastTrackOf(state, id)),
  isSelected: (state, track) => selectedTrack(decisionsOf(state)) === track,
  isDeclared: (state, track) => isDeclared(decisionsOf(state), track),
  // A lock is the only sign that a ship gets of being seen.
  sees(state, id, subjectId, level) {
    if (id === OWNSHIP) return TRUTH.sees(state, id, subjectId, level);
    const paint = trackOfContact(state, id)?.paint;
    return (
      subjectId === OWNSHIP &&
      (level === 'detected' || level === 'tracked') &&
      paint?.kind === 'track' &&
      isPainting(paint, state.world.tick)
    );
  },
  flag(state, key) {
    const conduct = CONDUCT_FLAGS.find((flag) => flag.key === key);
    if (conduct) return isHarmKnown(state, conduct.side, conduct.harm);
    if (key === FLAG.illuminatedNeutral) return paintedNeutral(state);
    const declared = afterPrefix(key, CONTACT_FLAG.declaredHostile);
    if (declared !== undefined) return BELIEF.isDeclared(state, trackOfContact(state, declared)?.number ?? 0);
    const destroyed = afterPrefix(key, CONTACT_FLAG.contactDestroyed);
    if (destroyed !== undefined) return BELIEF.isDestroyed(state, destroyed);
    const left = afterPrefix(key, CONTACT_FLAG.contactLeft);
    if (left !== undefined) return BELIEF.hasLeft(state, left);
    const aggressor = afterPrefix(key, CONTACT_FLAG.hostileAct);
    return aggressor === undefined ? readFlag(state, key) : trackOfContact(state, aggressor)?.aggressor;
  },
};
