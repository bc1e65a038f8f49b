/** Runs one game against the wall clock. Pacing decides only when ticks run, never what they do. */
import type { Game } from '../../game/game.js';
import { millisecondsToTicks } from '../../math/units.js';
import type { OrderRequest, Picture, PlayerEvent } from '../../picture/types.js';
import { createHeldOrder } from './held-order.js';
import type { Frame, FromWorker, Pace, Tail } from '../protocol.js';

/** After a stall the game falls behind the wall clock, rather than lurching past a decision. */
const LONGEST_STRIDE_MS = 250;
/** The heat forecast and the review of a held order cost milliseconds, so they are not made for every frame. */
const FORECAST_EVERY_MS = 500;
/** The scope moves things on between frames, so more would only cost the page time, and a crowded one costs more. */
const frameEveryMs = ({ tracks }: Picture): number => Math.min(250, 90 + tracks.length / 2);
const SKIP_COMPRESSION = 256;
const BEAT_MS = 25;
const SELECTIONS = ['order:select', 'order:deselect'];

const ALARMING: readonly PlayerEvent['type'][] = [
  'choice',
  'fired',
  'damaged',
  'inbound',
  'hostile-act',
  'item-hot',
  'item-stopped',
  'seen-through',
  'story-stopped',
  'disguise-slipped',
  'jammed',
];
const NOTABLE: readonly PlayerEvent['type'][] = ['line', 'call', 'objective', 'roe', 'engagement-ended'];

export interface Host {
  pausesOnChoices: boolean;
  frame(): Frame;
  advance(elapsedMs: number): void;
  /** An order that needs confirming is held, and comes back in each frame as its warning. Any later order drops it. */
  order(request: OrderRequest): void;
  answerWarning(serial: number, goesAhead: boolean): void;
  setPace(change: Partial<Pace>): void;
}

/** Judged on the player's own events, or the drop to 1× would reveal things that the ship has not detected. */
function demandsAttention(event: PlayerEvent, { tracks }: Picture): boolean {
  if (event.type === 'track-near')
    return !tracks.some(({ number, ignored }) => number === event.track && ignored);
  return event.type === 'painted' ? event.paint === 'track' : ALARMING.includes(event.type);
}

/** `events` are those that the player has yet to be shown. */
export function createHost(
  game: Game,
  events: PlayerEvent[],
  tail: () => Tail | null,
  post: (message: FromWorker) => void,
): Host {
  let pace: Pace = { paused: true, compression: 1, isSkipping: false };
  let [owedTicks, sinceForecastMs, sinceFrameMs] = [0, 0, 0];
  let picture = game.picture();
  let forecast = game.forecast();
  /** Only a pause that a choice brought about is undone by answering it. */
  let isPausedForChoice = false;
  let hasNewOrders = false;
  const held = createHeldOrder(game);

  function frame(): Frame {
    picture = game.picture();
    sinceFrameMs = 0;
    return { picture, events: events.splice(0), forecast, pace, warning: held.warning(), tail: tail() };
  }

  const publish = (): void => post({ type: 'frame', frame: frame() });

  function lookAhead(): void {
    [forecast, sinceForecastMs] = [game.forecast(), 0];
    const dropped = held.review();
    if (dropped)
      post({ type: 'refused', reason: `Not done, since things have changed: ${dropped.summary}.` });
  }

  function heed(fresh: readonly PlayerEvent[]): void {
    // The next choice may have an option with the same id.
    const warning = fresh.some(({ type }) => type === 'answer') ? held.warning() : null;
    if (warning?.order.intent === 'dialogue:choose') held.release(warning.serial);
    isPausedForChoice = host.pausesOnChoices && fresh.some(({ type }) => type === 'choice');
    const isCalled = fresh.some(
      (event) => demandsAttention(event, picture) || (pace.isSkipping && NOTABLE.includes(event.type)),
    );
    if (isPausedForChoice || (isCalled && pace.compression > 1)) {
      pace = { paused: isPausedForChoice, compression: 1, isSkipping: false };
      [owedTicks, sinceFrameMs] = [1, Infinity];
    }
  }

  function advance(elapsedMs: number): void {
    if (hasNewOrders) {
      hasNewOrders = false;
      lookAhead();
      publish();
    }
    if (pace.paused || picture.status === 'ended') return;
    owedTicks += millisecondsToTicks(Math.min(elapsedMs, LONGEST_STRIDE_MS)) * pace.compression;
    for (; owedTicks >= 1; owedTicks--) {
      const fresh = game.step();
      events.push(...fresh);
      if (fresh.length > 0) heed(fresh);
    }
    sinceForecastMs += elapsedMs;
    sinceFrameMs += elapsedMs;
    if (sinceForecastMs >= FORECAST_EVERY_MS) lookAhead();
    const isNews = game.time() !== picture.time || events.length > 0;
    if (isNews && (sinceFrameMs >= frameEveryMs(picture) || events.at(-1)?.type === 'ended')) publish();
  }

  function giveOrder(request: OrderRequest): void {
    const answer = game.order(request);
    if (!answer.ok) post({ type: 'refused', reason: answer.reason });
    if (answer.ok && request.intent === 'dialogue:choose' && isPausedForChoice) setPace({ paused: false });
    // A selection is shown at once. Other orders wait for the next beat, so that a dragged slider costs one forecast.
    if (SELECTIONS.includes(request.intent)) publish();
    else hasNewOrders = true;
  }

  function order(request: OrderRequest): void {
    if (held.hold(request)) return setPace({ compression: 1 });
    // The player has moved on, and Enter must not act on a ship that the console no longer shows.
    const open = held.warning();
    if (open && held.release(open.serial)) post({ type: 'refused', reason: `Not done: ${open.summary}.` });
    giveOrder(request);
  }

  function answerWarning(serial: number, goesAhead: boolean): void {
    const request = held.release(serial);
    if (request && goesAhead) giveOrder(request);
    else publish();
  }

  function setPace({ paused = pace.paused, compression, isSkipping = false }: Partial<Pace>): void {
    isPausedForChoice &&= paused && pace.paused;
    pace = {
      paused,
      isSkipping,
      compression: isSkipping ? SKIP_COMPRESSION : (compression ?? (pace.isSkipping ? 1 : pace.compression)),
    };
    publish();
  }

  const host = { pausesOnChoices: false, frame, advance, order, answerWarning, setPace };
  return host;
}

/** Calls back for as long as the worker lives. */
export function beat(onBeat: (elapsedMs: number) => void): void {
  let lastMs = performance.now();
  setInterval(() => {
    const nowMs = performance.now();
    onBeat(nowMs - lastMs);
    lastMs = nowMs;
  }, BEAT_MS);
}
