/** The one place where a sensor's hold on a subject is worked out: radar, sonar, light, pings and hearing. */
import type { GearOf } from '../../../content/schema/gear.js';
import { isInArc } from '../../../math/angles.js';
import { distanceNm } from '../../../math/geometry.js';
import type { SensorReach } from '../../belief/own-ship.js';
import type { Entity } from '../../world/entity.js';
import { isWorking, itemsOf, type Item } from '../../world/items.js';
/** What a subject gives off thins with range. An echo has the way back to go as well. */
export const ONE_WAY = 1;
export const ECHO = 4;

/** Keeps two ships in one spot from dividing by zero. */
const LEAST_RANGE_NM = 1e-9;

/**
 * Measured in thresholds: with nothing in the way it is 1 at the reach, and above that the subject is
 * tracked, revealed or heard. `clarity` is the share that clouds and jamming let through.
 */
export function gain(
  reachNm: number,
  rangeNm: number,
  law: typeof ONE_WAY | typeof ECHO,
  clarity: number,
): number {
  const ratio = reachNm / (rangeNm > LEAST_RANGE_NM ? rangeNm : LEAST_RANGE_NM);
  return clarity * (law === ECHO ? ratio * ratio * ratio * ratio : ratio);
}

function reachOf(ship: Entity, item: Item<GearOf<'sensor'>>, tick: number): SensorReach {
  const { name, domains, ping, degraded, reachNm, jammable } = item.fitting.gear;
  const fullNm = ping && tick < item.readyTick ? Math.max(reachNm, ping.reachNm) : reachNm;
  if (isWorking(ship, item)) return { name, domains, jammable, reachNm: fullNm, blindArc: null };
  if (!item.on || !degraded) return { name, domains, jammable, reachNm: 0, blindArc: null };
  const blindArc =
    ship.blindOffsetDeg === null ? null : { offsetDeg: ship.blindOffsetDeg, widthDeg: degraded.blindArcDeg };
  return { name, domains, jammable, reachNm: fullNm * degraded.reachFactor, blindArc };
}

/** The sensors that settle at once, and hold whatever is within their reach. */
export const sensorsOf = (ship: Entity, tick: number): SensorReach[] =>
  itemsOf(ship, 'sensor').map((item) => reachOf(ship, item, tick));

export function bestGain(
  sensors: readonly SensorReach[],
  ship: Entity,
  subject: Entity,
  clarity: number,
  jamming: number,
): number {
  let best = 0;
  for (const { reachNm, blindArc, jammable } of sensors) {
    if (blindArc && isInArc(ship, subject, blindArc.offsetDeg, blindArc.widthDeg)) continue;
    best = Math.max(best, gain(reachNm, distanceNm(ship, subject), ECHO, clarity * (jammable ? jamming : 1)));
  }
  return best;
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
