/** One moment of the game, as the player is shown it. */
import type { Environment } from '../../content/schema/environment.js';
import type { Disc } from '../../math/clouds.js';
import type { Point } from '../../math/geometry.js';
import type { NarrativeView } from '../../narrative/view-types.js';
import type { Tasking } from '../../sim/command/orders/order.js';
import type { EmissionsView } from './emissions.js';
import type { Offer, Rail, WaitingOrder } from './rail.js';
import type { OwnShipView } from './ship.js';
import type { TrackView } from './track.js';
import type { WarfareView } from './warfare.js';

export interface ShotView extends Point {
  readonly id: number;
  readonly weapon: string;
  /** Null for a shot down a bearing, which `arrivesIn` at the end of its run. */
  readonly track: number | null;
  /** From where it was fired. */
  readonly bearing: number;
  /** Where the run of a shot down a bearing ends. */
  readonly runsTo: Point | null;
  readonly arrivesIn: number;
  /** For how many more seconds it can be aborted. */
  readonly abortableFor: number;
  readonly abort: Offer;
}

/** The place to which a consort has been sent, counting the orders that are still pending. */
export interface StationView extends Point {
  readonly track: number;
}

/** What a consort has been told, counting the orders that are still pending. */
export interface ConsortView extends Tasking {
  readonly track: number;
  /** Why she can be given no order now, if that is so. */
  readonly refusal: Offer['refusal'];
  /** Each sends her after the selected track, and is null while none is selected. */
  readonly attack: Offer | null;
  readonly look: Offer | null;
}

export interface Picture extends NarrativeView {
  /** The mission time. */
  readonly time: number;
  /** The rules of engagement in force. */
  readonly roe: { readonly id: string; readonly name: string; readonly summary: string };
  readonly ownship: OwnShipView;
  /** In order of detection. */
  readonly tracks: readonly TrackView[];
  /** Her own shots in flight. */
  readonly shots: readonly ShotView[];
  readonly stations: readonly StationView[];
  readonly consorts: readonly ConsortView[];
  /** Null in a theatre where the weather changes nothing. */
  readonly environment: Environment | null;
  readonly emissions: EmissionsView;
  /** Clouds that dim whatever is seen through them. */
  readonly clouds: readonly Disc[];
  readonly warfare: WarfareView;
  /** The number of the track that the `rail` is for. */
  readonly selected: number | null;
  readonly rail: Rail;
  /** Orders that have been given and not yet carried out. */
  readonly waiting: readonly WaitingOrder[];
  /** The text of each order in `waiting`. */
  readonly pending: readonly string[];
}
