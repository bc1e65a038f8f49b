import type { Broken } from './track.js';

/** Something about the ship that would break her own disguise, for anyone who perceived it. */
export interface Slip {
  /** A reason from `judge`, or: too faint a glow, stopped disguise gear, or a mismatched decoy. */
  readonly why: Broken | 'cold' | 'stopped' | 'launch';
  /** The name of the gear or the body at fault. */
  readonly item: string | null;
  /** The first and last tick of the fault's latest unbroken run. */
  readonly firstTick: number;
  readonly lastTick: number;
  /** About how far off it can be seen or heard. Null if it shows to anyone who is tracking her. */
  readonly withinNm: number | null;
  /** The tracks that were in a position to notice the fault. */
  readonly tracks: readonly number[];
}

export const isSameFault = (one: Pick<Slip, 'why' | 'item'>, other: Slip): boolean =>
  one.why === other.why && one.item === other.item;
