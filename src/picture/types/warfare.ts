/** The ship’s own lies, jamming and bodies, as the player is shown them. */
import type { Limit as EnvelopeLimit } from '../../content/model/envelope.js';
import type { Allegiance } from '../../content/schema/common.js';
import type { Point } from '../../math/geometry.js';
import type { Slip } from '../../sim/belief/slip.js';
import type { Offer } from './rail.js';

/** The liar's own panel. */
export interface StoryPanel {
  readonly allegiance: Allegiance;
  readonly type: string | null;
  /** The width, about the bow, within which it is believed. */
  readonly arc: number;
  /** False while its gear is off, starved or over its rating. */
  readonly told: boolean;
  readonly gear: string;
  /** A second. */
  readonly heat: number;
  readonly limits: readonly EnvelopeLimit[];
  /** It holds the thrust down to this share, unless more is ordered. */
  readonly mostThrottle: number;
  /** Whatever has broken it so far, for anyone who noticed. The latest is last. */
  readonly slips: readonly (Pick<Slip, 'why' | 'item' | 'withinNm'> & { readonly time: number })[];
  /** The tracks that may have seen through it. This is an estimate from the ship's own picture. */
  readonly suspects: readonly { readonly track: number; readonly why: Slip['why'] }[];
  readonly drop: Offer;
}

export interface WarfareView {
  readonly story: StoryPanel | null;
  /** Those that the ship's gear could tell. */
  readonly stories: readonly (Offer & { readonly name: string })[];
  /** Its offer switches it the other way. */
  readonly jammer:
    | (Offer & {
        readonly on: boolean;
        /** It is on, and neither too hot, damaged nor out of power. */
        readonly running: boolean;
        readonly bearing: number;
        readonly cone: number;
        readonly reach: number;
      })
    | null;
  /** The share of its gain that jamming leaves to the ship's radar. */
  readonly jammed: number;
  /** The share of the radar's reach that this gain comes to. */
  readonly radarReach: number;
  readonly launchers: readonly (Offer & {
    readonly name: string;
    readonly charges: number;
    readonly carriesHeat: boolean;
  })[];
  /** Those that the ship has launched, by dead reckoning. */
  readonly bodies: readonly (Point & { readonly name: string; readonly secondsLeft: number })[];
}
