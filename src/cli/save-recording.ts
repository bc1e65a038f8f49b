import { packRecording, RecordingError } from '../recording/file.js';
import type { Recording } from '../recording/format.js';
import { writeOutputs, type Output } from './output.js';
import { InputError } from './terminal.js';

export async function saveRecording(recording: Recording, output: Output): Promise<void> {
  const content = await packRecording(recording).catch((thrown: unknown) => {
    throw thrown instanceof RecordingError ? new InputError([`${output.path}: ${thrown.message}`]) : thrown;
  });
  writeOutputs([{ ...output, content }]);
}
