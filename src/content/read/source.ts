/** A mission as the texts that it was loaded from, so that it can travel in a file or to another thread. */
import type { Lints } from '../lints/lint.js';
import { loadMissionWith, type LoadedMission } from './load-mission.js';
import { loadTheatre } from './load-theatre.js';
import type { Mission } from '../model/mission.js';

export interface MissionSource {
  readonly mission: string;
  /** Null if the mission holds its own. */
  readonly theatre: string | null;
}

export const sourceOf = ({ source, theatre }: Mission): MissionSource => ({
  mission: source,
  theatre: theatre.source,
});

export function loadSource({ mission, theatre: text }: MissionSource, lints: Lints | null): LoadedMission {
  if (text === null) return loadMissionWith(mission, { lints, theatres: [] });
  const { theatre, diagnostics } = loadTheatre(text);
  if (!theatre) return { mission: undefined, diagnostics, waived: [] };
  return loadMissionWith(mission, {
    lints,
    theatres: [{ id: theatre.id, open: () => theatre }],
    readBeside: () => text,
  });
}
