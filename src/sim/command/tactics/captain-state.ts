/** What a captain carries from one thought to the next. None of it is truth. */
import type { Doctrine, Temperament } from '../../../content/schema/doctrine.js';
import type { Fix } from '../../../math/geometry.js';
import type { Place } from '../orders/order.js';
export interface Captain {
  readonly doctrine: Doctrine;
  readonly temperament: Temperament;
  /** The speed at which it goes about its business. */
  cruiseKt: number;
  /** Ships of one faction take opposite sides by turns: 1 is starboard and -1 port. */
  readonly side: number;
  target: number | null;
  pingTick: number;
  /** Once it has broken cover, it does not go back. */
  isSprung: boolean;
  /** When it began to doubt each track. */
  readonly doubted: Map<number, number>;
  /** The inbound tracks that it has spent a body on. */
  decoyed: number[];
  /** Where the player has sent it. */
  place: Place | null;
  /** The ship that it keeps station on, by datalink or by its own track. */
  anchor: Fix | null;
}

export const createCaptain = (
  doctrine: Doctrine,
  temperament: Temperament,
  cruiseKt: number,
  side: number,
): Captain => ({
  doctrine,
  temperament,
  cruiseKt,
  side,
  target: null,
  pingTick: 0,
  isSprung: false,
  doubted: new Map(),
  decoyed: [],
  place: null,
  anchor: null,
});
