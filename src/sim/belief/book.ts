import type { Cloud } from '../../math/clouds.js';
import type { Fix, Point } from '../../math/geometry.js';
import type { Slip } from './slip.js';
import type { Paint, Plotted, Track } from './track.js';

export const LOCKED_ABOVE = 0.99;

/** One's own ping, while it is going out. */
export interface OwnPing {
  readonly startTick: number;
  readonly endTick: number;
  readonly toward: Point;
  readonly reachNm: number;
  readonly beamDeg: number;
}

export interface RungUnderway {
  readonly rung: string;
  readonly track: number;
  readonly startTick: number;
  readonly doneTick: number;
}

/** Everything one observer believes. Only its own sensing writes here. */
export interface Book {
  /** By number, in order of detection. */
  readonly tracks: ReadonlyMap<number, Track>;
  /** The tracks that are weapons still on their way. */
  readonly inbound: readonly Plotted[];
  readonly lock: { readonly track: number; readonly strength: number } | null;
  /** The ids of its own shots that it has just seen land. */
  readonly landed: readonly number[];
  /** The decoys and heat tenders that the observer's ship has launched. */
  readonly bodies: readonly { readonly name: string; readonly fix: Fix; readonly spentTick: number }[];
  readonly sweep: OwnPing | null;
  /** The clouds that the ship vented, or saw vented. Only a book with a log keeps them. */
  readonly clouds: readonly Cloud[];
  readonly underway: readonly RungUnderway[];
  /** The faults in the ship's own current disguise. */
  readonly slips: readonly Slip[];
  /** Rises whenever anything changes but positions, so that readers can sleep in between. */
  readonly revision: number;
}

/** Why a consort cannot do as she was told. */
export type Hindrance = 'no-captain' | 'roe' | 'no-weapon' | 'damaged' | 'no-engines' | 'no-emitters';

/** How a consort's errand ended. Only `settled` is certain. */
export type Finding = 'settled' | 'unsure' | 'not-found' | 'destroyed';

/** Something that an observer noticed. */
export type Sighting =
  | {
      /** A track has appeared, been lost, been found again, come near, or been seen to be hit. */
      readonly type: 'track-new' | 'track-lost' | 'track-regained' | 'track-near' | 'track-hit';
      readonly track: number;
    }
  | {
      /** The track is a weapon coming in, is one that has missed, or has attacked. */
      readonly type: 'inbound' | 'inbound-missed' | 'hostile-act';
      readonly track: number;
    }
  | {
      /** It was seen to be destroyed. */
      readonly type: 'track-destroyed';
      readonly track: number;
      readonly byOwnFire: boolean;
    }
  | {
      /** A rung of the ladder has begun. */
      readonly type: 'rung-started';
      readonly track: number;
      readonly rung: string;
    }
  | {
      /** It has ended, and the track has new evidence. */
      readonly type: 'rung-done';
      readonly track: number;
      readonly rung: string;
      readonly answered: boolean;
    }
  | {
      /** One of her shots was seen to arrive. */
      readonly type: 'shot-landed';
      readonly track: number;
      readonly shot: number;
      readonly weapon: string;
      readonly hit: boolean;
    }
  | {
      /** Her point defence fired at an inbound weapon. */
      readonly type: 'point-defence';
      readonly track: number;
      readonly weapon: string;
      readonly hit: boolean;
    }
  | {
      /** The consort on `track` has fired. `target` is null unless this ship has a track on it. */
      readonly type: 'consort-fired';
      readonly track: number;
      readonly gear: string;
      readonly target: number | null;
    }
  | {
      /** The consort cannot do as she was told. */
      readonly type: 'consort-unable';
      readonly track: number;
      readonly why: Hindrance;
    }
  | {
      /** `identity` is what the consort believes of `target`, and is empty if she has no idea. */
      readonly type: 'consort-reported';
      readonly track: number;
      readonly target: number;
      readonly finding: Finding;
      readonly identity: string;
    }
  | {
      /** The ship has lost that many hit points. */
      readonly type: 'damaged';
      readonly zone: string;
      readonly amount: number;
    }
  | {
      /** A zone has stopped working, or has been repaired. */
      readonly type: 'system-lost' | 'repaired';
      readonly zone: string;
    }
  | {
      /** The track is a new bearing, has been seen through, is jamming, or is forgotten. Or the ship has gained or lost her lock on it. */
      readonly type: 'bearing-new' | 'seen-through' | 'jammed' | 'track-dropped' | 'locked' | 'lock-lost';
      readonly track: number;
    }
  | ({
      /** The ship has done something that would give her disguise away. */
      readonly type: 'disguise-slipped';
    } & Pick<Slip, 'why' | 'item'>)
  | {
      /** The track has pinged her, or painted her with fire control. */
      readonly type: 'painted';
      readonly track: number;
      readonly paint: Paint['kind'];
    }
  | {
      /** A decoy is away. Or an item is overheating, has stopped, or has started again. */
      readonly type: 'deployed' | 'item-hot' | 'item-stopped' | 'item-restarted';
      readonly item: string;
    }
  | {
      /** She has pinged or vented, or her disguise or her shield has changed its state. */
      readonly type:
        'ping' | 'story-stopped' | 'story-resumed' | 'vented' | 'shield-down' | 'shield-up' | 'shield-held';
    };
