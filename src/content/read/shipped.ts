import sea from '../../../theatres/sea.json' with { type: 'json' };
import space from '../../../theatres/space.json' with { type: 'json' };
import type { TheatreSource } from './choose-theatre.js';
import { loadMissionWith, type LoadedMission, type LoadOptions } from './load-mission.js';
import { LINTS } from '../lints/index.js';
import { loadTheatre } from './load-theatre.js';
import type { Theatre } from '../model/theatre.js';

/** Each is loaded when it is first wanted, so that a command does not pay for the other. */
function lazySource(file: { id: string }): TheatreSource {
  let loaded: Theatre | undefined;
  function open(): Theatre {
    if (loaded) return loaded;
    const { theatre, diagnostics } = loadTheatre(JSON.stringify(file));
    if (!theatre)
      throw new Error(`A shipped theatre is faulty: ${diagnostics.map(({ message }) => message).join(' ')}`);
    return (loaded = theatre);
  }
  return { id: file.id, open };
}

/** The first is the default. */
const SHIPPED = [sea, space].map(lazySource);

export const shippedTheatres = (): Theatre[] => SHIPPED.map(({ open }) => open());

export interface MissionOptions extends Omit<LoadOptions, 'theatres' | 'lints'> {
  /** Added to the shipped ones. One with the same id replaces a shipped one. */
  readonly theatres?: readonly Theatre[] | undefined;
}

/** Reads and checks a mission's text. It never throws: whatever is wrong comes back as diagnostics. */
export function loadMission(text: string, options: MissionOptions = {}): LoadedMission {
  const added = (options.theatres ?? []).map((theatre) => ({ id: theatre.id, open: () => theatre }));
  return loadMissionWith(text, { ...options, lints: LINTS, theatres: [...SHIPPED, ...added] });
}
