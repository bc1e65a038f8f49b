/** Decides whether a ship or a seeker believes a claim, from the claim and what was perceived alone. */
import { allowsGear, firstBroken, type Readings } from '../../../content/model/envelope.js';
import type { Gear } from '../../../content/schema/gear.js';
import { isInArc } from '../../../math/angles.js';
import type { Motion, Point } from '../../../math/geometry.js';
import type { Broken } from '../../belief/track.js';
import type { Claim } from '../../world/entity.js';

/** Whatever is left out was not perceived. */
export interface Perception {
  readonly subject: Motion;
  readonly seenFrom: Point;
  /** The subject was seen from close by, or reported by someone who saw it so. */
  readonly closeLook?: boolean;
  readonly hostileAct?: boolean;
  /** What the item that has just acted appeared to be. */
  readonly act?: Gear | undefined;
  /** The power over range of the observer's own paint. */
  readonly illumination?: number;
  /** Null unless the subject is tracked. */
  readonly readings?: Readings | null;
}

export const burnsThrough = ({ masking }: Pick<Claim, 'masking'>, illumination: number): boolean =>
  illumination > masking;

/** Why the lie fails, or null if it stands. */
export function judge(
  claim: Pick<Claim, 'arcDeg' | 'masking' | 'envelope'>,
  perceived: Perception,
): Broken | null {
  const { arcDeg, envelope } = claim;
  const { subject, seenFrom, act, illumination = 0, readings } = perceived;
  if (perceived.closeLook) return 'close-look';
  if (!isInArc(subject, seenFrom, 0, arcDeg)) return 'outside-arc';
  if (burnsThrough(claim, illumination)) return 'burn-through';
  if (perceived.hostileAct && !envelope.survivesFire) return 'hostile-act';
  if (act && !allowsGear(envelope, act)) return 'gear';
  return readings ? firstBroken(envelope, readings) : null;
}
