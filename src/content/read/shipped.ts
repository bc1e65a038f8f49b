import ocean from '../../../theatres/ocean.json' with { type: 'json' };
import sea from '../../../theatres/sea.json' with { type: 'json' };
import space from '../../../theatres/space.json' with { type: 'json' };
import { checkOptions } from '../check-options.js';
import { LINTS } from '../lints/index.js';
import type { Theatre } from '../model/theatre.js';
import type { ReadBeside } from './beside.js';
import { EXTENDS } from './extend-theatre.js';
import { loadMissionWith, type LoadedMission } from './load-mission.js';
import { loadTheatreWith, type LoadedTheatre, type TheatreSource } from './load-theatre.js';

/** Each is loaded when it is first wanted, so that a command does not pay for the others. */
function lazySource(file: { id: string }): TheatreSource {
  let loaded: Theatre | undefined;
  function open(): Theatre {
    if (loaded) return loaded;
    const { theatre, diagnostics } = loadTheatre(JSON.stringify(file));
    if (!theatre)
      throw new Error(`A shipped theatre is faulty: ${diagnostics.map(({ message }) => message).join(' ')}`);
    return (loaded = theatre);
  }
  return {
    id: file.id,
    open,
    get text() {
      return EXTENDS in file ? undefined : JSON.stringify(file);
    },
  };
}

/** The first is the default. */
export const SHIPPED_THEATRES: readonly TheatreSource[] = [sea, ocean, space].map(lazySource);

export const shippedTheatres = (): Theatre[] => SHIPPED_THEATRES.map(({ open }) => open());

interface Surroundings {
  /** Added to the shipped ones. One with the same id replaces a shipped one. */
  readonly theatres?: readonly Theatre[] | undefined;
  /** Gives the text of a file beside the one being loaded, or throws an Error that says why it cannot. */
  readonly readBeside?: ReadBeside | undefined;
}

export interface TheatreOptions extends Surroundings {
  /** The file's name without its folder, so that a circle which leads back to it is seen at once. */
  readonly fileName?: string | undefined;
}

export interface MissionOptions extends Surroundings {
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
