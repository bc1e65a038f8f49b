import { formatClock } from '../math/format.js';
import { toAcmi, type AcmiView } from '../recording/acmi.js';
import {
  MOST_PACKED_BYTES,
  RECORDING_TOO_LARGE,
  RecordingError,
  unpackRecording,
} from '../recording/file.js';
import type { Recording } from '../recording/format.js';
import { replay as playAgain, type Replay } from '../recording/replay.js';
import { readBytes } from './files.js';
import { ACMI_EXPORT } from './output-kinds.js';
import { writeOutputs } from './output.js';
import { InputError, print, printJson } from './terminal.js';
import { summaryOf, timelineOf } from './timeline.js';

export interface ReplayOptions {
  readonly acmi?: string;
  readonly acmiView: AcmiView;
  readonly json?: boolean;
}

async function open(file: string): Promise<Recording> {
  try {
    return await unpackRecording(readBytes(file, MOST_PACKED_BYTES, RECORDING_TOO_LARGE));
  } catch (thrown) {
    throw new InputError([`${file}: ${(thrown as Error).message}`]);
  }
}

function rerun(file: string, recording: Recording): Replay {
  try {
    return playAgain(recording);
  } catch (thrown) {
    throw thrown instanceof RecordingError ? new InputError([`${file}: ${thrown.message}`]) : thrown;
  }
}

export async function replay(file: string, { acmi, acmiView, json }: ReplayOptions): Promise<void> {
  const recording = await open(file);
  // From the log, so that it shows what was played even if the rules have changed since.
  if (acmi !== undefined)
    writeOutputs([
      { path: acmi, kind: ACMI_EXPORT, inputs: [file], content: toAcmi(recording.log, acmiView) },
    ]);
  const { game, events, difference } = rerun(file, recording);
  if (json) printJson({ ...game.result(), verified: !difference, differsAt: difference?.time ?? null });
  else
    print([
      ...timelineOf(events),
      ...summaryOf(game.result(), game.debrief()),
      ...(difference ? [] : [`Verified at all ${recording.checkpoints.length} checkpoints.`]),
    ]);
  if (difference)
    throw new InputError([
      `${file}: it now plays differently. The first checkpoint that differs is at ${formatClock(difference.time)}, and it agreed at ${formatClock(difference.agreedUntil)}.`,
    ]);
}
