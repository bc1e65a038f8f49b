/** The one judge: whether an observer believes a claim. It knows only the claim and what was perceived. */
import { isInArc, type Motion, type Point } from '../math/geometry.js';
import type { Claim } from '../world/entity.js';

export interface Perception {
  readonly subject: Motion;
  readonly seenFrom: Point;
  /** Eyes on it, or a report from someone who had them. */
  readonly closeLook: boolean;
  readonly hostileAct: boolean;
  /** The power over range of the observer's own paint. */
  readonly illumination: number;
}

export type Broken = 'close-look' | 'hostile-act' | 'outside-arc' | 'burn-through';

/** Why the lie fails, or null if it stands. */
export function judge(claim: Claim, perceived: Perception): Broken | null {
  if (perceived.closeLook) return 'close-look';
  if (perceived.hostileAct) return 'hostile-act';
  if (!isInArc(perceived.subject, perceived.seenFrom, 0, claim.arcDeg)) return 'outside-arc';
  if (perceived.illumination > claim.masking) return 'burn-through';
  return null;
}
