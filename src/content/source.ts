/** A mission as the texts that it was loaded from, so that it can travel in a file or to another thread. */
import type { LoadedMission } from './load-mission.js';
import { loadTheatre } from './load-theatre.js';
import type { Mission } from './mission.js';
import { loadMission, shippedTheatreFrom } from './shipped.js';

export interface MissionSource {
  readonly mission: string;
  /** Null if the mission holds its own. */
  readonly theatre: string | null;
}

export const sourceOf = ({ source, theatre }: Mission): MissionSource => ({
  mission: source,
  theatre: theatre.source,
});

export function loadSource({ mission, theatre: text }: MissionSource): LoadedMission {
  if (text === null) return loadMission(mission);
  const shipped = shippedTheatreFrom(text);
  const { theatre, diagnostics } = shipped ? { theatre: shipped, diagnostics: [] } : loadTheatre(text);
  return theatre
    ? loadMission(mission, { theatres: [theatre], readBeside: () => text })
    : { mission: undefined, diagnostics, waived: [] };
}
