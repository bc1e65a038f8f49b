import { withCarry } from '../content/model/carry.js';
import type { Mission } from '../content/model/mission.js';
import { requireMission } from '../content/read/require-mission.js';
import type { Carry } from '../content/schema/carry.js';
import { DIFFICULTIES, type Difficulty } from '../content/schema/difficulty.js';
import type { Deal } from '../content/schema/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import type { Script } from '../content/schema/script.js';
import { quote, suggest, suggestId } from '../content/suggest.js';
import { diceFor, pickWeighted } from '../math/dice.js';
import { copyUnfrozen } from '../math/plain-data.js';
import { ticksToSeconds } from '../math/units.js';
import { createState } from '../narrative/create-state.js';
import { isWaiting } from '../narrative/dialogue/options.js';
import { trackOfContact, type GameState } from '../narrative/state.js';
import { viewNarrative } from '../narrative/view.js';
import { withCrewCalls } from '../picture/calls.js';
import { buildChart } from '../picture/chart.js';
import { buildPicture } from '../picture/picture.js';
import type { Chart, Confirmation, Forecast, Picture, PlayerEvent } from '../picture/types.js';
import { isSelection } from '../sim/command/orders/order.js';
import { enqueue } from '../sim/command/orders/queue.js';
import { isRefusal, type Answer } from '../sim/command/orders/refusal.js';
import { situationOf } from '../sim/seats.js';
import { forecastOverheat } from '../sim/world/plant/forecast.js';
import type { Happening } from '../sim/world/world.js';
import { confirmationOf, warningOf } from './confirmation.js';
import { debriefOf, type Debrief } from './debrief.js';
import { afterOrders } from './dry-run.js';
import { hashOf, resultOf, type Result } from './result.js';
import { createScriptPlayer, playScript, type ScriptPlayer } from './script.js';
import { actWhileHalted, judgePlayerRequest, tickGame } from './tick.js';

export interface GameOptions {
  /** Any text or number. The default is 1. */
  readonly seed?: string | number | undefined;
  /** The id of one of the mission's deals. By default the seed picks one. */
  readonly deal?: string | undefined;
  /** How much the crew helps, and how long a choice waits. The default is `normal`. */
  readonly difficulty?: Difficulty | undefined;
  /** The `carry` of an earlier game's result, to start from. */
  readonly carry?: Carry | undefined;
  /** From `loadScript`. It gives its orders as the game is stepped. */
  readonly script?: Script | undefined;
}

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
  /** An independent copy. */
  fork(): Game;
  hash(): string;
  result(): Result;
  /** Null until the mission has ended. */
  debrief(): Debrief | null;
}

/** Watches a game from the truth side, between ticks. It must change nothing. */
export interface Recorder {
  /** Called for each allowed order. The request names a track number, never a contact id. */
  ordered(request: OrderRequest): void;
  ticked(news: readonly Happening[] | null): void;
  told(events: readonly PlayerEvent[]): void;
}

/** The keys of a payload that may hold a contact's id. */
const CONTACT_KEYS = ['id', 'attack', 'look'];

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

function deliverEvents(state: GameState, to: PlayerEvent[], recorder?: Recorder): void {
  const time = ticksToSeconds(state.world.tick);
  const from = to.length;
  for (const event of withCrewCalls(
    state.events.splice(0),
    situationOf(state, state.player),
    state.strikeCalls,
  ))
    to.push({ ...event, time });
  recorder?.told(to.slice(from));
}

function step(
  state: GameState,
  player: ScriptPlayer | null,
  ticks: number,
  recorder?: Recorder,
): PlayerEvent[] {
  if (!(ticks >= 0)) throw new RangeError(`step takes a number of ticks, not ${String(ticks)}.`);
  const events: PlayerEvent[] = [];
  const send = (request: OrderRequest): Answer => give(state, request, true, recorder);
  for (let left = ticks; left >= 1 && !state.narrative.end; left--) {
    if (player) playScript(player, state, send);
    if (state.events.length > 0) deliverEvents(state, events, recorder);
    if (isWaiting(state)) break;
    const news = tickGame(state);
    recorder?.ticked(news);
    if (state.events.length > 0) deliverEvents(state, events, recorder);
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

/** Builds the public `Game` around a state. Its forks do not inherit the recorder. */
export function wrap(state: GameState, player: ScriptPlayer | null, recorder?: Recorder): Game {
  return {
    step: (ticks = 1) => step(state, player, ticks, recorder),
    order: (request) => give(state, request, false, recorder),
    warning: (request) => warningOf(state, request),
    confirmation: (request) => confirmationOf(state, request),
    time: () => ticksToSeconds(state.world.tick),
    picture: () => buildPicture(situationOf(state, state.player), viewNarrative(state)),
    forecast: () => forecastOf(state),
    chart: () => buildChart(state.mission),
    fork: () => wrap(copyUnfrozen(state), copyUnfrozen(player)),
    hash: () => hashOf(state),
    result: () => resultOf(state),
    debrief: () => debriefOf(state),
  };
}

function chooseDeal({ deals }: Mission, seed: string, id: string | undefined): Deal | undefined {
  if (id === undefined)
    return deals.length > 0
      ? pickWeighted(deals, ({ weight }) => weight, diceFor(seed, 'deal', '')())
      : undefined;
  const deal = deals.find((other) => other.id === id);
  if (!deal) throw new RangeError(`This mission has no deal ${quote(id)}. ${suggestId(id, deals)}`);
  return deal;
}

export function prepare(
  loaded: Mission,
  { seed = 1, deal, difficulty = 'normal', carry, script }: GameOptions,
): [GameState, ScriptPlayer | null] {
  const mission = carry === undefined ? requireMission(loaded) : withCarry(requireMission(loaded), carry);
  if (!DIFFICULTIES.includes(difficulty))
    throw new RangeError(`There is no difficulty ${quote(difficulty)}. ${suggest(difficulty, DIFFICULTIES)}`);
  return [
    createState(mission, String(seed), chooseDeal(mission, String(seed), deal), difficulty),
    script ? createScriptPlayer(script) : null,
  ];
}

/** Throws a TypeError if it is not given a loaded mission, and a RangeError for an unknown deal or difficulty, or a carry that does not suit. */
export const createGame = (mission: Mission, options: GameOptions = {}): Game =>
  wrap(...prepare(mission, options));
