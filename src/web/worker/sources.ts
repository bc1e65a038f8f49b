/** Where a game can come from: a mission, a save, or a file. Each throws an Error whose message is for the player. */
import * as z from 'zod';
import { loadMission } from '../../content/shipped.js';
import { secondsToTicks } from '../../math/units.js';
import { MOST_PACKED_BYTES, RECORDING_TOO_LARGE, unpackRecording } from '../../recording/file.js';
import { recordedOrder, type Recording } from '../../recording/format.js';
import { recordGame, type RecordedGame } from '../../recording/recorder.js';
import { playOn, type Replay } from '../../recording/replay.js';
import type { NewGame } from '../protocol.js';
import { fetchPack } from '../site.js';

const SEED_RANGE = 1e6;

export async function openMission({
  folder,
  mission: name,
  seed,
  deal,
  isFirstGame,
}: NewGame): Promise<RecordedGame> {
  const { text, theatreText = '' } = await fetchPack(folder, name);
  const { mission, diagnostics } = loadMission(text, { readBeside: () => theatreText });
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return recordGame(mission, {
    seed: seed ?? Math.floor(Math.random() * SEED_RANGE),
    deal: deal ?? (isFirstGame && seed === null ? mission.deals[0]?.id : undefined),
  });
}

export async function openFile(file: Blob): Promise<Recording> {
  if (file.size > MOST_PACKED_BYTES) throw new Error(RECORDING_TOO_LARGE);
  return unpackRecording(new Uint8Array(await file.arrayBuffer()));
}

const tailSchema = z.object({
  writer: z.string(),
  from: z.int(),
  orders: z.array(recordedOrder),
  time: z.number().min(0),
});

/** Plays what the page noted as it closed, if that follows on from this very save. */
export function playTail(replayed: Replay, { orders, log }: Recording, writer: string, noted: unknown): void {
  const tail = tailSchema.safeParse(noted).data;
  if (tail?.writer !== writer || tail.from > orders.length || tail.time < log.time) return;
  playOn(replayed, tail.orders.slice(orders.length - tail.from), secondsToTicks(tail.time));
}
