/**
 * The one gate. The player, the crew, scripts and dialogue all give their orders through it; it both
 * greys a button and refuses the order. It reads belief alone, so a refusal can never detect a lie.
 */
import type { OrderRequest } from '../../../content/schema/order.js';
import type { RulesFor } from './definition.js';
import { BEARING_RULES } from './kinds/bearing.js';
import { FIRE_RULES } from './kinds/fire.js';
import { GEAR_RULES } from './kinds/gear.js';
import { GROUP_RULES } from './kinds/group.js';
import { HELM_RULES } from './kinds/helm.js';
import { TRACKS_RULES } from './kinds/tracks.js';
import { WARFARE_RULES } from './kinds/warfare.js';
import type { Order, OrderKind } from './order.js';
import type { Refusal } from './refusal.js';
import type { Situation } from './situation.js';

const RULES: RulesFor<OrderKind> = {
  ...TRACKS_RULES,
  ...HELM_RULES,
  ...FIRE_RULES,
  ...BEARING_RULES,
  ...GEAR_RULES,
  ...GROUP_RULES,
  ...WARFARE_RULES,
};

/** The order as it will be carried out, or why it will not be. */
export function admit<Kind extends OrderKind>(order: Order<Kind>, situation: Situation): Order | Refusal {
  return RULES[order.kind].admit(order, situation) ?? (order as Order);
}

export function describeOrder<Kind extends OrderKind>(order: Order<Kind>, situation: Situation): string {
  return RULES[order.kind].describe(order, situation);
}

/** The request that gives this order. It cannot carry `leastOdds` or `standOff`, so the theatre's will apply. */
export function requestFor<Kind extends OrderKind>(order: Order<Kind>): OrderRequest {
  const { kind, ...fields } = order;
  const [intent, payload] = RULES[order.kind].write?.(order) ?? [`order:${kind}`, fields];
  return { intent, payload };
}
