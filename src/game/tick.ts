/** The game's tick, which wraps the simulation's in the player's orders and the narrative. */
import type { OrderRequest } from '../content/schema/order.js';
import { protest } from '../narrative/conduct.js';
import { isWaiting, refuseAnswer } from '../narrative/dialogue/options.js';
import { queueNodes } from '../narrative/dialogue/queue.js';
import { advanceDialogue, finishSpeaking, sayOverChoice } from '../narrative/dialogue/speaking.js';
import { checkEnd } from '../narrative/ending.js';
import { runEvents } from '../narrative/events.js';
import { isFireTooLate } from '../narrative/last-shots.js';
import { noteOrder, raiseFlags } from '../narrative/news.js';
import { judgeObjectives } from '../narrative/objectives.js';
import type { GameState } from '../narrative/state.js';
import { TELL_TICKS } from '../narrative/tells.js';
import { carryOutDue, judgeRequest } from '../sim/command/execute/submit.js';
import type { Order } from '../sim/command/orders/order.js';
import { isRefusal, refuse, type Refusal } from '../sim/command/orders/refusal.js';
import { tick } from '../sim/tick.js';
import { isStepTick, type Happening } from '../sim/world/world.js';
import { pointOutTells } from './hints.js';

export const refuseIfOver = ({ narrative }: GameState): Refusal | null =>
  narrative.end && refuse('ended', 'The mission is over.');

/** What the mission adds to the gate: a dialogue answer must meet its option's requirements, and fire may be too late. */
export function vetoPlayerOrder(state: GameState, order: Order): Refusal | null {
  if (isFireTooLate(state, order))
    return refuse(
      'ended',
      'The mission is over once our shots have landed. We may fire only on inbound weapons.',
    );
  return order.kind === 'choose' ? refuseAnswer(state, order.optionId) : null;
}

export function judgePlayerRequest(
  state: GameState,
  request: OrderRequest,
  mayNameContacts: boolean,
): Order | Refusal {
  const order = refuseIfOver(state) ?? judgeRequest(state, state.player, request, mayNameContacts);
  return isRefusal(order) ? order : (vetoPlayerOrder(state, order) ?? order);
}

function answer(state: GameState, optionId: string): void {
  const refusal = refuseAnswer(state, optionId);
  if (refusal) state.events.push({ type: 'order-refused', reason: refusal.reason });
  else finishSpeaking(state, optionId, false);
}

export function carryOutPlayerOrders(state: GameState): void {
  for (const order of carryOutDue(state, state.player)) {
    if (order.kind === 'choose') answer(state, order.optionId);
    else noteOrder(state, order);
  }
}

/** Acts on the player's orders while the clock is stopped, since an option or a warning may be waiting on them. */
export function actWhileHalted(state: GameState): void {
  carryOutPlayerOrders(state);
  raiseFlags(state, state.world.happenings);
  runEvents(state);
  if (!isWaiting(state)) return;
  queueNodes(state);
  sayOverChoice(state);
}

/** Runs one tick and returns its happenings, or null if there were none. */
export function tickGame(state: GameState): Happening[] | null {
  if (state.player.command.pending.length > 0) carryOutPlayerOrders(state);
  for (const { seat } of state.guests)
    if (seat.command.pending.length > 0 && seat.ship.status === 'present')
      Array.from(carryOutDue(state, seat));
  tick(state);
  if (isStepTick(state.world)) state.narrative.steps++;
  if (state.news.length > 0) raiseFlags(state, state.news);
  const hasEvents = state.narrative.events.length > 0;
  if (hasEvents) runEvents(state);
  if (state.difficulty === 'easy' && state.world.tick % TELL_TICKS === 0) pointOutTells(state);
  queueNodes(state);
  advanceDialogue(state);
  // What is said or achieved may set off an event, and that may settle another objective.
  do judgeObjectives(state);
  while (hasEvents && runEvents(state));
  if (state.events.length > 0 || state.narrative.attacked.size > 0) protest(state);
  checkEnd(state);
  return state.news.length > 0 ? state.news.splice(0) : null;
}
