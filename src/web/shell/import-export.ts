/** Takes games and drafts out of this browser, and brings files in. Nothing that is here is ever replaced. */
import { counted } from '../../math/format.js';
import { addDraft, isDraft, listDrafts } from '../editor/drafts.js';
import type { Source } from '../protocol.js';
import { packBackup, unpackBackup, type Backup } from '../storage/backup.js';
import { newId } from '../storage/ids.js';
import { openRecording, originOfFile } from '../storage/recording-files.js';
import {
  describeStorageFault,
  listGames,
  originalIdOf,
  putGame,
  summaryOf,
  type SavedGame,
} from '../storage/saved-games.js';
import { kindOfFile } from './file-kind.js';
import { noteTail, tailOf } from './game-notes.js';

type Contents = Backup<Parameters<typeof addDraft>[1]>;

export interface Imported {
  readonly text: string;
  readonly isFault: boolean;
}

export async function exportEverything(): Promise<Blob> {
  const games = (await listGames()).map((game) => ({ ...game, tail: tailOf(game.id) }));
  return packBackup({ games, drafts: listDrafts() });
}

const isSameGame = (a: SavedGame, b: SavedGame): boolean =>
  a.provenance === b.provenance &&
  a.bytes.length === b.bytes.length &&
  a.bytes.every((byte, place) => byte === b.bytes[place]);

async function addGames(games: Contents['games']): Promise<number> {
  const here = await listGames();
  const fresh = games.filter((game) => !here.some((other) => isSameGame(game, other)));
  for (const { tail, ...given } of fresh) {
    let game: SavedGame = given;
    while ((await putGame(game, null)) !== 'written')
      game = { ...given, id: newId(), copyOf: originalIdOf(given) };
    if (tail) noteTail(game.id, tail);
  }
  return fresh.length;
}

async function contentsOfRecording(file: File): Promise<Contents> {
  const recording = await openRecording(file);
  const game = {
    id: newId(),
    writer: newId(),
    savedMs: Date.now(),
    ...originOfFile(recording),
    ...summaryOf(recording.log),
    bytes: new Uint8Array(await file.arrayBuffer()),
    tail: null,
  };
  return { games: [game], drafts: [] };
}

async function add({ games, drafts }: Contents): Promise<string> {
  const gameCount = await addGames(games);
  const draftCount = drafts.filter(([id, draft]) => addDraft(id, draft)).length;
  const knownCount = games.length + drafts.length - gameCount - draftCount;
  return [
    `Added ${counted(gameCount, 'game')}${drafts.length > 0 ? ` and ${counted(draftCount, 'draft')}` : ''}.`,
    ...(knownCount > 0 ? [`${knownCount} ${knownCount === 1 ? 'was' : 'were'} here already.`] : []),
  ].join(' ');
}

async function importFile(file: File): Promise<string> {
  const kind = await kindOfFile(file);
  if (kind === 'mission') throw new Error('A mission is opened by itself, or with its theatre file.');
  const contents = await (kind === 'backup' ? unpackBackup(file, isDraft) : contentsOfRecording(file));
  return add(contents).catch((cause: unknown) => {
    throw new Error(`Not all of it was added. ${describeStorageFault(cause)}`, { cause });
  });
}

/** A mission or a lone recording is to be played. Anything else is added to the lists, with a line for each file. */
export async function openPicked(files: readonly File[]): Promise<Source | Imported[]> {
  // A folder, or a file that has gone, cannot be read; importing it says so.
  const kinds = await Promise.all(files.map((file) => kindOfFile(file).catch(() => null)));
  if (kinds.every((kind) => kind === 'mission')) return { files };
  const [recording] = files;
  if (recording && files.length === 1 && kinds[0] === 'recording') return { recording };
  const lines: Imported[] = [];
  for (const file of files)
    lines.push(
      await importFile(file).then(
        (text) => ({ text: `${file.name}: ${text}`, isFault: false }),
        (thrown: unknown) => ({ text: `${file.name}: ${(thrown as Error).message}`, isFault: true }),
      ),
    );
  return lines;
}
