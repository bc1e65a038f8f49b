/** An order that waits for the player to confirm it. It goes out exactly as it was shown, once, or not at all. */
import type { Game } from '../../game/game.js';
import type { OrderRequest } from '../../picture/types.js';
import type { Warning } from '../protocol.js';

export interface HeldOrder {
  warning(): Warning | null;
  /** Returns whether the order needs confirming. If so, it takes the place of any that was held. */
  hold(request: OrderRequest): boolean;
  /** Gives up the order, if `serial` is that of the one held. A second click, or a late one, gets null. */
  release(serial: number): OrderRequest | null;
  /** Brings the reasons up to date. Once they are gone, or the order is no longer allowed, it is dropped and returned. */
  review(): Warning | null;
}

export function createHeldOrder(game: Pick<Game, 'confirmation'>): HeldOrder {
  let held: Warning | null = null;
  let lastSerial = 0;
  return {
    warning: () => held,
    hold(request) {
      const confirmation = game.confirmation(request);
      if (confirmation) held = { ...confirmation, serial: ++lastSerial };
      return confirmation !== null;
    },
    release(serial) {
      if (held?.serial !== serial) return null;
      const { order } = held;
      held = null;
      return order;
    },
    review() {
      const before = held;
      const now = before && game.confirmation(before.order);
      held = before && now && { ...before, reasons: now.reasons };
      return held ? null : before;
    },
  };
}
