/** Asks the gate whether it would accept the order now, without giving the order. */
import type { OrderRequest, Payloads } from '../content/schema/order.js';
import { admit } from '../sim/command/orders/gate.js';
import type { Order } from '../sim/command/orders/order.js';
import { readOwn } from '../sim/command/orders/parse.js';
import { isRefusal, type Refusal } from '../sim/command/orders/refusal.js';
import type { Situation } from '../sim/command/orders/situation.js';
import type { Offer } from './types.js';

export function offerOf(order: OrderRequest, read: Order | Refusal, situation: Situation): Offer {
  const answer = isRefusal(read) ? read : admit(read, situation);
  return { order, refusal: isRefusal(answer) ? answer : null };
}

export const offer = <Intent extends keyof Payloads>(
  situation: Situation,
  intent: Intent,
  payload: Payloads[Intent],
): Offer => offerOf({ intent, payload }, readOwn(intent, payload, situation), situation);
