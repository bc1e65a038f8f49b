/** A subject's light on one step, summed up once for all observers. */
import type { Light } from '../../world/entity.js';

export interface Glow {
  readonly total: number;
  /** The strength of the first of `ofGear`, or 0. */
  readonly brightest: number;
  /** The lights that come from gear, brightest first. */
  readonly ofGear: readonly Light[];
  readonly hasNewAct: boolean;
  /** The total of the steps before this one, smoothed as an observer's info is. */
  recent: number;
}

/** A subject's true glow, and the one that her mask shows, if it shows one. */
export interface Glowing {
  readonly real: Glow;
  readonly masked: Glow | null;
  /** The subject's revision when these were worked out. */
  readonly revision: number;
}

/** By slot. */
export type Glows = (Glowing | undefined)[];
