/** A ship's aircraft in the air. Her pilot steers by the ship's book, and her sensors report to it. */
import { named } from '../../../content/model/theatre.js';
import type { GearOf } from '../../../content/schema/gear.js';
import { distanceNm, stillAt, type Motion, type Point } from '../../../math/geometry.js';
import { knotsToNmPerTick, secondsToTicks } from '../../../math/units.js';
import { believedMotion, isPlotted } from '../../belief/track.js';
import { predictIntercept } from '../../combat/solution/intercept.js';
import { rescheduleRung } from '../../sensing/identify/ladder.js';
import { updateFixOf } from '../../sensing/tracks/fixes.js';
import type { Flight, Seat, Sim } from '../../state.js';
import { createEntity, fixOf } from '../../world/entity.js';
import type { Item } from '../../world/items.js';
import { advance, pointAt } from '../../world/motion.js';
import { switchGear } from '../../world/switches.js';
import { addEntity, depart, destroy, touch, wake } from '../../world/world.js';
import type { Sortie } from '../orders/command.js';
import type { FlightTask } from '../orders/order.js';
import { cruiseKtOf, FUEL_MARGIN } from '../orders/sorties.js';

/** She is over a place once she is this near, and lands from this near her ship. */
const ON_TOP_NM = 0.1;
const PILOT_TICKS = 10;

function takeOff({ world }: Sim, seat: Seat, item: Item<GearOf<'aircraft'>>, task: FlightTask): Flight {
  const { ship, observer, command } = seat;
  const { flies, name } = item.fitting.gear;
  if (!flies) throw new RangeError(`The gate admitted a flight of ${name}, which does not fly.`);
  const design = named(world.theatre.designs, flies.design);
  const truth = {
    allegiance: ship.truth.allegiance,
    type: design.hull.name.toLowerCase(),
    name: name.toUpperCase(),
  };
  const key = JSON.stringify([ship.key, item.fitting.id, ++item.uses]);
  const extras = { carrier: ship, faction: ship.faction ?? undefined, altitudeFt: flies.altitudeFt };
  const aircraft = createEntity(world.theatre, key, design, truth, ship, extras);
  addEntity(world, aircraft);
  wake(world, aircraft);
  const fuelTick = world.tick + secondsToTicks(flies.enduranceSeconds);
  const sortie = { item: item.fitting.id, task, fix: fixOf(aircraft, world.tick), fuelTick, isRadarOn: true };
  const flight = { item, aircraft, sortie };
  seat.flights.push(flight);
  command.sorties.push(sortie);
  observer.aircraft = [...observer.aircraft, aircraft];
  seat.log?.push({ type: 'aircraft-launched', item: sortie.item });
  return flight;
}

function setTask({ observer }: Seat, sortie: Sortie, task: FlightTask): void {
  if (sortie.task.kind === 'look' && !(task.kind === 'look' && task.track === sortie.task.track))
    rescheduleRung(observer, sortie.task.rung, sortie.task.track, null);
  sortie.task = task;
}

/** Launches her if she is on deck. With no task, she goes on with the one that she has. */
export function sendAircraft(
  sim: Sim,
  seat: Seat,
  item: Item<GearOf<'aircraft'>>,
  task: FlightTask | null,
  isRadarOn?: boolean,
): void {
  const flight = seat.flights.find((each) => each.item === item) ?? (task && takeOff(sim, seat, item, task));
  if (!flight) return;
  if (task) setTask(seat, flight.sortie, task);
  flight.sortie.isRadarOn = isRadarOn ?? flight.sortie.isRadarOn;
  switchGear(sim.world, flight.aircraft, 'radar', flight.sortie.isRadarOn);
  pilot(sim, seat, flight);
}

function endFlight({ world }: Sim, seat: Seat, flight: Flight, how: 'landed' | 'lost'): void {
  const { item, aircraft, sortie } = flight;
  setTask(seat, sortie, { kind: 'home' });
  if (how === 'landed') depart(world, aircraft);
  else destroy(world, aircraft, null);
  if (how === 'lost') item.hp = 0;
  item.readyTick = world.tick + secondsToTicks(item.fitting.gear.turnaroundSeconds);
  seat.flights = seat.flights.filter((other) => other !== flight);
  seat.command.sorties = seat.command.sorties.filter((other) => other !== sortie);
  seat.observer.aircraft = seat.observer.aircraft.filter((other) => other !== aircraft);
  seat.log?.push({ type: `aircraft-${how}`, item: sortie.item });
  touch(world, seat.ship);
}

/** Where she is going. Once a look is over, she waits where she is. */
function goalOf({ world }: Sim, { ship, observer }: Seat, { aircraft, sortie }: Flight): Motion {
  const { task } = sortie;
  if (task.kind === 'home') return ship;
  if (task.kind === 'hover') return stillAt(task.pos);
  const track = observer.book.tracks.get(task.track);
  const isLooking = observer.book.underway.some(
    (each) => each.rung === task.rung && each.track === task.track,
  );
  if (track) updateFixOf(observer, track.number, world);
  if (isLooking && track && isPlotted(track) && track.status !== 'destroyed')
    return believedMotion(track, world.tick);
  rescheduleRung(observer, task.rung, task.track, null);
  sortie.task = { kind: 'hover', pos: { x: aircraft.x, y: aircraft.y } };
  return stillAt(aircraft);
}

function pilot(sim: Sim, seat: Seat, flight: Flight): void {
  const { world } = sim;
  const { item, aircraft, sortie } = flight;
  const cruiseKt = cruiseKtOf(item.fitting.gear);
  const ticksTo = (point: Point): number => distanceNm(aircraft, point) / knotsToNmPerTick(cruiseKt);
  if (
    sortie.task.kind !== 'home' &&
    world.tick + FUEL_MARGIN * ticksTo(seat.ship) + 2 * PILOT_TICKS >= sortie.fuelTick
  ) {
    setTask(seat, sortie, { kind: 'home' });
    seat.log?.push({ type: 'aircraft-low-fuel', item: sortie.item });
  }
  const goal = goalOf(sim, seat, flight);
  const { task } = sortie;
  const isOnTop = distanceNm(aircraft, goal) <= ON_TOP_NM;
  if (isOnTop && task.kind === 'home') return endFlight(sim, seat, flight, 'landed');
  const speedKt = isOnTop ? 0 : cruiseKt;
  if (isOnTop && aircraft.speedKt > 0 && task.kind === 'hover')
    seat.log?.push({ type: 'aircraft-on-station', item: sortie.item });
  if (speedKt > aircraft.speedKt) touch(world, aircraft);
  aircraft.speedKt = speedKt;
  if (!isOnTop) pointAt(aircraft, predictIntercept(aircraft, cruiseKt, goal));
  const rung = task.kind === 'look' ? world.theatre.rungs.get(task.rung)?.rung : undefined;
  // The look itself starts once the contact is within her search.
  if (
    rung &&
    task.kind === 'look' &&
    distanceNm(aircraft, goal) > (item.fitting.gear.flies?.searchNm ?? 0) / 2
  )
    rescheduleRung(
      seat.observer,
      rung.id,
      task.track,
      world.tick + Math.ceil(ticksTo(goal)) + secondsToTicks(rung.seconds) + PILOT_TICKS,
    );
  sortie.fix = fixOf(aircraft, world.tick);
}

/** One tick of each of the seat's aircraft. */
export function flyAircraft(sim: Sim, seat: Seat): void {
  const { tick } = sim.world;
  for (const flight of seat.flights) {
    const { aircraft, sortie } = flight;
    if (aircraft.status === 'gone' || tick >= sortie.fuelTick) endFlight(sim, seat, flight, 'lost');
    else if (tick - sortie.fix.tick >= PILOT_TICKS) pilot(sim, seat, flight);
    if (aircraft.status === 'present') advance(aircraft);
  }
}
