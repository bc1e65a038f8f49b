import type { Weapon } from '../../../content/schema/gear.js';
import { knotsToNmPerTick, secondsToTicks } from '../../../math/units.js';

/** Even at point-blank range, a munition has the fuel to chase a target that turns away. */
const RESERVE_TICKS = 300;

/** Null for a weapon whose shots land at once. */
export const shotSpeedKt = ({ projectile, speedKt }: Weapon): number | null =>
  projectile?.speedKt ?? speedKt ?? null;

/** A beam is a burst too: one roll for each interval that it burns. */
export function burstOf(
  { burst, beamSeconds }: Weapon,
  beamIntervalS: number,
): { rolls: number; intervalS: number } {
  return beamSeconds === undefined
    ? { rolls: burst.rolls, intervalS: burst.intervalSeconds }
    : { rolls: Math.max(1, Math.round(beamSeconds / beamIntervalS)), intervalS: beamIntervalS };
}

export const flightTicks = (rangeNm: number, speedKt: number | null): number =>
  speedKt ? rangeNm / knotsToNmPerTick(speedKt) : 0;

/** How long a shot fired from this range can stay in flight. */
export function enduranceTicks({ projectile }: Weapon, rangeNm: number, speedKt: number | null): number {
  if (projectile?.lifetimeSeconds !== undefined) return secondsToTicks(projectile.lifetimeSeconds);
  return RESERVE_TICKS + Math.ceil(flightTicks(rangeNm, speedKt) * (projectile?.endurance ?? 1));
}
