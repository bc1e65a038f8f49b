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
  /** The clouds that the ship vented, or saw vented. */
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
      readonly type: 'track-new' | 'track-lost' | 'track-regained' | 'track-near' | 'track-hit';
      readonly track: number;
    }
  | { readonly type: 'inbound' | 'inbound-missed' | 'hostile-act'; readonly track: number }
  | { readonly type: 'track-destroyed'; readonly track: number; readonly byOwnFire: boolean }
  | { readonly type: 'rung-started'; readonly track: number; readonly rung: string }
  | { readonly type: 'rung-done'; readonly track: number; readonly rung: string; readonly answered: boolean }
  | {
      readonly type: 'shot-landed';
      readonly track: number;
      readonly shot: number;
      readonly weapon: string;
      readonly hit: boolean;
    }
  | { readonly type: 'point-defence'; readonly track: number; readonly weapon: string; readonly hit: boolean }
  /** `track` is the consort's, and `target` is null unless this ship has a track on what she fired at. */
  | {
      readonly type: 'consort-fired';
      readonly track: number;
      readonly gear: string;
      readonly target: number | null;
    }
  | { readonly type: 'consort-unable'; readonly track: number; readonly why: Hindrance }
  /** `identity` is what the consort believes of `target`, and is empty if she has no idea. */
  | {
      readonly type: 'consort-reported';
      readonly track: number;
      readonly target: number;
      readonly finding: Finding;
      readonly identity: string;
    }
  | { readonly type: 'damaged'; readonly zone: string; readonly amount: number }
  | { readonly type: 'system-lost' | 'repaired'; readonly zone: string }
  | {
      readonly type: 'bearing-new' | 'seen-through' | 'jammed' | 'track-dropped' | 'locked' | 'lock-lost';
      readonly track: number;
    }
  | ({ readonly type: 'disguise-slipped' } & Pick<Slip, 'why' | 'item'>)
  | { readonly type: 'painted'; readonly track: number; readonly paint: Paint['kind'] }
  | { readonly type: 'deployed' | 'item-hot' | 'item-stopped' | 'item-restarted'; readonly item: string }
  | {
      readonly type:
        'ping' | 'story-stopped' | 'story-resumed' | 'vented' | 'shield-down' | 'shield-up' | 'shield-held';
    };
