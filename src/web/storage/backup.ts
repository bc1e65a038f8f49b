/** All of a browser's games, tours and drafts as one JSON file. Users keep these, so every later release must read version 1. */
import * as z from 'zod';
import { PROVENANCES } from './origin.js';
import type { SavedGame } from './saved-games.js';
import type { SavedTour } from './saved-tours.js';
import { checkTour, legResult } from './tour-format.js';

export const BACKUP_FORMAT = 'horizon-command-backup';
const VERSION = 1;
/** Browsers cannot hold a much longer text. */
const MOST_MB = 500;
const CUT_SHORT = 'This backup is cut short or damaged. Get another copy of it.';
const TOO_LARGE = `A backup can be ${MOST_MB} MB at most, and this is larger.`;

export interface Backup<Draft> {
  /** `tail` is what was played after the game's last save, or null. */
  readonly games: readonly (SavedGame & { readonly tail: unknown })[];
  readonly drafts: readonly (readonly [id: string, Draft])[];
  /** A backup from before there were patrols has none. */
  readonly tours?: readonly SavedTour[] | undefined;
}

const text = z.string();
const occasion = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('quick'), theatre: text, difficulty: z.int() }),
  z.object({ kind: z.literal('daily'), date: z.iso.date() }),
  z.object({ kind: z.literal('leg'), key: text }),
]);
const game = z.object({
  id: text.min(1),
  writer: text,
  savedMs: z.number(),
  provenance: z.enum(PROVENANCES),
  stem: text.optional(),
  occasion: occasion.optional(),
  result: legResult.optional(),
  copyOf: text.optional(),
  mission: z.object({ id: text, title: text }),
  time: z.number().min(0),
  ending: z.object({ title: text, rating: text }).nullable(),
  tail: z.unknown(),
  bytes: z.base64().transform((base64) => z.util.base64ToUint8Array(base64)),
});

function checkSize({ size }: Blob): void {
  if (size > MOST_MB * 1024 * 1024) throw new Error(TOO_LARGE);
}

/** Throws rather than write what could not be read. */
export function packBackup({ games, drafts, tours }: Backup<unknown>): Blob {
  const json = JSON.stringify({
    format: BACKUP_FORMAT,
    version: VERSION,
    games: games.map((each) => ({ ...each, bytes: z.util.uint8ArrayToBase64(each.bytes) })),
    drafts,
    tours,
  });
  const file = new Blob([json], { type: 'application/json' });
  checkSize(file);
  return file;
}

/** Throws an Error that names the cause. The recordings in it are checked when they are opened, like any save. */
export async function unpackBackup<Draft>(
  file: Blob,
  isDraft: (value: unknown) => value is Draft,
): Promise<Backup<Draft>> {
  checkSize(file);
  const value: unknown = await new Response(file).json().catch((cause: unknown) => {
    throw new Error(CUT_SHORT, { cause });
  });
  const version = z.object({ version: z.int() }).safeParse(value).data?.version ?? 0;
  if (version > VERSION)
    throw new Error(
      `This backup is of version ${version}, and this release reads up to version ${VERSION}. Open it with a newer one.`,
    );
  const { data, error } = z
    .object({
      format: z.literal(BACKUP_FORMAT),
      version: z.literal(VERSION),
      games: z.array(game),
      drafts: z.array(z.tuple([text.min(1), z.custom<Draft>(isDraft)])),
      tours: z.array(z.unknown()).optional(),
    })
    .safeParse(value);
  if (!data) throw new Error(`This backup is damaged, at ${error.issues[0]?.path.join('.')}.`);
  return { ...data, tours: data.tours?.map(checkTour) };
}
