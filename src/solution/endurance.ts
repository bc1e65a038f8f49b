import type { Weapon } from '../content/schema/gear.js';
import { knotsToNmPerTick } from '../math/units.js';

/** Even at point-blank range, a munition has the fuel to chase a target that turns away. */
const RESERVE_TICKS = 300;

/** How long a shot fired from this range can stay in flight. */
export function enduranceTicks({ projectile }: Weapon, rangeNm: number, speedKt: number): number {
  const straightTicks = speedKt > 0 ? rangeNm / knotsToNmPerTick(speedKt) : 0;
  return RESERVE_TICKS + Math.ceil(straightTicks * (projectile?.endurance ?? 1));
}
