import type { Broken } from './track.js';

/** Something about the ship that would break her own disguise, for anyone who perceived it. */
export interface Slip {
  /** Besides the judge's reasons: a glow too faint, the disguise's gear stopping, or a launched body that does not match. */
  readonly why: Broken | 'cold' | 'stopped' | 'launch';
  /** The name of the gear or the body at fault. */
  readonly item: string | null;
  /** When it began, or last began again, and when it was last so. */
  readonly firstTick: number;
  readonly lastTick: number;
  /** About how far off it can be seen or heard. Null if it shows to anyone who is tracking her. */
  readonly withinNm: number | null;
  /** The tracks that were placed to perceive it. */
  readonly tracks: readonly number[];
}

export const isSameFault = (one: Pick<Slip, 'why' | 'item'>, other: Slip): boolean =>
  one.why === other.why && one.item === other.item;
