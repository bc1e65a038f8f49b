import type { Mission } from '../content/model/mission.js';
import { loadScript } from '../content/read/load-script.js';
import type { Script } from '../content/schema/script.js';

/** Undefined if the mission has no solution, or has been changed so that the script no longer loads. */
export function scriptOfSolution(mission: Mission): Script | undefined {
  return mission.solution && loadScript(JSON.stringify(mission.solution.script), mission).script;
}
