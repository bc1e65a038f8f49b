/** Takes an order from outside the crew: parses it, puts it to the gate, queues it and carries it out. */
import type { OrderRequest } from '../../../content/schema/order.js';
import { situationOf } from '../../seats.js';
import { trackOf } from '../../sensing/observer.js';
import type { Seat, Sim } from '../../state.js';
import { admit } from '../orders/gate.js';
import type { Order } from '../orders/order.js';
import { parseOrder } from '../orders/parse.js';
import { enqueue } from '../orders/queue.js';
import { isRefusal, type Answer, type Refusal } from '../orders/refusal.js';
import { carryOut } from './carry-out.js';

/** Only scripts and a mission's own effects may name a contact by its id. */
export function judgeRequest(
  sim: Sim,
  seat: Seat,
  request: OrderRequest,
  mayNameContacts: boolean,
  situation = situationOf(sim, seat),
): Order | Refusal {
  const lookUp = (id: string): number | undefined => trackOf(seat.observer, sim.cast.get(id))?.number;
  const order = parseOrder(request, situation, mayNameContacts ? lookUp : undefined);
  return isRefusal(order) ? order : admit(order, situation);
}

/** Leaves an order pending, if the gate allows it. */
export function submit(sim: Sim, seat: Seat, request: OrderRequest, mayNameContacts: boolean): Answer {
  const order = judgeRequest(sim, seat, request, mayNameContacts);
  if (isRefusal(order)) return order;
  enqueue(seat.command, order, situationOf(sim, seat));
  return { ok: true };
}

/** Yields each order once it is carried out. The gate is asked again, since things may have changed while it waited. */
export function* carryOutDue(sim: Sim, seat: Seat): Generator<Order> {
  const { command } = seat;
  const due = command.pending.filter(({ dueTick }) => dueTick <= sim.world.tick);
  command.pending = command.pending.filter(({ dueTick }) => dueTick > sim.world.tick);
  for (const { order } of due) {
    const done = carryOut(sim, seat, order);
    if (isRefusal(done)) seat.log?.push({ type: 'order-refused', reason: done.reason });
    else yield done;
  }
}
