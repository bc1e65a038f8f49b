import { WARNING_CODES } from '../codes.js';
import { warning, type Problem, type Path } from '../diagnostic.js';
import type { MissionFile } from '../schema/mission.js';
import { waiverOf, type Waiver } from '../schema/waiver.js';

const NAMING_KEYS: readonly unknown[] = ['key', 'flag', 'contactId', 'groupId'];

/** The id of everything that the path goes through, and the flag or contact that it ends at. */
function subjectsOf(mission: MissionFile, path: Path): string[] {
  const ids: string[] = [];
  let value: unknown = mission;
  for (const step of path) {
    // A loaded effect is { name, args }, while the path follows the file's { NAME: args }.
    const parts = value as Record<string, unknown> | undefined;
    value = parts?.['name'] === step && 'args' in parts ? parts['args'] : parts?.[step];
    const id = NAMING_KEYS.includes(step) ? value : (value as { id?: unknown } | null | undefined)?.id;
    if (parts instanceof Map) ids.push(String(step));
    if (typeof id === 'string') ids.push(id);
  }
  // Otherwise a contact that shares the mission's id could not be waived alone.
  return ids.length > 0 ? ids : [mission.meta.id];
}

/** Sets the waived warnings apart, each with its reason. A waiver that waives nothing is itself a warning. */
export function waive(
  mission: MissionFile,
  problems: readonly Problem[],
): { standing: Problem[]; waived: Problem[] } {
  const [standing, waived]: [Problem[], Problem[]] = [[], []];
  const used = new Set<Waiver>();
  for (const problem of problems) {
    const canBeWaived = problem.severity === 'warning' && mission.waivers.length > 0;
    const waiver = canBeWaived && waiverOf(mission.waivers, problem.code, subjectsOf(mission, problem.path));
    if (waiver) used.add(waiver);
    if (waiver) waived.push({ ...problem, message: `${problem.message} Waived: ${waiver.reason}` });
    else standing.push(problem);
  }
  mission.waivers.forEach((waiver, index) => {
    if (!used.has(waiver) && WARNING_CODES.some((code) => code === waiver.code))
      standing.push(
        warning(
          'unusedWaiver',
          ['waivers', index],
          'There is no such warning to waive. Check the subject, or remove this.',
        ),
      );
  });
  return { standing, waived };
}
