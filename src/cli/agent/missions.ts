/** Loading or generating a mission costs as much as many episodes, so those in use are kept. */
import type { Mission } from '../../content/model/mission.js';
import { loadMission } from '../../content/read/shipped.js';
import { openMission } from '../open-mission.js';
import { InputError, throwAsInputError } from '../terminal.js';
import type { Request } from './requests.js';

const MOST_KEPT = 256;

export interface OpenedMission {
  readonly mission: Mission;
  /** Those that it was read from. */
  readonly files: readonly string[];
}

type Source = Pick<Request<'reset'>, 'mission' | 'generate'>;

async function open({ mission, generate }: Source): Promise<OpenedMission> {
  if (mission !== undefined && !generate) return openMission(mission);
  if (mission !== undefined || !generate)
    throw new InputError(['reset needs either a "mission" or "generate".']);
  const { generateMission } = await import('../../generate/generate.js');
  const text = await generateMission(generate).catch(throwAsInputError);
  const loaded = loadMission(text).mission;
  if (!loaded) throw new Error('The generator wrote a mission that does not load.');
  return { mission: loaded, files: [] };
}

/** A file is not read again while it is kept, so editing it does not change a run that is under way. */
export function createMissionOpener(): (source: Source) => Promise<OpenedMission> {
  const kept = new Map<string, OpenedMission>();
  return async (source) => {
    const key = JSON.stringify([source.mission, source.generate]);
    const opened = kept.get(key) ?? (await open(source));
    // A Map keeps the order of insertion, so its first entry is the one that was used longest ago.
    kept.delete(key);
    kept.set(key, opened);
    const [oldest = key] = kept.keys();
    if (kept.size > MOST_KEPT) kept.delete(oldest);
    return opened;
  };
}
