import { checkOptions } from '../content/check-options.js';
import type { Mission } from '../content/model/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import { CONTACT_KEYS, type OrderRequest } from '../content/schema/order.js';
import { quote } from '../content/suggest.js';
import { copyUnfrozen } from '../math/plain-data.js';
import { ticksToSeconds } from '../math/units.js';
import { isWaiting } from '../narrative/dialogue/options.js';
import { trackOfContact, type GameState, type Guest } from '../narrative/state.js';
import { viewNarrative } from '../narrative/view.js';
import { withCrewCalls } from '../picture/calls.js';
import { buildChart } from '../picture/chart.js';
import { OUTLOOK } from '../picture/outlook.js';
import { buildPicture } from '../picture/picture.js';
import type { Chart, Confirmation, Forecast, Picture, PlayerEvent } from '../picture/types.js';
import type { LegalOrder } from '../sim/command/orders/legal.js';
import { isSelection } from '../sim/command/orders/order.js';
import { enqueue } from '../sim/command/orders/queue.js';
import { isRefusal, type Answer } from '../sim/command/orders/refusal.js';
import { situationOf } from '../sim/seats.js';
import { forecastOverheat } from '../sim/world/plant/forecast.js';
import type { Happening } from '../sim/world/world.js';
import { confirmationOf, warningOf } from './confirmation.js';
import { debriefOf, type Debrief } from './debrief.js';
import { afterOrders } from './dry-run.js';
import { GAME_OPTIONS, prepare, type GameOptions } from './prepare.js';
import { hashOf, resultOf, type Result } from './result.js';
import { playScript, type ScriptPlayer } from './script.js';
import { legalOrdersOfPlayer, outlookOfPlayer, seatOfGuest, type GameSeat } from './seat.js';
import { actWhileHalted, judgePlayerRequest, tickGame } from './tick.js';

export interface Game {
  /** Runs that many ticks of 0.1 s, but halts at the end or at a choice with no timeout. */
  step(ticks?: number): PlayerEvent[];
  /** An order that is allowed takes effect on the next tick, or at once while the game is halted at a choice. */
  order(request: OrderRequest): Answer;
  /** Why that order would break the ship's own disguise, or null. It changes nothing. */
  warning(request: OrderRequest): string | null;
  /** Asks first if the order would break the disguise or target a neutral or friendly track. */
  confirmation(request: OrderRequest): Confirmation | null;
  /** Mission time, in seconds. */
  time(): number;
  picture(): Picture;
  /** What will overheat first on present and waiting orders, if anything will within 20 minutes. It costs milliseconds. */
  forecast(): Forecast | null;
  chart(): Chart;
  legalOrders(): LegalOrder[];
  /** The side of the game that belongs to `ownship`, or to a contact that was named in `seats`. */
  seat(name: string): GameSeat;
  /** An independent copy. With a `seed`, it has other dice from here on. */
  fork(options?: { readonly seed?: string | number | undefined }): Game;
  isOver(): boolean;
  hash(): string;
  result(): Result;
  /** Null until the mission has ended. */
  debrief(): Debrief | null;
}

/** Watches a game from the truth side, between ticks. It must change nothing. */
export interface Recorder {
  /** Called for each allowed order. The request names a track number, never a contact id. `seat` is a guest's id. */
  ordered(request: OrderRequest, seat?: string): void;
  ticked(news: readonly Happening[] | null): void;
  told(events: readonly PlayerEvent[]): void;
}

export function withTrackNumber(state: GameState, { intent, payload }: OrderRequest): OrderRequest {
  const entries = Object.entries(payload ?? {}).map(([key, value]: [string, unknown]) =>
    typeof value === 'string' && CONTACT_KEYS.includes(key)
      ? [key === 'id' ? 'track' : key, trackOfContact(state, value)?.number]
      : [key, value],
  );
  const { track } = (payload ?? {}) as { track?: number };
  return {
    intent,
    payload: { ...Object.fromEntries(entries), ...(track !== undefined && { track }) } as object,
  };
}

function give(
  state: GameState,
  request: OrderRequest,
  mayNameContacts: boolean,
  recorder?: Recorder,
): Answer {
  const wasHalted = isWaiting(state);
  const order = judgePlayerRequest(state, request, mayNameContacts);
  if (isRefusal(order)) return order;
  enqueue(state.player.command, order, situationOf(state, state.player));
  recorder?.ordered(withTrackNumber(state, request));
  if (wasHalted || isWaiting(state)) actWhileHalted(state);
  return { ok: true };
}

function takeEvents(state: GameState, { seat, events, strikeCalls }: Guest): PlayerEvent[] {
  const time = ticksToSeconds(state.world.tick);
  return withCrewCalls(events.splice(0), situationOf(state, seat), strikeCalls).map((event) => ({
    ...event,
    time,
  }));
}

function deliverEvents(state: GameState, to: PlayerEvent[], recorder?: Recorder): void {
  const events = takeEvents(state, {
    seat: state.player,
    events: state.events,
    strikeCalls: state.strikeCalls,
  });
  for (const event of events) to.push(event);
  recorder?.told(events);
}

/** `noticed` is filled with each guest's events. */
function step(
  state: GameState,
  player: ScriptPlayer | null,
  ticks: number,
  noticed: Map<Guest, PlayerEvent[]>,
  recorder?: Recorder,
): PlayerEvent[] {
  if (!(ticks >= 0)) throw new RangeError(`step takes a number of ticks, not ${String(ticks)}.`);
  const events: PlayerEvent[] = [];
  const send = (request: OrderRequest): Answer => give(state, request, true, recorder);
  for (const guest of state.guests) noticed.set(guest, []);
  for (let left = ticks; left >= 1 && !state.narrative.end; left--) {
    if (player) playScript(player, state, send);
    if (state.events.length > 0) deliverEvents(state, events, recorder);
    if (isWaiting(state)) break;
    const news = tickGame(state);
    recorder?.ticked(news);
    if (state.events.length > 0) deliverEvents(state, events, recorder);
    for (const guest of state.guests)
      if (guest.events.length > 0) noticed.get(guest)?.push(...takeEvents(state, guest));
  }
  return events;
}

function forecastOf(state: GameState): Forecast | null {
  if (!state.player.ship.plant) return null;
  const { world, player } = state.player.command.pending.every(({ order }) => isSelection(order))
    ? state
    : afterOrders(state);
  const found = forecastOverheat(world, player.ship);
  if (!found) return null;
  const { item, seconds, disguiseSeconds } = found;
  const now = ticksToSeconds(world.tick);
  return {
    item: item.fitting.gear.name,
    time: now + seconds,
    storyEnds: disguiseSeconds === null ? null : now + disguiseSeconds,
  };
}

function guestNamed({ guests, cast }: GameState, name: string): Guest {
  const guest = guests.find(({ seat }) => seat.ship === cast.get(name));
  if (!guest) throw new RangeError(`This game has no seat ${quote(name)}. Name her in createGame's "seats".`);
  return guest;
}

/** Builds the public `Game` around a state. Its forks do not inherit the recorder. */
export function wrap(state: GameState, player: ScriptPlayer | null, recorder?: Recorder): Game {
  const noticed = new Map<Guest, PlayerEvent[]>();
  let lastEvents: PlayerEvent[] = [];
  const own: GameSeat = {
    picture: () => buildPicture(situationOf(state, state.player), viewNarrative(state)),
    chart: () => buildChart(state.mission),
    events: () => lastEvents,
    order: (request) => give(state, request, false, recorder),
    legalOrders: () => legalOrdersOfPlayer(state),
    [OUTLOOK]: () => outlookOfPlayer(state),
  };
  return {
    step: (ticks = 1) => (lastEvents = step(state, player, ticks, noticed, recorder)),
    order: (request) => own.order(request),
    warning: (request) => warningOf(state, request),
    confirmation: (request) => confirmationOf(state, request),
    time: () => ticksToSeconds(state.world.tick),
    picture: () => own.picture(),
    forecast: () => forecastOf(state),
    chart: () => own.chart(),
    legalOrders: () => own.legalOrders(),
    seat(name) {
      if (name === OWNSHIP) return own;
      const guest = guestNamed(state, name);
      const id = guest.seat.ship.id ?? name;
      return seatOfGuest(
        state,
        guest,
        () => noticed.get(guest) ?? [],
        (request) => recorder?.ordered(request, id),
      );
    },
    fork(options = {}) {
      const { seed } = checkOptions('fork', options, { seed: true });
      const copy = copyUnfrozen(state);
      if (seed !== undefined) copy.world.seed = String(seed);
      return wrap(copy, copyUnfrozen(player));
    },
    isOver: () => state.narrative.end !== null,
    hash: () => hashOf(state),
    result: () => resultOf(state),
    debrief: () => debriefOf(state),
  };
}

/** Throws a TypeError for an unknown option or a mission that was not loaded, and a RangeError for a value that does not suit it. */
export const createGame = (mission: Mission, options: GameOptions = {}): Game =>
  wrap(...prepare(mission, checkOptions('createGame', options, GAME_OPTIONS)));
