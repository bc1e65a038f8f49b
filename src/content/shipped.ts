import sea from '../../theatres/sea.json' with { type: 'json' };
import { loadMissionWith, type LoadedMission, type LoadOptions } from './load-mission.js';
import { loadTheatre } from './load-theatre.js';
import type { Theatre } from './theatre.js';

function loadShipped(file: object): Theatre {
  const { theatre, diagnostics } = loadTheatre(JSON.stringify(file));
  if (!theatre)
    throw new Error(`A shipped theatre is faulty: ${diagnostics.map(({ message }) => message).join(' ')}`);
  return theatre;
}

/** The first is the default. */
export const SHIPPED_THEATRES: readonly Theatre[] = Object.freeze([sea].map(loadShipped));

/** Reads and checks a mission's text. It never throws: whatever is wrong comes back as diagnostics. */
export const loadMission = (text: string, options: Partial<LoadOptions> = {}): LoadedMission =>
  loadMissionWith(text, { ...options, theatres: [...SHIPPED_THEATRES, ...(options.theatres ?? [])] });
