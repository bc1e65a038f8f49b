/** A recording that the user has as a file. */
import { MOST_PACKED_BYTES, RECORDING_TOO_LARGE, unpackRecording } from '../../recording/file.js';
import type { Recording } from '../../recording/format.js';
import type { Origin } from './origin.js';

export async function openRecording(file: Blob): Promise<Recording> {
  if (file.size > MOST_PACKED_BYTES) throw new Error(RECORDING_TOO_LARGE);
  return unpackRecording(new Uint8Array(await file.arrayBuffer()));
}

/** Anyone may have played it, so it earns no best rating. */
export const originOfFile = ({ isPractice }: Recording): Origin => ({
  provenance: isPractice ? 'practice' : 'opened',
});
