/** What a patrol compares, so that a mission which is drawn again is worth the points of the one that was offered. */
import type { Mission } from '../content/model/mission.js';

export interface Hardness {
  readonly difficulty: number;
  readonly enemies: number;
  /** The enemies that are in disguise. */
  readonly liars: number;
}

export function hardnessOf({ meta, contacts }: Mission): Hardness {
  const enemies = contacts.filter(({ truth }) => truth.allegiance === 'hostile');
  return {
    difficulty: meta.difficulty,
    enemies: enemies.length,
    liars: enemies.filter(({ deception }) => deception).length,
  };
}

export const MEASURES = ['difficulty', 'enemies', 'liars'] as const satisfies readonly (keyof Hardness)[];

export function isEasier(mission: Mission, than: Hardness): boolean {
  const hardness = hardnessOf(mission);
  return MEASURES.some((measure) => hardness[measure] < than[measure]);
}
