/** A mission as the texts that it was loaded from, so that it can travel in a file or to another thread. */
import { fileError } from '../diagnostic.js';
import type { Lints } from '../lints/lint.js';
import { withCarry } from '../model/carry.js';
import type { Mission } from '../model/mission.js';
import { readerOf } from './beside.js';
import { loadMissionWith, type LoadedMission } from './load-mission.js';
import { loadTheatreWith } from './load-theatre.js';

export interface MissionSource {
  readonly mission: string;
  /** The whole theatre, with all that it inherits. Null if the mission holds all of it. */
  readonly theatre: string | null;
  /** The other files that it was read from, each as its name and its text. Absent if there are none. */
  readonly files?: [name: string, text: string][] | undefined;
  /** What it starts from, if an earlier game handed anything on. It is checked when it is loaded. */
  readonly carry?: unknown;
}

export function sourceOf({ source, theatre, sourceFiles, carry }: Mission): MissionSource {
  const files = [...sourceFiles].filter(([, text]) => text !== theatre.source);
  return {
    mission: source,
    theatre: theatre.source,
    ...(files.length > 0 && { files }),
    ...(carry && { carry }),
  };
}

function loadTexts(
  { mission, theatre: text, files = [] }: MissionSource,
  lints: Lints | null,
): LoadedMission {
  const options = { lints, theatres: [], readBeside: readerOf(files, 'It was not packed with the mission.') };
  if (text === null) return loadMissionWith(mission, options);
  const { theatre, diagnostics } = loadTheatreWith(text, { theatres: [] });
  if (!theatre) return { mission: undefined, diagnostics, waived: [] };
  return loadMissionWith(mission, { ...options, packed: { theatre, files } });
}

export function loadSource(source: MissionSource, lints: Lints | null): LoadedMission {
  const loaded = loadTexts(source, lints);
  if (!loaded.mission || source.carry === undefined) return loaded;
  try {
    return { ...loaded, mission: withCarry(loaded.mission, source.carry) };
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    return { mission: undefined, diagnostics: [fileError('carry', thrown.message)], waived: [] };
  }
}
