/**
 * Triggers, objectives and outcomes are judged on the truth. What an option requires is judged on
 * belief, or a greyed option would tell the player something that the scope does not.
 */
import { believedMotion } from '../belief/track.js';
import { afterPrefix, CONTACT_FLAG, FLAG } from '../content/flags.js';
import { OWNSHIP, type Allegiance } from '../content/schema/common.js';
import type { Point } from '../math/geometry.js';
import { speedBoundKt } from '../world/motion.js';
import { readFlag } from './flags.js';
import { trackOfContact, type Stage } from './stage.js';

export interface Whereabouts {
  readonly pos: Point;
  readonly speedBoundKt: number;
}

export interface Viewpoint {
  /** Undefined unless the contact is there and alive. */
  readonly locate: (stage: Stage, id: string) => Whereabouts | undefined;
  readonly isDestroyed: (stage: Stage, id: string) => boolean;
  readonly flag: (stage: Stage, key: string) => unknown;
}

export const TRUTH: Viewpoint = {
  locate({ story }, id) {
    const entity = story.cast.get(id);
    return entity?.status === 'present' ? { pos: entity, speedBoundKt: speedBoundKt(entity) } : undefined;
  },
  isDestroyed: ({ story }, id) => story.cast.get(id)?.status === 'gone',
  flag: readFlag,
};

const sawOwnKill = ({ observer }: Stage, allegiance: Allegiance): boolean =>
  [...observer.book.tracks.values()].some(
    (track) => track.killedByOwnFire && track.allegiance === allegiance,
  );

export const BELIEF: Viewpoint = {
  locate(stage, id) {
    if (id === OWNSHIP) return TRUTH.locate(stage, id);
    const track = trackOfContact(stage, id);
    return track && track.status !== 'destroyed'
      ? { pos: believedMotion(track, stage.world.tick), speedBoundKt: Infinity }
      : undefined;
  },
  isDestroyed: (stage, id) =>
    id === OWNSHIP ? TRUTH.isDestroyed(stage, id) : trackOfContact(stage, id)?.status === 'destroyed',
  flag(stage, key) {
    if (key === FLAG.neutralKilled) return sawOwnKill(stage, 'neutral');
    if (key === FLAG.friendlyKilled) return sawOwnKill(stage, 'friendly');
    const destroyed = afterPrefix(key, CONTACT_FLAG.contactDestroyed);
    if (destroyed !== undefined) return BELIEF.isDestroyed(stage, destroyed);
    const aggressor = afterPrefix(key, CONTACT_FLAG.hostileAct);
    return aggressor === undefined ? readFlag(stage, key) : trackOfContact(stage, aggressor)?.aggressor;
  },
};
