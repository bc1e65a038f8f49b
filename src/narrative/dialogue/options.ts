/** Whether an option of the open choice can be taken. */
import type { Effect } from '../../content/schema/effect.js';
import { afterPrefix, RELEASE_FLAG } from '../../content/schema/flags.js';
import type { DialogueNode, Option } from '../../content/schema/node.js';
import type { OrderRequest } from '../../content/schema/order.js';
import { quote, suggestId } from '../../content/suggest.js';
import { judgeRequest } from '../../sim/command/execute/submit.js';
import type { Order } from '../../sim/command/orders/order.js';
import { isRefusal, refuse, type Refusal } from '../../sim/command/orders/refusal.js';
import type { Situation } from '../../sim/command/orders/situation.js';
import { situationOf } from '../../sim/seats.js';
import { holds } from '../conditions/compile.js';
import { explainUnmet } from '../conditions/explain.js';
import { BELIEF } from '../conditions/viewpoints.js';
import { ordersFor } from '../group-orders.js';
import { membersOf } from '../groups.js';
import { at, trackOfContact, type GameState } from '../state.js';
import { fillPlaceholders } from './placeholders.js';

export const speakingNode = ({ mission, narrative }: GameState): DialogueNode | undefined =>
  narrative.speaking ? at(mission.nodes, narrative.speaking.node) : undefined;

export function refuseAnswer(state: GameState, optionId: string): Refusal | null {
  const options = speakingNode(state)?.options ?? [];
  const option = options.find(({ id }) => id === optionId);
  if (option) return refuseOption(state, option);
  if (options.length === 0) return refuse('nothing-to-do', 'No choice is open.');
  return refuse('malformed', `This choice has no option ${quote(optionId)}. ${suggestId(optionId, options)}`);
}

function foreseeOrder(state: GameState, before: Situation, request: OrderRequest): Situation | Refusal {
  let situation = before;
  let refusal: Refusal | undefined;
  for (const each of ordersFor(state, request)) {
    const order = judgeRequest(state, state.player, each, true, situation);
    if (isRefusal(order)) refusal ??= order;
    else situation = { ...situation, pending: [...situation.pending, order] };
  }
  return refusal && situation === before ? refusal : situation;
}

/** The situation after an effect, as far as the player can foresee it. */
function foresee(state: GameState, situation: Situation, effect: Effect): Situation | Refusal {
  if (effect.name === 'setRoe') return { ...situation, roe: effect.args.level };
  if (effect.name === 'order') return foreseeOrder(state, situation, effect.args);
  if (effect.name !== 'setFlag') return situation;
  const id = afterPrefix(effect.args.key, RELEASE_FLAG);
  if (id === undefined) return situation;
  const tracks = membersOf(state, id).flatMap((member) => trackOfContact(state, member)?.number ?? []);
  const others = situation.released.filter((number) => !tracks.includes(number));
  return { ...situation, released: effect.args.value === true ? [...others, ...tracks] : others };
}

/** An option may free the weapons and then fire, so its orders are judged after what comes before them. */
function foreseeOrders(state: GameState, effects: readonly Effect[]): readonly Order[] | Refusal {
  if (!effects.some(({ name }) => name === 'order')) return [];
  const now = situationOf(state, state.player);
  let foreseen: Situation | Refusal = now;
  for (const effect of effects) {
    foreseen = foresee(state, foreseen, effect);
    if (isRefusal(foreseen)) return foreseen;
  }
  return foreseen.pending.slice(now.pending.length);
}

export function refuseOption(state: GameState, { requires, unavailable, effects }: Option): Refusal | null {
  if (requires && !holds(requires, state, BELIEF)) {
    return refuse(
      'requires',
      unavailable === undefined ? explainUnmet(requires, state) : fillPlaceholders(state, unavailable),
    );
  }
  const orders = foreseeOrders(state, effects);
  return isRefusal(orders) ? orders : null;
}

/** The orders that an answer to the open choice would give. */
export function ordersOfAnswer(state: GameState, optionId: string): readonly Order[] {
  const option = speakingNode(state)?.options.find(({ id }) => id === optionId);
  const orders = foreseeOrders(state, option?.effects ?? []);
  return isRefusal(orders) ? [] : orders;
}

/** A choice with no timeout stops the clock, unless none of its options is open: that would stop it for good. */
export function isWaiting(state: GameState): boolean {
  const { speaking, forcedOutcome, end } = state.narrative;
  if (speaking?.endTick !== Infinity || forcedOutcome !== null || end || state.player.ship.status === 'gone')
    return false;
  return at(state.mission.nodes, speaking.node).options.some((option) => !refuseOption(state, option));
}
