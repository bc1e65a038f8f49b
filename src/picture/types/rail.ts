/** Orders on offer. */
import type { OrderRequest } from '../../content/schema/order.js';
import type { Point } from '../../math/geometry.js';
import type { Refusal } from '../../sim/command/orders/refusal.js';

/** An order that can be offered as it stands, with the gate's answer to it. */
export interface Offer {
  readonly order: OrderRequest;
  readonly refusal: Refusal | null;
}

export type Limit = 'weapon' | 'accuracy' | 'unaided' | 'sensor' | 'spread' | 'onHull';

export interface WeaponOffer extends Offer {
  /** Null for whichever will serve. */
  readonly weapon: string | null;
  /** The name of the weapon that would fire, and the chance that one pull of its trigger scores a hit. */
  readonly name: string | null;
  readonly odds: number | null;
  /** The factor that does most to hold the odds down, if any does much. */
  readonly limit: Limit | null;
  /** The id of the mount that would fire, or that would be brought to bear. */
  readonly mount: string | null;
  /** Null where every mount bears all round. */
  readonly keepInArc: Offer | null;
  readonly untilDestroyed: Offer;
}

/** What can be ordered for the selected track. */
export interface Rail {
  /** In the order of the chart's ladder. */
  readonly rungs: readonly (Offer & { readonly rung: string })[];
  /** These two are null where the ship has no lookouts, or no director. */
  readonly close: Offer | null;
  readonly lock: Offer | null;
  /** Null unless the track is a consort. With a place added, the same order gives her a station. */
  readonly release: Offer | null;
  /** The same order for any track, with the reason why one that is no consort cannot take it. */
  readonly station: Offer;
  readonly shadow: Offer;
  readonly ignore: Offer;
  readonly declare: Offer;
  readonly ceaseFire: Offer;
  readonly engage: WeaponOffer;
  readonly weapons: readonly WeaponOffer[];
  /** The track's hull as it is believed to be, once that is known. */
  readonly hull: readonly Point[] | null;
  /** Its revealed items. The offer of the one that is aimed at goes back to the hull. */
  readonly aims: readonly (Offer & {
    readonly name: string;
    /** Its name, with a number if another has the same. */
    readonly label: string;
    readonly cells: readonly Point[];
    readonly aimed: boolean;
  })[];
}

/** An order that has been given and not yet carried out. Its offer takes it back. */
export interface WaitingOrder extends Offer {
  readonly id: number;
  readonly text: string;
  /** It will fire a weapon. */
  readonly fires: boolean;
  /** It will answer the open choice. */
  readonly answers: boolean;
}

/** A question to put to the captain before an order goes out. */
export interface Confirmation {
  /** The order with its track, weapon and bearing filled in, so that it means the same whenever it is given. */
  readonly order: OrderRequest;
  readonly summary: string;
  readonly reasons: readonly string[];
}
