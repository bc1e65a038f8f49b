/** The games that this browser keeps. Every call rejects if storage is blocked, and a write if it is full. */
import { createStore, del, get, promisifyRequest, values, type UseStore } from 'idb-keyval';
import type { LegResult } from '../../campaign/leg-result.js';
import type { Log } from '../../recording/format.js';
import type { Origin } from './origin.js';

/** Kept for good, like a recording: add to it only what an older entry can do without. */
export interface SavedGame extends Origin {
  readonly id: string;
  /** Stands for the tab that last wrote it. */
  readonly writer: string;
  readonly savedMs: number;
  /** The game that this one split from, when two tabs or two browsers both played on. */
  readonly copyOf?: string | undefined;
  readonly mission: { readonly id: string; readonly title: string };
  readonly time: number;
  readonly ending: { readonly title: string; readonly rating: string } | null;
  /** Kept once a game that has an occasion has ended, since later rules may not play its orders to the same end. */
  readonly result?: LegResult | undefined;
  /** The recording, as its file. */
  readonly bytes: Uint8Array<ArrayBuffer>;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore('horizon-command', 'games'));

/** What the menu shows of a game, so that it need not unpack the recording. */
export const summaryOf = ({
  mission,
  time,
  ending,
}: Log): Pick<SavedGame, 'mission' | 'time' | 'ending'> => ({
  mission: { id: mission.id, title: mission.title },
  time,
  ending: ending && { title: ending.title, rating: ending.rating },
});

/** Tells one save of a game from the next. */
export const revisionOf = ({ writer, savedMs }: SavedGame): string => `${writer} ${savedMs}`;

/** The same for a game and all its copies. */
export const originalIdOf = ({ id, copyOf }: Pick<SavedGame, 'id' | 'copyOf'>): string => copyOf ?? id;

/** Newest first. */
export const listGames = async (): Promise<SavedGame[]> =>
  (await values<SavedGame>(store())).sort((a, b) => b.savedMs - a.savedMs);

export const readGame = async (id: string): Promise<SavedGame | undefined> => get<SavedGame>(id, store());

export const deleteGame = async (id: string): Promise<void> => del(id, store());

/** Writes only over the revision that the caller last saw, or with null only where there is no game. */
export const putGame = async (
  game: SavedGame,
  expected: string | null,
): Promise<'written' | 'changed' | 'deleted'> =>
  store()('readwrite', async (games) => {
    const stored = await promisifyRequest<SavedGame | undefined>(games.get(game.id));
    if ((stored ? revisionOf(stored) : null) !== expected) return stored ? 'changed' : 'deleted';
    games.put(game, game.id);
    await promisifyRequest(games.transaction);
    return 'written';
  });

/** Why a call here, or a write to local storage, failed. */
export const describeStorageFault = (thrown: unknown): string =>
  thrown instanceof DOMException && thrown.name === 'QuotaExceededError'
    ? 'This browser’s storage is full.'
    : 'This browser is blocking storage.';
