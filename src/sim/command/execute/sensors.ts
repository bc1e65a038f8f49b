/** Runs the gear behind a seat's rungs and locks. `sensing/` works out what the gear finds. */
import type { Rung } from '../../../content/schema/rung.js';
import { distanceNm } from '../../../math/geometry.js';
import { hoursToSeconds, secondsToTicks } from '../../../math/units.js';
import { believedMotion, isPlotted } from '../../belief/track.js';
import { startRung } from '../../sensing/identify/ladder.js';
import type { Association, Observer } from '../../sensing/observer.js';
import type { Seat, Sim } from '../../state.js';
import { itemsOf, itemsOfAny, workingItem } from '../../world/items.js';
import { emit, transmit } from '../../world/signature/emissions.js';
import { startSearchPing } from '../../world/signature/pings.js';
import { record, type World } from '../../world/world.js';
import { sendAircraft } from './flight.js';

/** An aircraft that serves the rung adds its flight to the time, and is away until it is back and turned round. */
export function beginRung(sim: Sim, seat: Seat, rung: Rung, association: Association): void {
  const { world } = sim;
  const { ship, observer } = seat;
  const aircraft = itemsOf(ship, 'aircraft').find(({ fitting }) => fitting.gear.serves === rung.id);
  const speedKt = aircraft?.fitting.gear.speedKt;
  const { track } = association;
  const transitS =
    speedKt && isPlotted(track)
      ? hoursToSeconds(distanceNm(ship, believedMotion(track, world.tick)) / speedKt)
      : 0;
  const doneTick = world.tick + secondsToTicks(transitS + rung.seconds);
  startRung(observer, world, rung, association, doneTick);
  if (aircraft?.fitting.gear.flies) {
    sendAircraft(sim, seat, aircraft, { kind: 'look', track: track.number, rung: rung.id });
  } else if (aircraft) {
    aircraft.uses++;
    aircraft.readyTick = doneTick + secondsToTicks(transitS + aircraft.fitting.gear.turnaroundSeconds);
  }
  for (const item of itemsOfAny(ship, 'radio', 'instrument'))
    if (item.fitting.gear.serves === rung.id) transmit(world, ship, item, doneTick);
}

/** Sends out each paint that falls due on this tick. */
export function sendPaints(world: World, observer: Observer): void {
  const { ship } = observer;
  for (const { rung, track, doneTick } of observer.book.underway) {
    const association = doneTick <= world.tick ? observer.byNumber.get(track) : undefined;
    if (!association || association.track.status === 'destroyed') continue;
    if (world.theatre.rungs.get(rung)?.rung.probe !== 'paint') continue;
    startSearchPing(world, ship, association.track.domain.id);
    const director = workingItem(ship, 'director');
    if (director) emit(ship, director);
    if (association.subject.status === 'present')
      record(world, { type: 'painted', by: ship, target: association.subject });
  }
}

/** Runs each step. A director draws power, and can be heard, while it bears on its track. */
export function runDirectors({ ship, observer, directors }: Seat): void {
  for (const director of directors) {
    director.duty = Number(director === observer.director && observer.isDirectorBearing);
    if (director.duty > 0) emit(ship, director);
  }
}
