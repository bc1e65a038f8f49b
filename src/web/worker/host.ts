/** Runs one game against the wall clock. Pacing decides only when ticks run, never what they do. */
import type { Game } from '../../game/game.js';
import { millisecondsToTicks } from '../../math/units.js';
import type { OrderRequest, Picture, PlayerEvent } from '../../picture/types.js';
import type { Frame, FromWorker, Pace, Tail } from '../protocol.js';

/** After a stall the game falls behind the wall clock, rather than lurching past a decision. */
const LONGEST_STRIDE_MS = 250;
/** The heat forecast costs milliseconds, so it is not made for every frame. */
const FORECAST_EVERY_MS = 500;
/** The scope moves things on between frames, so more would only cost the page time, and a crowded one costs more. */
const frameEveryMs = ({ tracks }: Picture): number => Math.min(250, 90 + tracks.length / 2);
const SKIP_COMPRESSION = 256;
const BEAT_MS = 25;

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
  'jammed',
];
const NOTABLE: readonly PlayerEvent['type'][] = ['line', 'call', 'objective', 'roe', 'engagement-ended'];

export interface Host {
  pausesOnChoices: boolean;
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
  return event.type === 'painted' ? event.paint === 'track' : ALARMING.includes(event.type);
}

/** `events` are those that the player has yet to be shown. */
export function createHost(
  game: Game,
  events: PlayerEvent[],
  tail: () => Tail,
  post: (message: FromWorker) => void,
): Host {
  let pace: Pace = { paused: true, compression: 1, isSkipping: false };
  let [owedTicks, sinceForecastMs, sinceFrameMs] = [0, 0, 0];
  let picture = game.picture();
  let forecast = game.forecast();
  /** Only a pause that a choice brought about is undone by answering it. */
  let isPausedForChoice = false;

  function frame(): Frame {
    picture = game.picture();
    sinceFrameMs = 0;
    return { picture, events: events.splice(0), forecast, pace, tail: tail() };
  }

  const publish = (): void => post({ type: 'frame', frame: frame() });

  function heed(fresh: readonly PlayerEvent[]): void {
    isPausedForChoice = host.pausesOnChoices && fresh.some(({ type }) => type === 'choice');
    const isCalled = fresh.some(
      (event) => demandsAttention(event, picture) || (pace.isSkipping && NOTABLE.includes(event.type)),
    );
    if (isPausedForChoice || (isCalled && pace.compression > 1))
      [pace, owedTicks, sinceFrameMs] = [
        { paused: isPausedForChoice, compression: 1, isSkipping: false },
        1,
        Infinity,
      ];
  }

  function advance(elapsedMs: number): void {
    if (pace.paused || picture.status === 'ended') return;
    owedTicks += millisecondsToTicks(Math.min(elapsedMs, LONGEST_STRIDE_MS)) * pace.compression;
    for (; owedTicks >= 1; owedTicks--) {
      const fresh = game.step();
      events.push(...fresh);
      if (fresh.length > 0) heed(fresh);
    }
    sinceForecastMs += elapsedMs;
    sinceFrameMs += elapsedMs;
    if (sinceForecastMs >= FORECAST_EVERY_MS) [forecast, sinceForecastMs] = [game.forecast(), 0];
    const isNews = game.time() !== picture.time || events.length > 0;
    if (isNews && (sinceFrameMs >= frameEveryMs(picture) || events.at(-1)?.type === 'ended')) publish();
  }

  function order(request: OrderRequest, isConfirmed = false): void {
    const text = isConfirmed ? null : game.warning(request);
    if (text !== null) {
      setPace({ compression: 1 });
      return post({ type: 'warned', warning: { order: request, text } });
    }
    const answer = game.order(request);
    if (!answer.ok) return post({ type: 'refused', reason: answer.reason });
    if (request.intent === 'dialogue:choose' && isPausedForChoice) return setPace({ paused: false });
    publish();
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

  const host = { pausesOnChoices: false, frame, advance, order, setPace };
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
