import type { Hull } from '../content/hull.js';
import type { Weapon } from '../content/schema/gear.js';
import type { Point } from '../math/geometry.js';
import { onHullShare } from './kernel.js';

/** The target as the caller has it: the believed one for odds that are shown, the true one for the roll. */
export interface Mark {
  readonly domain: string;
  readonly hull: Hull;
  readonly aim: Point;
  /** Whether the shooter holds it now. */
  readonly tracked: boolean;
}

/** The one hit probability, for every weapon and every shooter. */
export function hitProbability(weapon: Weapon, mark: Mark): number {
  const killChance = weapon.killChance.get(mark.domain) ?? 0;
  // A projectile has a seeker of its own; anything else needs the ship's track.
  const sensor = weapon.projectile || mark.tracked ? 1 : 0;
  return killChance * sensor * onHullShare(mark.hull, mark.aim, weapon.precision);
}
