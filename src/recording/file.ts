/** A recording as bytes: gzipped JSON. The bytes may come from anywhere, and are not trusted. */
import * as z from 'zod';
import { gunzip, gzip } from '../content/read/gzip.js';
import { FORMAT, recording, VERSION, type Recording } from './format.js';

const MB = 1024 * 1024;
export const MOST_PACKED_BYTES = 32 * MB;
const MOST_UNPACKED_BYTES = 128 * MB;
const GZIP_MAGIC = [0x1f, 0x8b];

/** An error whose message can be shown to the player. */
export class RecordingError extends Error {}

export const RECORDING_TOO_LARGE = `A recording can be ${MOST_PACKED_BYTES / MB} MB at most, and ${MOST_UNPACKED_BYTES / MB} MB unpacked. This is larger.`;
const FOREIGN = 'This is not a Horizon Command recording.';
const UNPACKED = 'This recording has been unpacked. Open the original, or pack this with gzip.';
/** How many bytes to read to identify a file. The format's name is the first value in it. */
export const HEAD_BYTES = 100;

/** Throws a RecordingError rather than write what could not be opened. */
export async function packRecording(recorded: Recording): Promise<Uint8Array<ArrayBuffer>> {
  const json = new Blob([JSON.stringify(recorded)]);
  if (json.size > MOST_UNPACKED_BYTES) throw new RecordingError(RECORDING_TOO_LARGE);
  const bytes = await gzip(json);
  if (bytes.length > MOST_PACKED_BYTES) throw new RecordingError(RECORDING_TOO_LARGE);
  return bytes;
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const json = await gunzip(bytes, MOST_UNPACKED_BYTES).catch((cause: unknown) => {
    throw new RecordingError('This recording is cut short or damaged. Get another copy of it.', { cause });
  });
  if (json === null) throw new RecordingError(RECORDING_TOO_LARGE);
  return json;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

export const namesFormat = (bytes: Uint8Array, format: string): boolean =>
  /"format"\s*:\s*"([^"]*)"/.exec(String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)))?.[1] === format;

const isGzip = (bytes: Uint8Array): boolean => GZIP_MAGIC.every((byte, place) => bytes[place] === byte);

/** Whether a file with these first bytes is meant as a recording, packed or not. */
export const isRecording = (head: Uint8Array): boolean => isGzip(head) || namesFormat(head, FORMAT);

const isRising = (values: readonly number[]): boolean =>
  values.every((value, place) => value >= (values[place - 1] ?? 0));

/** Throws a RecordingError that names the cause. */
export async function unpackRecording(bytes: Uint8Array<ArrayBuffer>): Promise<Recording> {
  if (bytes.length > MOST_PACKED_BYTES) throw new RecordingError(RECORDING_TOO_LARGE);
  if (bytes.length === 0) throw new RecordingError('This file is empty.');
  if (!isGzip(bytes)) throw new RecordingError(namesFormat(bytes, FORMAT) ? UNPACKED : FOREIGN);
  const value = parse(await inflate(bytes));
  const version = z.object({ format: z.literal(FORMAT), version: z.int() }).safeParse(value).data?.version;
  if (version === undefined) throw new RecordingError(FOREIGN);
  if (version > VERSION)
    throw new RecordingError(
      `This recording is of version ${version}, and this release reads up to version ${VERSION}. Open it with a newer one.`,
    );
  const { data, error } = recording.safeParse(value);
  if (!data) throw new RecordingError(`This recording is damaged, at ${error.issues[0]?.path.join('.')}.`);
  const ticks = data.checkpoints.map(([tick]) => tick);
  if (!isRising(ticks) || !isRising([...data.orders.map(({ tick }) => tick), ...ticks.slice(-1)]))
    throw new RecordingError('This recording is damaged: its orders or checkpoints are out of sequence.');
  return data;
}
