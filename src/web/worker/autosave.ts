/** Keeps one game saved as it is played. A tab that only looks at a saved game writes nothing. */
import { legResultOf } from '../../campaign/leg-result.js';
import type { RecordedGame } from '../../recording/recorder.js';
import type { Tail } from '../protocol.js';
import type { SaveSlot } from './save-slot.js';

export interface Autosave {
  /** Saves are made one after another, and only if there is something new. */
  save(): Promise<void>;
  /** Null if nothing has been played here since the last save. */
  tail(): Tail | null;
}

/** `savedOrders` is how many orders the slot holds. The game has more if a tail has been played on it. */
export function createAutosave(game: RecordedGame, slot: SaveSlot, savedOrders = 0): Autosave {
  // A tail may have played the game to its end, which the menu has to learn of.
  const needsSaving = slot.revision() === null || game.debrief() !== null;
  let kept = needsSaving ? null : { time: game.time(), orders: game.orders().length };
  let from = savedOrders;
  let queue = Promise.resolve();

  const hasMovedOn = (): boolean => game.time() !== kept?.time || game.orders(kept.orders).length > 0;

  async function write(): Promise<void> {
    if (!hasMovedOn()) return;
    const recording = game.recording();
    if (!(await slot.write(recording, slot.origin.occasion && legResultOf(game)))) return;
    from = recording.orders.length;
    kept = { time: recording.log.time, orders: from };
  }

  return {
    save: () => (queue = queue.then(write)),
    tail: () =>
      hasMovedOn()
        ? {
            writer: slot.writer,
            follows: slot.revision(),
            from,
            orders: game.orders(from),
            time: game.time(),
          }
        : null,
  };
}
