import { checkOptions } from '../content/check-options.js';
import type { Mission } from '../content/model/mission.js';
import { sourceOf } from '../content/read/source.js';
import type { OrderRequest } from '../content/schema/order.js';
import { wrap, type Game } from '../game/game.js';
import { GAME_OPTIONS, prepare, type GameOptions } from '../game/prepare.js';
import type { ScriptPlayer } from '../game/script.js';
import type { GameState } from '../narrative/state.js';
import { updateFixes } from '../sim/sensing/tracks/fixes.js';
import { CHECKPOINT_TICKS, checkpointOf } from './checkpoint.js';
import { createChronicle } from './chronicle.js';
import { FORMAT, VERSION, type RecordedOrder, type Recording } from './format.js';

export interface RecordedGame extends Game {
  /** A recording of the game so far. It includes the truth, which the player has not seen. */
  recording(): Recording;
  /** The orders that the gate accepted, starting at the index `from`. */
  orders(from?: number): RecordedOrder[];
  /** The digest that a checkpoint would hold now. */
  checkpoint(): string;
}

export interface RecordingOptions extends GameOptions {
  readonly isPractice?: boolean;
}

/** Like `createGame`, with the same hashes, but the game is recorded. Its forks are not. */
export const recordGame = (mission: Mission, options: RecordingOptions = {}): RecordedGame =>
  record(
    ...prepare(mission, checkOptions('recordGame', options, { ...GAME_OPTIONS, isPractice: true })),
    options,
  );

export function record(
  state: GameState,
  player: ScriptPlayer | null,
  options: { readonly isPractice?: boolean; readonly onOrder?: (request: OrderRequest) => void },
): RecordedGame {
  const { world, mission } = state;
  const chronicle = createChronicle(state);
  const orders: RecordedOrder[] = [];
  const checkpoints: Recording['checkpoints'] = [];
  const game = wrap(state, player, {
    // Through JSON, so that the caller's object is not kept, and what is kept is what a file can hold.
    ordered(request, seat) {
      orders.push(JSON.parse(JSON.stringify({ tick: world.tick, seat, ...request })) as RecordedOrder);
      options.onOrder?.(request);
    },
    told: (events) => chronicle.told(events),
    ticked(news) {
      updateFixes(state.player.observer, world);
      chronicle.ticked(news);
      if (world.tick % CHECKPOINT_TICKS === 0) checkpoints.push([world.tick, checkpointOf(state)]);
    },
  });
  function checkpoint(): string {
    const [tick, digest] = checkpoints.at(-1) ?? [-1, ''];
    return tick === world.tick && orders.at(-1)?.tick !== tick ? digest : checkpointOf(state);
  }
  const recording = (): Recording =>
    structuredClone({
      format: FORMAT,
      version: VERSION,
      ...sourceOf(mission),
      seed: world.seed,
      deal: state.deal?.id ?? null,
      ...(state.difficulty !== 'normal' && { difficulty: state.difficulty }),
      ...(state.guests.length > 0 && { seats: state.guests.map(({ seat }) => seat.ship.id ?? '') }),
      isPractice: options.isPractice ?? false,
      orders,
      checkpoints: [...checkpoints, [world.tick, checkpoint()]],
      log: chronicle.log(),
    });
  return {
    ...game,
    recording,
    orders: (from = 0) => orders.slice(from),
    checkpoint,
  };
}
