/** Callers in plain JavaScript can pass anything for a mission, and most often pass what a failed load left. */
import type { Mission } from '../model/mission.js';

/** What is wrong with it as an argument, or undefined if `loadMission` made it. */
export function missionArgumentFault(value: unknown): string | undefined {
  if (value === undefined || value === null)
    return `The mission is ${String(value)}. loadMission gives no mission when the text has an error: its diagnostics say what is wrong.`;
  if (typeof value === 'object' && ('ownDesign' satisfies keyof Mission) in value) return undefined;
  return 'This is not a loaded mission. Give its text to loadMission, and pass the "mission" of the result.';
}

export function requireMission(mission: Mission): Mission {
  const fault = missionArgumentFault(mission);
  if (fault) throw new TypeError(fault);
  return mission;
}
