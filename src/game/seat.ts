/** One ship's side of a game. Nothing here gives the truth, the deal or the seed, so a seat can be handed to a bot. */
import type { OrderRequest } from '../content/schema/order.js';
import { speakingNode } from '../narrative/dialogue/options.js';
import type { GameState, Guest } from '../narrative/state.js';
import type { NarrativeView } from '../narrative/view-types.js';
import { viewNarrative } from '../narrative/view.js';
import { buildChart } from '../picture/chart.js';
import { OUTLOOK, type HasOutlook, type Outlook } from '../picture/outlook.js';
import { buildPicture } from '../picture/picture.js';
import type { Chart } from '../picture/types/chart.js';
import type { PlayerEvent } from '../picture/types/events.js';
import type { Picture } from '../picture/types/picture.js';
import { judgeRequest } from '../sim/command/execute/submit.js';
import { legalOrdersIn, type LegalOrder } from '../sim/command/orders/legal.js';
import { enqueue } from '../sim/command/orders/queue.js';
import { isRefusal, refuse, type Answer, type Refusal } from '../sim/command/orders/refusal.js';
import { situationOf } from '../sim/seats.js';
import type { Seat } from '../sim/state.js';
import { judgePlayerRequest, refuseIfOver, vetoPlayerOrder } from './tick.js';

export interface GameSeat extends HasOutlook {
  /** What the ship knows now. */
  picture(): Picture;
  /** Her hull and her ladder, and the areas of the chart. */
  chart(): Chart;
  /** What she noticed during the game's last `step`. */
  events(): readonly PlayerEvent[];
  order(request: OrderRequest): Answer;
  /** Every order that she could give now. One with a free figure, such as a course, is listed once with its `ranges`. */
  legalOrders(): LegalOrder[];
}

export function legalOrdersOfPlayer(state: GameState): LegalOrder[] {
  const { end, closing } = state.narrative;
  if (end) return [];
  const answers = (speakingNode(state)?.options ?? []).map(({ id }) => ({
    intent: 'dialogue:choose',
    payload: { optionId: id },
  }));
  const isAllowed = (order: LegalOrder): boolean => !isRefusal(judgePlayerRequest(state, order, false));
  const orders = legalOrdersIn(situationOf(state, state.player));
  return [...answers.filter(isAllowed), ...(closing ? orders.filter(isAllowed) : orders)];
}

export const outlookOfPlayer = (state: GameState): Outlook => ({
  situation: situationOf(state, state.player),
  narrative: viewNarrative(state),
  veto: (order) => refuseIfOver(state) ?? vetoPlayerOrder(state, order),
});

/** A ship that has yet to appear may be given orders, which wait for her. */
const refuseGuest = (state: GameState, { ship }: Seat): Refusal | null =>
  refuseIfOver(state) ?? (ship.status === 'gone' ? refuse('out-of-action', 'The ship is lost.') : null);

function giveAsGuest(state: GameState, { seat }: Guest, request: OrderRequest): Answer {
  const order = refuseGuest(state, seat) ?? judgeRequest(state, seat, request, false);
  if (isRefusal(order)) return order;
  if (order.kind === 'choose') return refuse('nothing-to-do', 'No choice is open.');
  enqueue(seat.command, order, situationOf(state, seat));
  return { ok: true };
}

/** Whether the player is being asked something is no business of hers. */
const narrativeForGuest = ({ narrative }: GameState): NarrativeView => ({
  status: narrative.end ? 'ended' : 'running',
  awaitsShots: false,
  dialogue: null,
  objectives: [],
});

export function seatOfGuest(
  state: GameState,
  guest: Guest,
  events: GameSeat['events'],
  onOrder: (request: OrderRequest) => void,
): GameSeat {
  const { seat } = guest;
  return {
    picture: () => buildPicture(situationOf(state, seat), narrativeForGuest(state)),
    // The briefing is the player's, and may say where the player is.
    chart: () => ({ ...buildChart(state.mission, seat.ship.design), briefing: '' }),
    events,
    order(request) {
      const answer = giveAsGuest(state, guest, request);
      if (answer.ok) onOrder({ intent: request.intent, payload: request.payload ?? {} });
      return answer;
    },
    legalOrders: () => (refuseGuest(state, seat) ? [] : legalOrdersIn(situationOf(state, seat))),
    [OUTLOOK]: () => ({
      situation: situationOf(state, seat),
      narrative: narrativeForGuest(state),
      veto: () => refuseGuest(state, seat),
    }),
  };
}
