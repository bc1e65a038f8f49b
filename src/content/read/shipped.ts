import { checkOptions } from '../check-options.js';
import { LINTS } from '../lints/index.js';
import type { Theatre } from '../model/theatre.js';
import type { ReadBeside } from './beside.js';
import { loadMissionWith, type LoadedMission } from './load-mission.js';
import { loadTheatreWith, type LoadedTheatre, type TheatreSource } from './load-theatre.js';
import { SHIPPED_THEATRES } from './shipped-theatres.js';

interface SourceOptions {
  /** Added to the shipped ones. One with the same id replaces a shipped one. */
  readonly theatres?: readonly Theatre[] | undefined;
  /** Gives the text of a file beside the one being loaded, or throws an Error that says why it cannot. */
  readonly readBeside?: ReadBeside | undefined;
}

export interface TheatreOptions extends SourceOptions {
  /** The file's name without its folder, so that a circle which leads back to it is seen at once. */
  readonly fileName?: string | undefined;
}

export interface MissionOptions extends SourceOptions {
  /** The file's name without its folder or extension, to compare with the mission's id. */
  readonly stem?: string | undefined;
}

const withShipped = (theatres: readonly Theatre[] = []): TheatreSource[] => [
  ...SHIPPED_THEATRES,
  ...theatres.map((theatre) => ({ id: theatre.id, open: () => theatre })),
];

/** Reads and checks a theatre's text. It never throws: whatever is wrong comes back as diagnostics. */
export function loadTheatre(text: string, options: TheatreOptions = {}): LoadedTheatre {
  const { theatres, readBeside, fileName } = checkOptions('loadTheatre', options, {
    theatres: true,
    readBeside: true,
    fileName: true,
  });
  return loadTheatreWith(text, {
    theatres: withShipped(theatres),
    readBeside,
    chain: fileName ? [fileName] : [],
  });
}

/** Reads and checks a mission's text. It never throws: whatever is wrong comes back as diagnostics. */
export function loadMission(text: string, options: MissionOptions = {}): LoadedMission {
  const { theatres, readBeside, stem } = checkOptions('loadMission', options, {
    theatres: true,
    readBeside: true,
    stem: true,
  });
  return loadMissionWith(text, { lints: LINTS, theatres: withShipped(theatres), readBeside, stem });
}
