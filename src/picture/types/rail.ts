/** The orders that the console offers, each with the reason if it would be refused. */
import type { OrderRequest } from '../../content/schema/order.js';
import type { Point } from '../../math/geometry.js';
import type { Refusal } from '../../sim/command/orders/refusal.js';

/** A complete order, with the refusal that the gate would give it now, or null if it is allowed. */
export interface Offer {
  /** Pass it to `order()` as it is. */
  readonly order: OrderRequest;
  /** Null if the order is allowed. */
  readonly refusal: Refusal | null;
}

export type WeakestFactor = 'weapon' | 'accuracy' | 'unaided' | 'sensor' | 'spread' | 'onHull';

export interface WeaponOffer extends Offer {
  /** The weapon's id, or null to let the ship choose one. */
  readonly weapon: string | null;
  /** The name of the weapon that would fire. */
  readonly name: string | null;
  /** The chance that one pull of its trigger scores a hit. */
  readonly odds: number | null;
  /** The factor that lowers the odds most. Null if every factor is above 0.9. */
  readonly limit: WeakestFactor | null;
  /** The id of the mount that would fire, or that would be brought to bear. */
  readonly mount: string | null;
  /** Null where every mount bears all round. */
  readonly keepInArc: Offer | null;
  readonly untilDestroyed: Offer;
  /** Fires down the track's bearing, with that `mount`. Null while the track is held. */
  readonly onBearing: (Offer & { readonly mount: string | null }) | null;
  /** Fires down a bearing with no track; put the bearing in it. Null unless this is a named missile or torpedo. */
  readonly onAnyBearing: Offer | null;
}

/** What can be ordered for the selected track. */
export interface Rail {
  /** In the order of the chart's ladder. */
  readonly rungs: readonly (Offer & { readonly rung: string })[];
  /** `close` is null if the theatre has no automatic look, and `lock` if the ship has no fire director. */
  readonly close: Offer | null;
  readonly lock: Offer | null;
  /** Releases a consort from her station; add a place to assign one. Null for other tracks. */
  readonly release: Offer | null;
  /** The order in `release`, but offered for any track, so that its refusal can be shown. */
  readonly station: Offer;
  readonly shadow: Offer;
  readonly ignore: Offer;
  readonly declare: Offer;
  readonly ceaseFire: Offer;
  readonly engage: WeaponOffer;
  readonly weapons: readonly WeaponOffer[];
  /** The track's hull as it is believed to be, once that is known. */
  readonly hull: readonly Point[] | null;
  /** The track's revealed items. Each offer aims at its item, or at the hull if `aimed` is true. */
  readonly aims: readonly (Offer & {
    readonly name: string;
    /** Its name, with a number if another has the same. */
    readonly label: string;
    readonly cells: readonly Point[];
    readonly aimed: boolean;
  })[];
}

/** An order that has been given and not yet carried out. Its offer withdraws it. */
export interface WaitingOrder extends Offer {
  readonly id: number;
  readonly text: string;
  /** The order will fire a weapon. */
  readonly fires: boolean;
  /** The order will answer the open dialogue choice. */
  readonly answers: boolean;
}

/** A question to put to the player before an order is given. */
export interface Confirmation {
  /** The order with its track, weapon and bearing filled in, so that it means the same whenever it is given. */
  readonly order: OrderRequest;
  readonly summary: string;
  readonly reasons: readonly string[];
}
