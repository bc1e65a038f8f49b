import type { Mission } from '../content/mission.js';
import { requireMission } from '../content/require-mission.js';
import type { Deal } from '../content/schema/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import type { Script } from '../content/schema/script.js';
import { quote, suggest } from '../content/suggest.js';
import { diceFor, pickWeighted } from '../math/dice.js';
import { copyUnfrozen } from '../math/plain-data.js';
import { ticksToSeconds } from '../math/units.js';
import { isSelection } from '../orders/order.js';
import type { Answer } from '../orders/refusal.js';
import { withCrewCalls } from '../picture/calls.js';
import { buildChart } from '../picture/chart.js';
import { buildPicture } from '../picture/picture.js';
import type { Chart, Confirmation, Forecast, Picture, PlayerEvent } from '../picture/types.js';

import { isWaiting, situationOf, submit } from '../story/orders.js';
import { setStage } from '../story/set-stage.js';
import { announce, trackOfContact, type Stage } from '../story/stage.js';
import { viewStory } from '../story/view.js';
import { forecastOverheat } from '../world/forecast.js';
import type { Happening } from '../world/world.js';
import { confirmationOf, warningOf } from './confirmation.js';
import { afterOrders } from './dry-run.js';
import { debriefOf, type Debrief } from './debrief.js';
import { hashOf, resultOf, type Result } from './result.js';
import { createScriptPlayer, playScript, type ScriptPlayer } from './script.js';
import { drainOrders, tick } from './tick.js';

export interface GameOptions {
  /** Any text or number. The default is 1. */
  readonly seed?: string | number | undefined;
  /** The id of one of the mission's deals. By default the seed picks one. */
  readonly deal?: string | undefined;
  /** From `loadScript`. It gives its orders as the game is stepped. */
  readonly script?: Script | undefined;
}

export interface Game {
  /** Runs that many ticks of 0.1 s, but halts at the end or at a choice with no timeout. */
  step(ticks?: number): PlayerEvent[];
  /** An order that is allowed takes effect on the next tick, or at once while the game is halted at a choice. */
  order(request: OrderRequest): Answer;
  /** Why that order would break the ship's own story, or null. It changes nothing. */
  warning(request: OrderRequest): string | null;
  /** What to ask before that order goes out: whether to break the disguise, or to turn on a track that reads neutral or friendly. */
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
export interface Witness {
  /** The order was allowed. It names a track, and never a contact. */
  ordered(request: OrderRequest): void;
  ticked(news: readonly Happening[] | null): void;
  told(events: readonly PlayerEvent[]): void;
}

export function withTrackNumber(stage: Stage, { intent, payload }: OrderRequest): OrderRequest {
  const { id, ...rest } = (payload ?? {}) as Record<string, unknown>;
  return {
    intent,
    payload: typeof id === 'string' ? { track: trackOfContact(stage, id)?.number, ...rest } : (payload ?? {}),
  };
}

function give(stage: Stage, request: OrderRequest, mayNameContacts: boolean, witness?: Witness): Answer {
  const wasHalted = isWaiting(stage);
  const answer = submit(stage, request, mayNameContacts);
  if (!answer.ok) return answer;
  witness?.ordered(withTrackNumber(stage, request));
  // No next tick is coming, and an option may need a selection or a declaration before it opens.
  if (wasHalted || isWaiting(stage)) drainOrders(stage);
  return answer;
}

function handOver(stage: Stage, to: PlayerEvent[], witness?: Witness): void {
  announce(stage);
  const time = ticksToSeconds(stage.world.tick);
  const from = to.length;
  for (const event of withCrewCalls(stage.events.splice(0), situationOf(stage), stage.strikeCalls))
    to.push({ ...event, time });
  witness?.told(to.slice(from));
}

const hasEvents = ({ events, observer }: Stage): boolean =>
  events.length > 0 || observer.sightings.length > 0;

function step(stage: Stage, player: ScriptPlayer | null, ticks: number, witness?: Witness): PlayerEvent[] {
  if (!(ticks >= 0)) throw new RangeError(`step takes a number of ticks, not ${String(ticks)}.`);
  const events: PlayerEvent[] = [];
  const send = (request: OrderRequest): Answer => give(stage, request, true, witness);
  for (let left = ticks; left >= 1 && !stage.story.end; left--) {
    if (player) playScript(player, stage, send);
    if (hasEvents(stage)) handOver(stage, events, witness);
    if (isWaiting(stage)) break;
    const news = tick(stage);
    witness?.ticked(news);
    if (hasEvents(stage)) handOver(stage, events, witness);
  }
  return events;
}

function forecastOf(stage: Stage): Forecast | null {
  if (!stage.ship.plant) return null;
  const { world, ship } = stage.command.pending.every(({ order }) => isSelection(order))
    ? stage
    : afterOrders(stage);
  const found = forecastOverheat(world, ship);
  if (!found) return null;
  const { item, seconds, storySeconds } = found;
  const now = ticksToSeconds(world.tick);
  return {
    item: item.fitting.gear.name,
    time: now + seconds,
    storyEnds: storySeconds === null ? null : now + storySeconds,
  };
}

/** A fork has no witness. */
export function wrap(stage: Stage, player: ScriptPlayer | null, witness?: Witness): Game {
  return {
    step: (ticks = 1) => step(stage, player, ticks, witness),
    order: (request) => give(stage, request, false, witness),
    warning: (request) => warningOf(stage, request),
    confirmation: (request) => confirmationOf(stage, request),
    time: () => ticksToSeconds(stage.world.tick),
    picture: () => buildPicture(situationOf(stage), viewStory(stage)),
    forecast: () => forecastOf(stage),
    chart: () => buildChart(stage.mission),
    fork: () => wrap(copyUnfrozen(stage), copyUnfrozen(player)),
    hash: () => hashOf(stage),
    result: () => resultOf(stage),
    debrief: () => debriefOf(stage),
  };
}

function chooseDeal({ deals }: Mission, seed: string, id: string | undefined): Deal | undefined {
  if (id === undefined)
    return deals.length > 0
      ? pickWeighted(deals, ({ weight }) => weight, diceFor(seed, 'deal', '')())
      : undefined;
  const deal = deals.find((other) => other.id === id);
  if (!deal)
    throw new RangeError(
      `This mission has no deal ${quote(id)}. ${suggest(
        id,
        deals.map((other) => other.id),
      )}`,
    );
  return deal;
}

export const prepare = (
  mission: Mission,
  { seed = 1, deal, script }: GameOptions,
): [Stage, ScriptPlayer | null] => [
  setStage(requireMission(mission), String(seed), chooseDeal(mission, String(seed), deal)),
  script ? createScriptPlayer(script) : null,
];

/** Throws a TypeError if it is not given a loaded mission, and a RangeError if the mission has no such deal. */
export const createGame = (mission: Mission, options: GameOptions = {}): Game =>
  wrap(...prepare(mission, options));
