import type { DialogueView } from '../narrative/view-types.js';
import { describeOrder } from '../sim/command/orders/gate.js';
import { isSelection, type Order } from '../sim/command/orders/order.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import type { WaitingOrder } from './types.js';

const answerOf = (
  order: Order,
  dialogue: DialogueView | null,
): DialogueView['options'][number] | undefined =>
  order.kind === 'choose' ? dialogue?.options.find(({ id }) => id === order.optionId) : undefined;

/** An answer is quoted, since it may be an order to fire. */
export function describeWaiting(order: Order, situation: Situation, dialogue: DialogueView | null): string {
  const answer = answerOf(order, dialogue);
  return answer ? `answer “${answer.text.replace(/\.$/, '')}”` : describeOrder(order, situation);
}

/** A selection or an aim point is left out, since the console already shows it as done. */
export const viewWaiting = (situation: Situation, dialogue: DialogueView | null): WaitingOrder[] =>
  situation.command.pending
    .filter(({ order }) => !isSelection(order) && order.kind !== 'aim')
    .map(({ id, order }) => ({
      ...offer(situation, 'order:withdraw', { id }),
      id,
      text: describeWaiting(order, situation, dialogue),
      fires:
        order.kind === 'engage' ||
        order.kind === 'fireOnBearing' ||
        (answerOf(order, dialogue)?.orders.some(({ intent }) =>
          ['order:engage', 'order:fireOnBearing'].includes(intent),
        ) ??
          false),
      answers: order.kind === 'choose',
    }));
