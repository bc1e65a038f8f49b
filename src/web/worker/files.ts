/** What the player has opened or saved. None of it is trusted, and none of this is needed to start a listed mission. */
import * as z from 'zod';
import type { Mission } from '../../content/mission.js';
import { secondsToTicks } from '../../math/units.js';
import { MOST_PACKED_BYTES, RECORDING_TOO_LARGE, unpackRecording } from '../../recording/file.js';
import { recordedOrder, type Recording } from '../../recording/format.js';
import { playOn, type Replay } from '../../recording/replay.js';
import { readerBeside, readMissionFiles } from '../mission-files.js';
import { unpackLink } from '../share-link.js';

export { replay } from '../../recording/replay.js';
export { fileFor } from './downloads.js';

const MOST_FAULTS = 20;

export const isMissionFile = ({ name }: File): boolean => /\.jsonc?$/i.test(name);

export async function openRecording(file: Blob): Promise<Recording> {
  if (file.size > MOST_PACKED_BYTES) throw new Error(RECORDING_TOO_LARGE);
  return unpackRecording(new Uint8Array(await file.arrayBuffer()));
}

export async function openOwnMission(
  source: { files: readonly File[] } | { link: string },
): Promise<Mission> {
  const files = await ('link' in source ? unpackLink(source.link) : readMissionFiles(source.files));
  const { loadMission } = await import('../../content/shipped.js');
  const { mission, diagnostics } = loadMission(files.text, { readBeside: readerBeside(files) });
  if (mission) return mission;
  const faults = diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ line, column, message }) => `${files.name}:${line}:${column}: ${message}`);
  throw new Error(
    [
      ...faults.slice(0, MOST_FAULTS),
      ...(faults.length > MOST_FAULTS ? [`…and ${faults.length - MOST_FAULTS} more.`] : []),
    ].join('\n'),
  );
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
