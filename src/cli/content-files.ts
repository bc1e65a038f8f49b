/** Loads missions and theatres from disk. It is apart from `files.ts`, so that a command which loads none starts sooner. */
import { basename, dirname, join } from 'node:path';
import { ERROR_LINTS, LINTS } from '../content/lints/index.js';
import { loadMissionWith, type LoadedMission, type LoadOptions } from '../content/read/load-mission.js';
import type { LoadedTheatre } from '../content/read/load-theatre.js';
import { SHIPPED_THEATRES } from '../content/read/shipped-theatres.js';
import { loadTheatre } from '../content/read/shipped.js';
import { loadFile, readerBeside, readText, stemOf, type FromFile } from './files.js';

export const loadTheatreFile = (path: string): FromFile<LoadedTheatre> =>
  loadFile(path, (text) => loadTheatre(text, { fileName: basename(path), readBeside: readerBeside(path) }));

export interface MissionOnDisk extends FromFile<LoadedMission> {
  /** The text of each file that it asked for, by path. Undefined for one that could not be read. */
  readonly beside: ReadonlyMap<string, string | undefined>;
}

function loadFromDisk(
  path: string,
  load: (text: string, options: Omit<LoadOptions, 'lints'>) => LoadedMission,
): MissionOnDisk {
  const beside = new Map<string, string | undefined>();
  const readBeside = (name: string): string => {
    const other = join(dirname(path), name);
    beside.set(other, undefined);
    const text = readText(other);
    beside.set(other, text);
    return text;
  };
  const options = { theatres: SHIPPED_THEATRES, stem: stemOf(path), readBeside };
  return { ...loadFile(path, (text) => load(text, options)), beside };
}

export const loadMissionFile = (path: string): MissionOnDisk =>
  loadFromDisk(path, (text, options) => loadMissionWith(text, { ...options, lints: LINTS }));

/** Looks for no warnings in a mission that can be played. One that cannot is reported in full, as `validate` would. */
export const loadMissionToPlay = (path: string): MissionOnDisk =>
  loadFromDisk(path, (text, options) => {
    const { mission } = loadMissionWith(text, { ...options, lints: ERROR_LINTS });
    return mission
      ? { mission, diagnostics: [], waived: [] }
      : loadMissionWith(text, { ...options, lints: LINTS });
  });
