/** Builds the view of the ship's own aircraft. */
import type { GearOf } from '../content/schema/gear.js';
import { courseOf } from '../math/angles.js';
import { coasted, distanceNm } from '../math/geometry.js';
import { clamp } from '../math/scalar.js';
import { secondsToHours, ticksToSeconds } from '../math/units.js';
import type { Sortie } from '../sim/command/orders/command.js';
import { flyingGear } from '../sim/command/orders/kinds/group.js';
import { pendingOf, type Situation } from '../sim/command/orders/situation.js';
import { cruiseKtOf, FUEL_MARGIN } from '../sim/command/orders/sorties.js';
import { offer } from './offer.js';
import type { FlightView, OwnShipView } from './types/ship.js';

type AircraftView = OwnShipView['aircraft'][number];

function viewFlight({ fix, task, fuelTick, isRadarOn }: Sortie, situation: Situation): FlightView {
  const { x, y, headingX, headingY, speedKt } = coasted(fix, situation.tick);
  const orders = pendingOf(situation, 'fly');
  const on = orders.findLast((order) => order.isRadarOn !== undefined)?.isRadarOn ?? isRadarOn;
  return {
    x,
    y,
    course: courseOf(headingX, headingY),
    speed: speedKt,
    task: orders.findLast((order) => order.task)?.task ?? task,
    fuel: ticksToSeconds(fuelTick - situation.tick),
    home: offer(situation, 'order:fly', { home: true }),
    radar: { ...offer(situation, 'order:fly', { radar: !on }), on },
  };
}

/** The offer is for the place where the ship is, so that it is refused only if she can be sent nowhere. */
function viewSend(
  gear: GearOf<'aircraft'>,
  flight: FlightView | null,
  situation: Situation,
): NonNullable<AircraftView['send']> {
  const { x, y } = situation.ship;
  const { order, refusal } = offer(situation, 'order:fly', { pos: { x, y } });
  const fuelNm = cruiseKtOf(gear) * secondsToHours(flight?.fuel ?? gear.flies?.enduranceSeconds ?? 0);
  // This much is in reach whichever way it lies, even if she must first fly back past the ship.
  const sureNm = (fuelNm - (flight ? distanceNm(flight, { x, y }) : 0)) / (1 + FUEL_MARGIN);
  return { order, refusal, reach: clamp(sureNm, 0, gear.reachNm ?? Infinity) };
}

export function viewAircraft(situation: Situation): AircraftView[] {
  const { ship, tick, command } = situation;
  return ship.gear.flatMap(({ id, gear, readyTick, uses, wrecked }) => {
    if (gear.kind !== 'aircraft') return [];
    const sortie = command.sorties.find(({ item }) => item === id);
    const flight = sortie ? viewFlight(sortie, situation) : null;
    const isDirected = gear.flies !== undefined && flyingGear(situation)?.id === id;
    const task = isDirected ? pendingOf(situation, 'fly').findLast((order) => order.task)?.task : null;
    const looks = pendingOf(situation, 'rung').filter(({ rung }) => rung === gear.serves).length;
    // One that really flies goes from task to task in a single sortie.
    const ordered = gear.flies ? Number(!sortie && (looks > 0 || !!task)) : looks;
    return {
      name: gear.name,
      readyIn: ticksToSeconds(Math.max(0, readyTick - tick)),
      sortiesLeft: gear.sorties === undefined ? null : gear.sorties - uses - ordered,
      lost: wrecked,
      flies: gear.flies !== undefined,
      send: isDirected ? viewSend(gear, flight, situation) : null,
      orderedTo: task?.kind === 'hover' ? { x: task.pos.x, y: task.pos.y } : null,
      flight,
    };
  });
}
