/** A mission as the texts that it was loaded from, so that it can travel in a file or to another thread. */
import type { Lints } from '../lints/lint.js';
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
}

export function sourceOf({ source, theatre, sourceFiles }: Mission): MissionSource {
  const files = [...sourceFiles].filter(([, text]) => text !== theatre.source);
  return { mission: source, theatre: theatre.source, ...(files.length > 0 && { files }) };
}

export function loadSource(
  { mission, theatre: text, files = [] }: MissionSource,
  lints: Lints | null,
): LoadedMission {
  const options = { lints, theatres: [], readBeside: readerOf(files, 'It was not packed with the mission.') };
  if (text === null) return loadMissionWith(mission, options);
  const { theatre, diagnostics } = loadTheatreWith(text, { theatres: [] });
  if (!theatre) return { mission: undefined, diagnostics, waived: [] };
  return loadMissionWith(mission, { ...options, packed: { theatre, files } });
}
