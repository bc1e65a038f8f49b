/** Runs one game against the wall clock. Pacing decides only when ticks run, never what they do. */
import type { Game } from '../../game/game.js';
import { millisecondsToTicks } from '../../math/units.js';
import type { OrderRequest, Picture, PlayerEvent } from '../../picture/types.js';
import type { Frame, FromWorker, Pace, Tail } from '../protocol.js';

/** After a stall the game falls behind the wall clock, rather than lurching past a decision. */
const LONGEST_STRIDE_MS = 250;

/** The heat forecast costs milliseconds, so it is not made for every frame. */
const FORECAST_EVERY_MS = 500;

export interface Host {
  frame(): Frame;
  advance(elapsedMs: number): void;
  /** Unless it is confirmed, an order that would break the ship's story comes back as a warning. */
  order(request: OrderRequest, isConfirmed?: boolean): void;
  setPace(change: Partial<Pace>): void;
}

/** Judged on the player's own events, or the drop to 1× would be a detector. */
function demandsAttention(event: PlayerEvent, { tracks }: Picture): boolean {
  if (event.type === 'track-near')
    return !tracks.some(({ number, ignored }) => number === event.track && ignored);
  if (event.type === 'painted') return event.paint === 'track';
  return [
    'choice',
    'fired',
    'damaged',
    'inbound',
    'item-hot',
    'item-stopped',
    'seen-through',
    'story-stopped',
    'jammed',
  ].includes(event.type);
}

/** `events` are those that the player has yet to be shown. */
export function createHost(
  game: Game,
  events: PlayerEvent[],
  tail: () => Tail,
  post: (message: FromWorker) => void,
): Host {
  let pace: Pace = { paused: true, compression: 1 };
  let owedTicks = 0;
  let picture = game.picture();
  let forecast = game.forecast();
  let sinceForecastMs = 0;

  function frame(): Frame {
    picture = game.picture();
    return { picture, events: events.splice(0), forecast, pace, tail: tail() };
  }

  function publish(): void {
    post({ type: 'frame', frame: frame() });
  }

  function advance(elapsedMs: number): void {
    if (pace.paused || picture.status === 'ended') return;
    owedTicks += millisecondsToTicks(Math.min(elapsedMs, LONGEST_STRIDE_MS)) * pace.compression;
    for (; owedTicks >= 1; owedTicks--) {
      const fresh = game.step();
      events.push(...fresh);
      if (pace.compression > 1 && fresh.some((event) => demandsAttention(event, picture)))
        [pace, owedTicks] = [{ ...pace, compression: 1 }, 1];
    }
    sinceForecastMs += elapsedMs;
    if (sinceForecastMs >= FORECAST_EVERY_MS) [forecast, sinceForecastMs] = [game.forecast(), 0];
    if (game.time() === picture.time && events.length === 0) return;
    publish();
  }

  function order(request: OrderRequest, isConfirmed = false): void {
    const text = isConfirmed ? null : game.warning(request);
    if (text !== null) {
      setPace({ compression: 1 });
      return post({ type: 'warned', warning: { order: request, text } });
    }
    const answer = game.order(request);
    if (!answer.ok) return post({ type: 'refused', reason: answer.reason });

    if (request.intent === 'dialogue:choose') pace = { ...pace, paused: false };
    publish();
  }

  function setPace(change: Partial<Pace>): void {
    pace = { ...pace, ...change };
    publish();
  }

  return { frame, advance, order, setPace };
}
