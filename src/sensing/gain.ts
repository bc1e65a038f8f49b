/** The one place where a sensor's hold on a subject is worked out. */
import type { SensorReach } from '../belief/own-ship.js';
import type { GearOf } from '../content/schema/gear.js';
import { isInArc } from '../math/geometry.js';
import { isWorking, itemsOf, type Entity, type Item } from '../world/entity.js';

/** Gain is measured in tracking thresholds. */
export const TRACKING_GAIN = 1;

function reachOf(ship: Entity, item: Item<GearOf<'sensor'>>, tick: number): SensorReach {
  const { name, domains, ping, degraded, reachNm } = item.fitting.gear;
  const fullNm = ping && tick < item.readyTick ? Math.max(reachNm, ping.reachNm) : reachNm;
  if (isWorking(ship, item)) return { name, domains, reachNm: fullNm, blindArc: null };
  const blindArc =
    degraded && ship.blindOffsetDeg !== null
      ? { offsetDeg: ship.blindOffsetDeg, widthDeg: degraded.blindArcDeg }
      : null;
  return { name, domains, reachNm: fullNm * (degraded?.reachFactor ?? 0), blindArc };
}

export const sensorsOf = (ship: Entity, tick: number): SensorReach[] =>
  itemsOf(ship, 'sensor').map((item) => reachOf(ship, item, tick));

/** Falls with the fourth power of range, as an echo does, and crosses the threshold at the sensor's reach. */
export function gain(sensor: SensorReach, ship: Entity, subject: Entity, rangeSquared: number): number {
  const { reachNm, blindArc } = sensor;
  if (reachNm === 0 || (blindArc && isInArc(ship, subject, blindArc.offsetDeg, blindArc.widthDeg))) return 0;
  const ratio = (reachNm * reachNm) / rangeSquared;
  return TRACKING_GAIN * ratio * ratio;
}

export function isTracked(
  sensors: readonly SensorReach[],
  ship: Entity,
  subject: Entity,
  rangeSquared: number,
): boolean {
  for (const sensor of sensors) if (gain(sensor, ship, subject, rangeSquared) >= TRACKING_GAIN) return true;
  return false;
}

/** How far the range must change before any of these sensors can gain or lose a subject. */
export function marginNm(sensors: readonly SensorReach[], rangeNm: number): number {
  let leastNm = Infinity;
  for (const { reachNm, blindArc } of sensors) {
    // A mere turn can move a subject into or out of a blind arc.
    leastNm = Math.min(leastNm, blindArc && rangeNm <= reachNm ? 0 : Math.abs(rangeNm - reachNm));
  }
  return leastNm;
}
