/** The ship's own disguise, jamming and launched decoys, as the player is shown them. */
import type { Limit } from '../../content/model/envelope.js';
import type { Allegiance } from '../../content/schema/common.js';
import type { Point } from '../../math/geometry.js';
import type { OwnDisguise } from '../../sim/belief/own-ship.js';
import type { Slip } from '../../sim/belief/slip.js';
import type { Offer } from './rail.js';

/** The state of the player's own disguise. */
export interface StoryPanel {
  readonly allegiance: Allegiance;
  readonly type: string | null;
  /** The width in degrees, centred on the bow, of the arc from which the disguise is believed. */
  readonly arc: number;
  /** Whether the disguise is running: false while its gear is off, short of power or too hot. */
  readonly told: boolean;
  readonly gear: string;
  /** The heat that the disguise's gear makes per second. */
  readonly heat: number;
  readonly limits: readonly Limit[];
  /** The disguise limits the throttle to this share, unless the player orders more. */
  readonly mostThrottle: number;
  readonly itemLies: OwnDisguise['itemLies'];
  /** Each mistake so far that would show an observer the disguise is false. The latest is last. */
  readonly slips: readonly (Pick<Slip, 'why' | 'item' | 'withinNm'> & { readonly time: number })[];
  /** The tracks that may have seen through the disguise, estimated from the ship's own book. */
  readonly suspects: readonly { readonly track: number; readonly why: Slip['why'] }[];
  readonly drop: Offer;
}

export interface WarfareView {
  /** The disguise that the ship is wearing, if any. */
  readonly story: StoryPanel | null;
  /** The disguises that the ship's gear can put on. */
  readonly stories: readonly (Offer & { readonly name: string })[];
  /** The offer switches the jammer off if it is on, and on if it is off. */
  readonly jammer:
    | (Offer & {
        readonly on: boolean;
        /** The jammer is on, and is not too hot, damaged or out of power. */
        readonly running: boolean;
        readonly bearing: number;
        readonly cone: number;
        readonly reach: number;
      })
    | null;
  /** The share of the ship's radar gain that is left under jamming. 1 means no jamming. */
  readonly jammed: number;
  /** The share of the radar's reach that this gain comes to. */
  readonly radarReach: number;
  readonly launchers: readonly (Offer & {
    readonly name: string;
    readonly charges: number;
    readonly carriesHeat: boolean;
    /** Its decoy claims to be the ship. */
    readonly imitates: boolean;
    /** The domains of the weapons that its decoy can draw off. Null means all. */
    readonly lures: readonly string[] | null;
    /** How many seconds its decoy lasts. */
    readonly lasts: number;
  })[];
  /** The decoys that the ship has launched, placed by dead reckoning. */
  readonly bodies: readonly (Point & { readonly name: string; readonly secondsLeft: number })[];
}
