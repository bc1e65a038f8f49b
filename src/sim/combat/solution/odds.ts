/** The one hit probability, for every weapon and every shooter. */
import type { Hull } from '../../../content/model/hull.js';
import type { Weapon } from '../../../content/schema/gear.js';
import type { Rules, Targeting } from '../../../content/schema/rules.js';
import type { Point } from '../../../math/geometry.js';
import { atan2 } from '../../../math/portable.js';
import { saturate } from '../../../math/scalar.js';
import { radiansToDegrees } from '../../../math/units.js';
import { onHullShare } from './kernel.js';

/** The target of a shot: as believed for displayed odds, and as it truly is for the roll. */
export interface ShotTarget {
  readonly domain: string;
  readonly hull: Hull;
  readonly aim: Point;
  readonly rangeNm: number;
  /** How well it is held, from 0 to 1. */
  readonly info: number;
}

/** Each runs from 0 to 1, and the chance is their product. */
export interface Factors {
  /** What the weapon can do against that domain at best. */
  readonly weapon: number;
  readonly accuracy: number;
  readonly sensor: number;
  readonly spread: number;
  readonly onHull: number;
}

/** A shot down a bearing owes nothing to its ship's fire control. The rest is worked out when it meets something. */
export const UNAIMED: Factors = Object.freeze({ weapon: 1, accuracy: 1, sensor: 1, spread: 1, onHull: 1 });

/** Finer resolution makes full use of a weaker track. */
export function sensorFactor(info: number, resolution: number, { trackedAbove }: Rules['sensing']): number {
  return saturate(((info - trackedAbove) * resolution) / (1 - trackedAbove));
}

/** The share of the weapon's cone that the hull fills. */
function spreadFactor({ spreadDeg }: Weapon, { hull, rangeNm }: ShotTarget, cellNm: number): number {
  if (spreadDeg === 0) return 1;
  return saturate(radiansToDegrees(atan2((hull.longestSide * cellNm) / 2, rangeNm)) / (spreadDeg / 2));
}

export function factorsOf(weapon: Weapon, targeting: Targeting, mark: ShotTarget, rules: Rules): Factors {
  return {
    weapon: weapon.killChance.get(mark.domain) ?? 0,
    accuracy: saturate(targeting.accuracy),
    sensor: sensorFactor(mark.info, targeting.resolution, rules.sensing),
    spread: spreadFactor(weapon, mark, rules.fire.cellNm),
    onHull: onHullShare(mark.hull, mark.aim, targeting.precision),
  };
}

/** A missile that sees its target needs nothing more of the ship that launched it. */
export const homing = (factors: Factors, seekerInfo: number, rules: Rules): Factors => ({
  ...factors,
  accuracy: 1,
  sensor: sensorFactor(seekerInfo, 1, rules.sensing),
});

export const chanceOf = ({ weapon, accuracy, sensor, spread, onHull }: Factors): number =>
  weapon * accuracy * sensor * spread * onHull;

/** The chance that at least one of several rolls hits. */
export const chanceOfAny = (chances: readonly number[]): number =>
  chances.reduce((any, chance) => any + (1 - any) * chance, 0);

/** What is left of a shot's chance when the target is not where it was expected. */
export const deviationFactor = (offNm: number, toleranceNm: number): number =>
  offNm > 0 ? saturate(1 - offNm / toleranceNm) : 1;
