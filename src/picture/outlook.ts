/** What a seat's picture is built from. A program that reads a seat thousands of times a second reads this instead. */
import type { NarrativeView } from '../narrative/view-types.js';
import type { Order } from '../sim/command/orders/order.js';
import type { Refusal } from '../sim/command/orders/refusal.js';
import type { Situation } from '../sim/command/orders/situation.js';

/** It holds live belief, so use it before the game goes on, and do not keep it. */
export interface Outlook {
  readonly situation: Situation;
  readonly narrative: NarrativeView;
  /** Why the mission refuses an order that the gate has admitted, as it does once it is over. */
  readonly veto: (order: Order) => Refusal | null;
}

/** Registered, because a bot may import another copy of the library than the one that runs its game. */
export const OUTLOOK = Symbol.for('horizon-command.outlook');

export interface HasOutlook {
  /** For `createAgent`. It is no part of the public interface. */
  readonly [OUTLOOK]: () => Outlook;
}
