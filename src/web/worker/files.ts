/** What the player has opened or saved. None of it is trusted, and none of this is needed to start a listed mission. */
import * as z from 'zod';
import { LIMITS, TOO_LARGE } from '../../content/limits.js';
import type { Mission } from '../../content/mission.js';
import { secondsToTicks } from '../../math/units.js';
import { MOST_PACKED_BYTES, RECORDING_TOO_LARGE, unpackRecording } from '../../recording/file.js';
import { recordedOrder, type Recording } from '../../recording/format.js';
import { playOn, type Replay } from '../../recording/replay.js';

export { replay } from '../../recording/replay.js';
export { fileFor } from './downloads.js';

const MOST_FAULTS = 20;

export const isMissionFile = ({ name }: File): boolean => /\.jsonc?$/i.test(name);

export async function openRecording(file: Blob): Promise<Recording> {
  if (file.size > MOST_PACKED_BYTES) throw new Error(RECORDING_TOO_LARGE);
  return unpackRecording(new Uint8Array(await file.arrayBuffer()));
}

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw new Error(`${file.name}: ${TOO_LARGE}`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${file.name}: The file is not UTF-8 text. Save it again with the UTF-8 encoding.`, {
      cause,
    });
  }
}

/** The files are a mission and, if it has one, its theatre. */
export async function openOwnMission(files: readonly File[]): Promise<Mission> {
  const texts = new Map(
    await Promise.all(files.map(async (file) => [file.name, await textOf(file)] as const)),
  );
  const [name, text] = [...texts].find(([other]) => !/\.theatre\.jsonc?$/i.test(other)) ?? [];
  if (text === undefined) throw new Error('That is a theatre. Open it together with its mission.');
  const readBeside = (other: string): string => {
    const found = texts.get(other);
    if (found === undefined) throw new Error('Open it together with the mission.');
    return found;
  };
  const { mission, diagnostics } = (await import('../../content/shipped.js')).loadMission(text, {
    readBeside,
  });
  if (mission) return mission;
  const faults = diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ line, column, message }) => `${name}:${line}:${column}: ${message}`);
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
