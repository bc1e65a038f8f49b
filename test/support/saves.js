// Saved games, in an IndexedDB that lives in memory.
import 'fake-indexeddb/auto';
import { unpackRecording } from '../../src/index.js';
import { deleteGame, listGames } from '../../src/web/storage/saved-games.js';
import { createAutosave } from '../../src/web/worker/autosave.js';
import { resume } from '../../src/web/worker/resume.js';
import { createSaveSlot } from '../../src/web/worker/save-slot.js';
import { contact, start } from './scene.js';

export async function clearGames() {
  for (const { id } of await listGames()) await deleteGame(id);
}

function tabOn(game, from, savedOrders) {
  const told = [];
  const slot = createSaveSlot(from, (message) => told.push(message));
  return { game, told, ...createAutosave(game, slot, savedOrders) };
}

/** A tab with a new game in it. `told` is what its page has been told. */
export const newTab = (fields = { contacts: [contact('a', { speed: 20 })] }) =>
  tabOn(start(fields, { isRecorded: true }), { provenance: 'played', stem: 'scene' });

/** A tab that opens the game that was saved last. */
export async function reopen(tail = null) {
  const [saved] = await listGames();
  const recording = await unpackRecording(saved.bytes);
  const { game, trails } = resume(recording, { saved, tail });
  return { ...tabOn(game, saved, recording.orders.length), trails };
}
