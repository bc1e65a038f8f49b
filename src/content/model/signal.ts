/** The sensor model's formulas. The engine applies them to the world, and the lints to a mission's file. */
import { pow } from '../../math/portable.js';
import type { Environment } from '../schema/environment.js';
import type { Rules } from '../schema/rules.js';
import type { Channel } from './channels.js';
import { horizonNm } from './terrain.js';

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

/** Noise rises with the fourth power of speed, and has doubled at `doubledAtKt`. */
export function loudnessAt(speedKt: number, doubledAtKt: number | undefined): number {
  const ratio = doubledAtKt === undefined ? 0 : speedKt / doubledAtKt;
  return 1 + ratio * ratio * ratio * ratio;
}

/** The share of a sound that is left after the layer, if it lies between the two depths. */
export function shareAcrossLayer(
  oneDepthFt: number,
  otherDepthFt: number,
  { layerFt }: Environment,
  { sensing }: Rules,
): number {
  const isAcross = oneDepthFt > layerFt !== otherDepthFt > layerFt;
  return isAcross && layerFt > 0 ? (sensing.weather?.layerShare ?? 1) : 1;
}

/** The share of a low echo that stands out from the waves. */
export function shareOverClutter(
  crossSection: number,
  heightFt: number,
  { seaState }: Environment,
  { sensing: { weather } }: Rules,
): number {
  if (!weather || crossSection === 0 || heightFt > weather.clutterBelowFt) return 1;
  return crossSection / (crossSection + weather.clutter * seaState * seaState * seaState);
}

/** The share of their daylight reach that lookouts have on an unlit ship. */
export const daylightIn = ({ light }: Environment, { sensing }: Rules): number =>
  light === 'day' ? 1 : (sensing.weather?.[light] ?? 1);

export const visibilityNmIn = ({ visibilityNm }: Environment, { sensing }: Rules): number =>
  sensing.weather ? visibilityNm : Infinity;

/** Lookouts see a hull or its lights, whichever carries farther. `hull` is her signal by day. */
export const sightSignal = (
  hull: number,
  daylight: number,
  lightsNm: number,
  reachNm: number,
  falloff: number,
): number => Math.max(gain(hull, daylight, 1, falloff, 1), gain(1, lightsNm, reachNm, falloff, 1));

/** The range beyond which nothing is held on that channel between those two heights, however strong its signal. */
export function limitNmOn(
  channel: Channel,
  oneFt: number,
  otherFt: number,
  environment: Environment,
  rules: Rules,
): number {
  if (channel !== 'radar' && channel !== 'sight' && channel !== 'beacon') return Infinity;
  const overNm = horizonNm(rules.sensing.horizon[channel], oneFt, otherFt);
  return channel === 'sight' ? Math.min(overNm, visibilityNmIn(environment, rules)) : overNm;
}
