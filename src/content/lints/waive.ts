import { WARNING_CODES } from '../codes.js';
import { warning, type Finding, type Path } from '../diagnostic.js';
import type { MissionFile } from '../schema/mission.js';
import { waiverOf, type Waiver } from '../schema/waiver.js';

const NAMING_KEYS: readonly unknown[] = ['key', 'flag', 'contactId'];

/** The id of everything that the path goes through, and the flag or contact that it ends at. */
function subjectsOf(mission: MissionFile, path: Path): string[] {
  const ids: string[] = [];
  let value: unknown = mission;
  for (const step of path) {
    // An effect is held by its name and arguments, and not as it was written.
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
  findings: readonly Finding[],
): { standing: Finding[]; waived: Finding[] } {
  const [standing, waived]: [Finding[], Finding[]] = [[], []];
  const used = new Set<Waiver>();
  for (const finding of findings) {
    const isOpen = finding.severity === 'warning' && mission.waivers.length > 0;
    const waiver = isOpen && waiverOf(mission.waivers, finding.code, subjectsOf(mission, finding.path));
    if (waiver) used.add(waiver);
    if (waiver) waived.push({ ...finding, message: `${finding.message} Waived: ${waiver.reason}` });
    else standing.push(finding);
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
