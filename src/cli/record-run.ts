/** `horizon run --record`. It is loaded only for that option. */
import type { Mission } from '../content/model/mission.js';
import type { Game } from '../game/game.js';
import type { GameOptions } from '../game/prepare.js';
import { recordGame } from '../recording/recorder.js';
import { RECORDING } from './output-kinds.js';
import { checkOutput } from './output.js';
import { saveRecording } from './save-recording.js';
import { blamingInput } from './terminal.js';

/** Checks at once that `path` can be written, and is none of the `inputs`. */
export function recordRun(
  mission: Mission,
  options: GameOptions,
  path: string,
  inputs: string[],
): { game: Game; save: () => Promise<void> } {
  const game = blamingInput(() => recordGame(mission, options));
  const output = { path, kind: RECORDING, inputs };
  checkOutput(output);
  return { game, save: () => saveRecording(game.recording(), output) };
}
