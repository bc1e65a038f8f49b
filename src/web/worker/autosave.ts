/** Keeps one game saved as it is played. */
import { packRecording, RecordingError } from '../../recording/file.js';
import type { Recording } from '../../recording/format.js';
import type { RecordedGame } from '../../recording/recorder.js';
import type { FromWorker, Tail } from '../protocol.js';
import { newId } from '../storage/ids.js';
import { putGame, type Provenance } from '../storage/saved-games.js';

export interface SaveSlot {
  id: string;
  readonly writer: string;
  readonly provenance: Provenance;
}

function describeFault(thrown: unknown): string {
  if (thrown instanceof RecordingError) return thrown.message;
  return thrown instanceof DOMException && thrown.name === 'QuotaExceededError'
    ? 'This browser’s storage is full.'
    : 'This browser is blocking storage.';
}

/** If another tab has the game, this one's becomes a game of its own. It tells the page how it went, and never throws. */
export async function shelve(
  recording: Recording,
  slot: SaveSlot,
  post: (message: FromWorker) => void,
): Promise<boolean> {
  const { mission, time, ending } = recording.log;
  try {
    const saved = {
      savedMs: Date.now(),
      mission: { id: mission.id, title: mission.title },
      time,
      ending: ending && { title: ending.title, rating: ending.rating },
      bytes: await packRecording(recording),
    };
    while (!(await putGame({ ...saved, ...slot }))) slot.id = newId();
    post({ type: 'saved', id: slot.id });
    return true;
  } catch (thrown) {
    post({ type: 'unsaved', reason: describeFault(thrown) });
    return false;
  }
}

export interface Keeper {
  /** Saves are made one after another, and only if there is something new. */
  save(): Promise<void>;
  tail(): Tail;
}

export function createKeeper(
  game: RecordedGame,
  slot: SaveSlot,
  post: (message: FromWorker) => void,
): Keeper {
  let saved = { time: 0, orders: 0 };
  let queue = Promise.resolve();

  async function write(): Promise<void> {
    if (game.time() === saved.time && game.orders(saved.orders).length === 0) return;
    const recording = game.recording();
    if (await shelve(recording, slot, post))
      saved = { time: recording.log.time, orders: recording.orders.length };
  }

  return {
    save: () => (queue = queue.then(write)),
    tail: () => ({
      writer: slot.writer,
      from: saved.orders,
      orders: game.orders(saved.orders),
      time: game.time(),
    }),
  };
}
