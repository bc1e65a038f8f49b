/** Whether an aircraft that really flies can be sent somewhere. */
import type { GearOf } from '../../../content/schema/gear.js';
import { formatWait } from '../../../math/format.js';
import { coasted, distanceNm, type Point } from '../../../math/geometry.js';
import { hoursToSeconds, ticksToSeconds } from '../../../math/units.js';
import type { OwnGear } from '../../belief/own-ship.js';
import { refuseCooldown, refuseIdle } from './gear.js';
import { refuse, type Refusal } from './refusal.js';
import type { Situation } from './situation.js';

/** She turns for home with this much more fuel than the way back takes, since her ship may be steaming away. */
export const FUEL_MARGIN = 1.35;

export const cruiseKtOf = ({ speedKt = 0 }: GearOf<'aircraft'>): number => speedKt;

export function refuseSortie(item: OwnGear, to: Point, situation: Situation): Refusal | null {
  const { gear, name, wrecked, uses, readyTick } = item;
  const { ship, tick, command } = situation;
  if (gear.kind !== 'aircraft' || !gear.flies) return null;
  if (wrecked) return refuse('destroyed', `${name} has been lost.`);
  const sortie = command.sorties.find((each) => each.item === item.id);
  if (!sortie && uses >= (gear.sorties ?? Infinity))
    return refuse('none-left', `${name} has no sorties left.`);
  const fuelS = sortie ? ticksToSeconds(sortie.fuelTick - tick) : gear.flies.enduranceSeconds;
  const flightNm =
    distanceNm(sortie ? coasted(sortie.fix, tick) : ship, to) + FUEL_MARGIN * distanceNm(to, ship);
  const isTooFar =
    hoursToSeconds(flightNm / cruiseKtOf(gear)) >= fuelS || distanceNm(ship, to) > (gear.reachNm ?? Infinity);
  if (isTooFar)
    return refuse(
      'out-of-reach',
      `${name} has fuel for ${formatWait(fuelS)}, and cannot get there and back.`,
    );
  return sortie ? null : (refuseIdle(item, situation) ?? refuseCooldown(name, readyTick, situation));
}
