/** A bot is a program in one ship's seat. It is given that seat and nothing else of the game. */
import { checkOptions } from '../content/check-options.js';
import { quote } from '../content/suggest.js';
import type { Game } from '../game/game.js';
import { answerHaltedChoice } from '../game/halted-choice.js';
import type { GameSeat } from '../game/seat.js';
import { diceFor } from '../math/dice.js';
import { formatClock } from '../math/format.js';
import { secondsToTicks, TICKS_PER_SECOND } from '../math/units.js';
import type { PlayerEvent } from '../picture/types.js';

export interface BotTools {
  /** A number from 0 up to 1. Unlike `Math.random`, it gives the same numbers whenever this game is played. */
  readonly random: () => number;
}

/** Called after each mission second, and when a choice stops the clock. `time` is the mission time in seconds. */
export type Turn = (time: number) => void;

/** Called once at the start of each game, so that what it remembers belongs to that game. */
export type Bot = (seat: GameSeat, tools: BotTools) => Turn;

/** A fault in a bot's own code. Its `cause` is what the bot threw. */
export class BotError extends Error {
  override readonly name = 'BotError';
}

const isPromise = (value: unknown): value is Promise<unknown> => value instanceof Promise;

/** Takes the seat, and returns the bot's turn. Either may throw a BotError, which says how to play that game again. */
function seatBot(game: Game, seatName: string, bot: Bot): () => void {
  const { seed, deal } = game.result();
  function guarded<Value>(work: () => Value): Value {
    try {
      const value = work();
      if (!isPromise(value)) return value;
      value.catch(() => undefined);
      throw new TypeError('A bot cannot be async, since the game does not wait for it.');
    } catch (cause) {
      const where = `at ${formatClock(game.time())}, on seed ${seed}${deal === null ? '' : ` and deal ${deal}`}`;
      const what = cause instanceof Error ? cause.message : String(cause);
      throw new BotError(`The bot in the seat ${quote(seatName)} failed ${where}: ${what}`, { cause });
    }
  }
  const seat = game.seat(seatName);
  const turn = guarded(() => {
    const made: unknown = bot(seat, { random: diceFor(seed, 'bot', seatName) });
    if (typeof made !== 'function' && !isPromise(made))
      throw new TypeError('A bot must return its turn, which is a function.');
    return made as Turn;
  });
  return () => guarded(() => turn(game.time()));
}

export interface PlayBotsOptions {
  /** Stops at this mission time, in seconds. By default it plays to the end. */
  readonly until?: number | undefined;
  /** Is given the player's events after each second. */
  readonly onEvents?: ((events: readonly PlayerEvent[]) => void) | undefined;
}

/**
 * Plays a game with a bot in each of the named seats. A choice that stops the clock, and that the bot leaves
 * unanswered, gets its first open option.
 */
export function playBots<Played extends Game>(
  game: Played,
  bots: Readonly<Record<string, Bot>>,
  options: PlayBotsOptions = {},
): Played {
  const { until = Infinity, onEvents } = checkOptions('playBots', options, { until: true, onEvents: true });
  const turns = Object.entries(bots).map(([name, bot]) => seatBot(game, name, bot));
  while (!game.isOver() && secondsToTicks(game.time()) < secondsToTicks(until)) {
    const tick = secondsToTicks(game.time());
    const ticks = Math.min(TICKS_PER_SECOND - (tick % TICKS_PER_SECOND), secondsToTicks(until) - tick);
    const events = game.step(ticks);
    onEvents?.(events);
    if (game.isOver()) break;
    const asked = secondsToTicks(game.time()) < tick + ticks ? game.result().nodes.length : null;
    for (const turn of turns) turn();
    if (asked !== null && game.result().nodes.length === asked) answerHaltedChoice(game);
  }
  return game;
}
