/**
 * The one sensor model. Radar, sonar, light, pings, seekers and hearing all use it to compare a signal,
 * weakened by range, with the sensor's noise.
 */
import type { Rules } from '../../../content/schema/rules.js';
import { pow } from '../../../math/portable.js';

/** Keeps two ships in one spot from dividing by zero. */
const LEAST_RANGE_NM = 1e-9;

/**
 * Measured in thresholds: above 1 the subject is tracked, revealed or heard. The sensor's own noise is in `reachNm`, the
 * range at which a signal of 1 is just at the threshold. `share` is what clouds and jamming leave of it.
 */
export function gain(
  signal: number,
  reachNm: number,
  rangeNm: number,
  falloff: number,
  share: number,
): number {
  const ratio = reachNm / Math.max(rangeNm, LEAST_RANGE_NM);
  let spread = ratio;
  for (let power = 1; power < falloff; power++) spread *= ratio;
  return signal * (share * spread);
}

/** The range at which that signal is just at the threshold. */
export function reachFor(signal: number, reachNm: number, falloff: number): number {
  // Square roots cost far less than `pow`, and nearly every falloff is a power of two.
  if (falloff % 2 === 0) return reachFor(Math.sqrt(signal), reachNm, falloff / 2);
  return reachNm * (falloff === 1 ? signal : pow(signal, 1 / falloff));
}

/** Info settles at light × sensitivity / (rate × range), so this is where it settles at the threshold. */
export const reachPerLightNm = (
  sensitivity: number,
  { settlePerS, trackedAbove }: Rules['sensing'],
): number => sensitivity / (settlePerS * trackedAbove);

/** How far off a typical imager would track a light of that strength. */
export const typicalReachNm = (light: number, { sensing }: Rules): number =>
  pow(light, 1 / sensing.falloff.light) * reachPerLightNm(sensing.typicalSensitivity, sensing);
