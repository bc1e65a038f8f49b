/**
 * The one sensor model. Radar, sonar, light, pings, seekers and hearing all use it to compare a signal,
 * weakened by range, with the sensor's noise.
 */
import type { Rules } from '../../../content/schema/rules.js';
import { pow } from '../../../math/portable.js';

export { gain, reachFor } from '../../../content/model/signal.js';

/** Info settles at light × sensitivity / (rate × range), so this is where it settles at the threshold. */
export const reachPerLightNm = (
  sensitivity: number,
  { settlePerS, trackedAbove }: Rules['sensing'],
): number => sensitivity / (settlePerS * trackedAbove);

/** How far off a typical imager would track a light of that strength. */
export const typicalReachNm = (light: number, { sensing }: Rules): number =>
  pow(light, 1 / sensing.falloff.light) * reachPerLightNm(sensing.typicalSensitivity, sensing);
