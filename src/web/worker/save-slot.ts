/** One game's place in storage. It never writes over another tab's play, and never brings back a deleted game. */
import type { LegResult } from '../../campaign/leg-result.js';
import { packRecording, RecordingError } from '../../recording/file.js';
import type { Recording } from '../../recording/format.js';
import type { FromWorker } from '../protocol.js';
import { newId } from '../storage/ids.js';
import type { Origin } from '../storage/origin.js';
import {
  describeStorageFault,
  originalIdOf,
  putGame,
  revisionOf,
  summaryOf,
  type SavedGame,
} from '../storage/saved-games.js';

const DELETED = 'It has been deleted from this browser’s games.';

export interface SaveSlot {
  readonly origin: Origin;
  readonly writer: string;
  /** Of the save that this tab last read or wrote. Null until there is one. */
  revision(): string | null;
  /** Tells the page how it went, and never rejects. Call it again only once it has answered. */
  write(recording: Recording, result?: LegResult): Promise<boolean>;
}

/** Give it a saved game to go on with that game, or only an origin for a new one. */
export function createSaveSlot(from: Origin | SavedGame, post: (message: FromWorker) => void): SaveSlot {
  const { provenance, stem, occasion } = from;
  const origin = { provenance, stem, ...(occasion && { occasion }) };
  const writer = newId();
  let last = 'id' in from ? from : undefined;
  const revision = (): string | null => (last ? revisionOf(last) : null);

  async function store(recording: Recording, result?: LegResult): Promise<FromWorker> {
    let game: SavedGame = {
      id: last?.id ?? newId(),
      copyOf: last?.copyOf,
      writer,
      savedMs: Date.now(),
      ...origin,
      ...summaryOf(recording.log),
      ...(result && { result }),
      bytes: await packRecording(recording),
    };
    const put = await putGame(game, revision());
    if (put === 'deleted') return { type: 'unsaved', reason: DELETED };
    if (put === 'changed') {
      game = { ...game, id: newId(), copyOf: originalIdOf(game) };
      await putGame(game, null);
    }
    last = game;
    return { type: 'saved', id: game.id, isCopy: put === 'changed' };
  }

  async function write(recording: Recording, result?: LegResult): Promise<boolean> {
    const message = await store(recording, result).catch((thrown: unknown): FromWorker => ({
      type: 'unsaved',
      reason: thrown instanceof RecordingError ? thrown.message : describeStorageFault(thrown),
    }));
    post(message);
    return message.type === 'saved';
  }

  return { origin, writer, revision, write };
}
