/** The games that this browser keeps. Every call rejects if storage is blocked, and a write if it is full. */
import { createStore, del, get, promisifyRequest, update, values, type UseStore } from 'idb-keyval';

/** Only a game that was `played` counts toward a best rating. */
export type Provenance = 'played' | 'practice' | 'opened';

/** Kept for good, like a recording: add to it only what an older entry can do without. */
export interface SavedGame {
  readonly id: string;
  /** The tab that last opened it. No other may write over it. */
  readonly writer: string;
  readonly savedMs: number;
  readonly provenance: Provenance;
  readonly mission: { readonly id: string; readonly title: string };
  readonly time: number;
  readonly ending: { readonly title: string; readonly rating: string } | null;
  /** The recording, as its file. */
  readonly bytes: Uint8Array<ArrayBuffer>;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('horizon-command', 'games'));

export const listGames = async (): Promise<SavedGame[]> =>
  (await values<SavedGame>(store())).sort((a, b) => b.savedMs - a.savedMs);

export const readGame = async (id: string): Promise<SavedGame | undefined> => get<SavedGame>(id, store());

export const deleteGame = async (id: string): Promise<void> => del(id, store());

/** Reads a game and makes it this writer's, in one transaction. Undefined if there is none. */
export async function claimGame(id: string, writer: string): Promise<SavedGame | undefined> {
  let found: SavedGame | undefined;
  const claimed = store()('readwrite', async (games) => {
    found = await promisifyRequest<SavedGame | undefined>(games.get(id));
    if (found && !found.ending) games.put({ ...found, writer }, id);
    await promisifyRequest(games.transaction);
  });
  // A full disk must not keep a game from being read.
  await claimed.catch((thrown: unknown) => {
    if (!found) throw thrown;
  });
  return found;
}

/** Returns false, and writes nothing, if another tab has taken that game over. */
export async function putGame(game: SavedGame): Promise<boolean> {
  let isOurs = true;
  await update<SavedGame>(
    game.id,
    (stored) => (stored && !(isOurs = stored.writer === game.writer) ? stored : game),
    store(),
  );
  return isOurs;
}
