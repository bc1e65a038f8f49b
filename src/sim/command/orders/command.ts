/** A seat's decisions and standing orders. What its sensors report is in its book. */
import type { Fix, Point } from '../../../math/geometry.js';
import type { FlightTask, PendingOrder, Place, Tasking } from './order.js';

export type Station =
  /** `offset` is where to stay, from the track, in nm. With `offBow` it turns with her. */
  | { readonly kind: 'shadow'; readonly track: number; readonly offset: Point; readonly offBow: boolean }
  | { readonly kind: 'close'; readonly track: number; readonly resumeSpeedKt: number }
  | {
      readonly kind: 'arc';
      readonly track: number;
      readonly weapon: string | null;
      readonly standOff: number;
      readonly resumeSpeedKt: number;
    };

export interface Engagement {
  readonly track: number;
  readonly weapon: string | null;
  readonly leastOdds: number;
}

/** The crew's estimate of its own shot. The true position would give away the target's. */
export interface OwnShot {
  readonly id: number;
  readonly weapon: string;
  /** A shot down a bearing has no track, and `runsTo` the end of its reach. */
  readonly track: number | null;
  readonly runsTo: Point | null;
  readonly firedTick: number;
  readonly from: Point;
  /** Null if it lands at once. */
  readonly speedKt: number | null;
  readonly isGuided: boolean;
  /** The tick by which the shot must have landed or run out of fuel. */
  readonly overdueTick: number;
}

/** One of the ship's aircraft in the air, as she reports herself by datalink. */
export interface Sortie {
  /** The id of the ship's item. */
  readonly item: string;
  task: FlightTask;
  fix: Fix;
  readonly fuelTick: number;
  isRadarOn: boolean;
}

export const NO_TASKING: Tasking = Object.freeze({ posture: 'free', radiates: null, errand: null });

/** A decision about a track. */
export type Commit = 'engage' | 'declare' | 'shadow' | 'ignore';

export interface Command {
  roe: string;
  selected: number | null;
  pending: PendingOrder[];
  lastOrderId: number;
  readonly declared: Set<number>;
  readonly ignored: Set<number>;
  station: Station | null;
  /** What the crew has last said of the land ahead. */
  landWarning: 'land-ahead' | 'stopped-short' | null;
  /** Where each consort has been sent, by her track. */
  readonly consortStations: Map<number, Place>;
  /** By each consort's track. The tracks in them are this ship's own. */
  readonly consortTaskings: Map<number, Tasking>;
  sorties: Sortie[];
  engagements: Engagement[];
  shots: OwnShot[];
  lastShotId: number;
  /** The revealed item that shots at one track are aimed at. */
  aim: { readonly track: number; readonly item: number } | null;
  /** How often point defence has fired at each inbound track. */
  readonly defended: Map<number, number>;
}

export const createCommand = (roe: string): Command => ({
  roe,
  selected: null,
  pending: [],
  lastOrderId: 0,
  declared: new Set(),
  ignored: new Set(),
  station: null,
  landWarning: null,
  consortStations: new Map(),
  consortTaskings: new Map(),
  sorties: [],
  engagements: [],
  shots: [],
  lastShotId: 0,
  aim: null,
  defended: new Map(),
});

/** A shot down a bearing has that `bearing`, in degrees, in place of a track. */
export type ShotEvent = {
  /** Her own shot has left, has been aborted, or has arrived where she cannot see. */
  readonly type: 'fired' | 'shot-aborted' | 'shot-unobserved';
  readonly shot: number;
  readonly weapon: string;
} & ({ readonly track: number } | { readonly bearing: number });

export type CommandEvent =
  | {
      /** An order that was allowed when it was given was refused when its turn came. */
      readonly type: 'order-refused';
      readonly reason: string;
    }
  | {
      /** A decision about the track has gone into the log. */
      readonly type: 'committed';
      readonly commit: Commit;
      readonly track: number;
    }
  | ShotEvent
  | {
      /** News of the helicopter. */
      readonly type: `aircraft-${'launched' | 'on-station' | 'low-fuel' | 'landed' | 'lost'}`;
      readonly item: string;
    }
  | {
      /** Land is in the way of the ordered course. */
      readonly type: 'point-ashore' | 'land-ahead' | 'stopped-short';
    }
  | {
      /** A consort has been given a station, or released from it. */
      readonly type: 'consort-stationed' | 'consort-released';
      readonly track: number;
    }
  | {
      /** A consort has acknowledged an order. */
      readonly type: 'consort-tasked';
      readonly track: number;
      readonly order: string;
    }
  | {
      /** A standing order to fire has ended. */
      readonly type: 'engagement-ended';
      readonly track: number;
      readonly reason: string;
    };
