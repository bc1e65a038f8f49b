import { describeOrder } from '../sim/command/orders/gate.js';
import { isSelection } from '../sim/command/orders/order.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import type { WaitingOrder } from './types.js';

/** A selection or an aim point is left out, since the console already shows it as done. */
export const viewWaiting = (situation: Situation): WaitingOrder[] =>
  situation.command.pending
    .filter(({ order }) => !isSelection(order) && order.kind !== 'aim')
    .map(({ id, order }) => ({
      ...offer(situation, 'order:withdraw', { id }),
      id,
      text: describeOrder(order, situation),
      fires: order.kind === 'engage',
      answers: order.kind === 'choose',
    }));
