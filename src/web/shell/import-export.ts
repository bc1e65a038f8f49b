/** Takes games, tours and drafts out of this browser, and brings files in. Nothing that is here is ever replaced. */
import { counted, formatList } from '../../math/format.js';
import { HEAD_BYTES, isRecording, namesFormat } from '../../recording/file.js';
import { addDraft, isDraft, listDrafts, type Draft } from '../editor/drafts.js';
import type { Source } from '../protocol.js';
import { BACKUP_FORMAT, packBackup, unpackBackup, type Backup } from '../storage/backup.js';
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
import { addTour, listTours } from '../storage/saved-tours.js';
import { noteTail, tailOf } from './game-notes.js';

export interface Imported {
  readonly text: string;
  readonly isFault: boolean;
}

export async function exportEverything(): Promise<Blob> {
  const games = (await listGames()).map((game) => ({ ...game, tail: tailOf(game.id) }));
  return packBackup({ games, drafts: listDrafts(), tours: await listTours() });
}

const isSameGame = (a: SavedGame, b: SavedGame): boolean =>
  a.provenance === b.provenance &&
  a.bytes.length === b.bytes.length &&
  a.bytes.every((byte, place) => byte === b.bytes[place]);

async function addGames(games: Backup<Draft>['games']): Promise<number> {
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

async function contentsOfRecording(file: File): Promise<Backup<Draft>> {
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

async function add({ games, drafts, tours = [] }: Backup<Draft>): Promise<string> {
  const gameCount = await addGames(games);
  const draftCount = drafts.filter(([id, draft]) => addDraft(id, draft)).length;
  let tourCount = 0;
  for (const tour of tours) if (await addTour(tour)) tourCount++;
  const knownCount = games.length + drafts.length + tours.length - gameCount - draftCount - tourCount;
  const added = [
    counted(gameCount, 'game'),
    ...(tours.length > 0 ? [counted(tourCount, 'tour')] : []),
    ...(drafts.length > 0 ? [counted(draftCount, 'draft')] : []),
  ];
  return [
    `Added ${formatList(added, 'and')}.`,
    ...(knownCount > 0 ? [`${knownCount} ${knownCount === 1 ? 'was' : 'were'} here already.`] : []),
  ].join(' ');
}

/**
 * By its first bytes, since a browser or a messenger may have renamed it. Anything that is not known is taken for a
 * recording, whose reader says what is wrong with it.
 */
async function kindOfFile(file: File): Promise<'backup' | 'mission' | 'recording'> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (isRecording(head)) return 'recording';
  if (namesFormat(head, BACKUP_FORMAT)) return 'backup';
  const isJson = /\.jsonc?$/i.test(file.name) || /^\s*(\{|\/[/*])/.test(new TextDecoder().decode(head));
  return isJson ? 'mission' : 'recording';
}

async function importFile(file: File): Promise<string> {
  const kind = await kindOfFile(file);
  if (kind === 'mission') throw new Error('A mission is opened by itself, or with the files that it names.');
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
