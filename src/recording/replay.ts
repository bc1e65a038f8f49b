/** Plays a recording's orders again under today's rules, and says where they first go differently. */
import { checkOptions } from '../content/check-options.js';
import { LINTS } from '../content/lints/index.js';
import { loadSource } from '../content/read/source.js';
import { OWNSHIP } from '../content/schema/common.js';
import { countBy } from '../math/scalar.js';
import { secondsToTicks, ticksToSeconds } from '../math/units.js';
import type { PlayerEvent } from '../picture/types.js';
import { RecordingError } from './file.js';
import type { RecordedOrder, Recording } from './format.js';
import { recordGame, type RecordedGame } from './recorder.js';

export interface Difference {
  /** The time of the first checkpoint that differs, and that of the last one before it. */
  readonly time: number;
  readonly agreedUntil: number;
}

export interface Replay {
  /** The replayed game, which can be played on from where the replay stopped. */
  readonly game: RecordedGame;
  readonly events: PlayerEvent[];
  readonly difference: Difference | null;
}

export interface ReplayOptions {
  /** Stops at this time, before any order that was given then. */
  readonly until?: number | undefined;
  readonly isPractice?: boolean | undefined;
  /** Called at each checkpoint, and where the replay stops. It must not change the game. */
  readonly onProgress?: (game: RecordedGame) => void;
}

function start(recording: Recording, isPractice: boolean): RecordedGame {
  const { mission, diagnostics } = loadSource(recording, LINTS);
  if (!mission)
    throw new RecordingError(`The mission in this recording does not load: ${diagnostics[0]?.message}`);
  const { seed, deal, difficulty, seats, orders } = recording;
  if (orders.some(({ seat }) => seat !== undefined && !seats?.includes(seat)))
    throw new RecordingError('This recording is damaged: it has an order from a seat that nobody took.');
  try {
    return recordGame(mission, { seed, deal: deal ?? undefined, difficulty, seats, isPractice });
  } catch (cause) {
    throw cause instanceof RangeError
      ? new RecordingError(`This recording is damaged. ${cause.message}`, { cause })
      : cause;
  }
}

/** Gives each order at its tick, and runs on to `tick`. An order that is now refused is passed over. */
export function playOn(
  { game, events }: Omit<Replay, 'difference'>,
  orders: readonly RecordedOrder[],
  tick: number,
): void {
  function runTo(next: number): void {
    for (const event of game.step(Math.max(0, next - secondsToTicks(game.time())))) events.push(event);
  }
  for (const order of orders) {
    runTo(order.tick);
    game.seat(order.seat ?? OWNSHIP).order(order);
  }
  runTo(tick);
}

/** Throws a RecordingError if the mission inside cannot be played. */
export function replay(recording: Recording, options: ReplayOptions = {}): Replay {
  const {
    until,
    isPractice = recording.isPractice,
    onProgress,
  } = checkOptions('replay', options, { until: true, isPractice: true, onProgress: true });
  const { orders, checkpoints } = recording;
  const game = start(recording, isPractice);
  const events: PlayerEvent[] = [];
  const untilTick = until === undefined ? Infinity : secondsToTicks(until);
  let [given, agreedUntil] = [0, 0];
  let difference: Difference | null = null;

  for (const [place, [checkedTick, digest]] of checkpoints.entries()) {
    const tick = Math.min(checkedTick, untilTick);
    const isLast = place === checkpoints.length - 1;
    const due =
      isLast && until === undefined ? orders.length : countBy(orders, tick - 1, (order) => order.tick);
    playOn({ game, events }, orders.slice(given, due), tick);
    given = due;
    onProgress?.(game);
    if (checkedTick > untilTick || (isLast && until !== undefined)) break;
    const time = ticksToSeconds(tick);
    if (game.time() !== time || game.checkpoint() !== digest) difference ??= { time, agreedUntil };
    agreedUntil = time;
  }
  return { game, events, difference };
}
