/** How far a ship's imagers can track a light of strength 1, in any direction. */
import type { Rules } from '../../../content/schema/rules.js';
import { evaluate } from '../../../content/stat.js';
import { fromBow } from '../../../math/geometry.js';
import { lerp } from '../../../math/scalar.js';
import { isWorking } from '../../world/items.js';
import type { Eyesight, Observer } from '../observer.js';
/** Info settles at light × sensitivity / (rate × range), so this is where it settles at the threshold. */
export const reachPerLightNm = (
  sensitivity: number,
  { settlePerS, trackedAbove }: Rules['sensing'],
): number => sensitivity / (settlePerS * trackedAbove);

/** How far off a typical imager would track a light of that strength. */
export const typicalReachNm = (light: number, { sensing }: Rules): number =>
  light * reachPerLightNm(sensing.typicalSensitivity, sensing);

export function eyesightOf({ ship, imagers }: Observer, rules: Rules['sensing']): Eyesight {
  let allRoundNm = 0;
  const aimed = [];
  for (const item of imagers) {
    if (!isWorking(ship, item)) continue;
    const { gear, facing } = item.fitting;
    const aheadNm = reachPerLightNm(evaluate(gear.sensitivity, item), rules);
    if (gear.astern === 1) allRoundNm = Math.max(allRoundNm, aheadNm);
    else aimed.push({ axis: fromBow(ship, facing), aheadNm, asternNm: aheadNm * gear.astern });
  }
  return { allRoundNm, aimed };
}

/** The best imager counts, and not the mean: a second one should never make a ship see less. */
export function reachToward(
  { allRoundNm, aimed }: Eyesight,
  dx: number,
  dy: number,
  rangeNm: number,
): number {
  let bestNm = allRoundNm;
  for (const { axis, aheadNm, asternNm } of aimed) {
    const cosine = rangeNm > 0 ? (axis.x * dx + axis.y * dy) / rangeNm : 1;
    bestNm = Math.max(bestNm, lerp(asternNm, aheadNm, (1 + cosine) / 2));
  }
  return bestNm;
}
