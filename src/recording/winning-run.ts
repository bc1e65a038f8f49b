import { loadSource, type MissionSource } from '../content/read/source.js';
import { isWin } from '../content/schema/ratings.js';
import { scriptOfSolution } from '../game/solution.js';
import type { Log } from './format.js';
import { recordGame } from './recorder.js';

/** The log of a mission's `solution`, played from the carry that it was proved with. Null if there is none that still wins. */
export function winningRunOf(source: MissionSource): Log | null {
  const solution = loadSource({ ...source, carry: undefined }, null).mission?.solution;
  const mission = solution && loadSource({ ...source, carry: solution.carry }, null).mission;
  const script = mission && scriptOfSolution(mission);
  if (!mission || !script) return null;
  const game = recordGame(mission, { script });
  game.step(Infinity);
  const { log } = game.recording();
  return log.ending && isWin(log.ending.rating) ? log : null;
}
