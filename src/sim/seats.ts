/** Creates seats and captains, and builds the `Situation` that each seat decides from. */
import { named } from '../content/model/theatre.js';
import type { Doctrine } from '../content/schema/doctrine.js';
import { diceFor } from '../math/dice.js';
import { NEVER_TICK } from '../math/units.js';
import type { Sighting } from './belief/book.js';
import { createCommand, type CommandEvent, type OwnShot } from './command/orders/command.js';
import type { Order } from './command/orders/order.js';
import type { Situation } from './command/orders/situation.js';
import { createCaptain, type Captain } from './command/tactics/captain-state.js';
import { startQuiet } from './command/tactics/emissions.js';
import { infoOn } from './sensing/detect/hold.js';
import { setLock } from './sensing/detect/locks.js';
import { createObserver, trackOf } from './sensing/observer.js';
import { OwnShipView } from './sensing/own-ship/view.js';
import { addObserver } from './sensing/senses.js';
import { areAllies } from './sensing/sides.js';
import { updateFixes } from './sensing/tracks/fixes.js';
import type { Seat, Sim } from './state.js';
import type { Entity } from './world/entity.js';
import { manHelm } from './world/helm.js';
import { itemsOf } from './world/items.js';
import { switchGear } from './world/switches.js';

function appointCaptain(
  { seats, mission }: Sim,
  ship: Entity,
  doctrine: Doctrine,
  cruiseKt: number,
): Captain {
  const allies = seats.filter((seat) => seat.captain && seat.ship !== ship && areAllies(ship, seat.ship));
  const temperament = named(mission.theatre.temperaments, doctrine.temperament);
  return createCaptain(doctrine, temperament, cruiseKt, allies.length % 2 === 0 ? 1 : -1, ship);
}

/** Replaces the captain and clears the standing orders. The ship's book is kept. */
export function changeCaptain(
  sim: Sim,
  seat: Seat,
  doctrine: Doctrine | null,
  cruiseKt = seat.ship.speedKt,
): void {
  setLock(seat.observer, null);
  seat.command = {
    ...createCommand(doctrine?.roe ?? sim.mission.meta.initialRoe),
    sorties: seat.command.sorties,
  };
  seat.captain = doctrine && appointCaptain(sim, seat.ship, doctrine, cruiseKt);
  // Her first thought may be a second away, and that is long enough to be heard.
  for (const { item, on } of seat.captain ? startQuiet(seat.captain, situationOf(sim, seat, [])) : [])
    switchGear(sim.world, seat.ship, item, on);
  seat.ship.comms.takesStation = doctrine !== null;
  // Other ships learn that this consort has left her station and dropped her orders only if they hold her track.
  for (const { observer, command } of sim.seats) {
    const track = trackOf(observer, seat.ship);
    if (track?.status !== 'held') continue;
    command.consortStations.delete(track.number);
    command.consortTaskings.delete(track.number);
  }
}

export type SeatLog = Pick<(Sighting | CommandEvent)[], 'push'>;

/** A seat with a `log` is one that somebody watches. Its book has no limit on contacts. */
export function addSeat(sim: Sim, ship: Entity, log: SeatLog | null): Seat {
  // Seeded by the ship's key alone, so that other ships cannot change when this crew thinks.
  const phase = log ? 0 : Math.floor(diceFor('', 'phase', ship.key)() * 1000);
  const seat = {
    ship,
    helm: ship.helm ?? manHelm(ship),
    observer: createObserver(ship, log, log ? Infinity : sim.world.theatre.rules.sensing.mostContacts, phase),
    command: createCommand(sim.mission.meta.initialRoe),
    captain: null,
    released: new Set<string>(),
    log,
    flights: [],
    pointDefence: itemsOf(ship, 'weapon').filter(({ fitting }) => fitting.gear.pointDefence),
    directors: itemsOf(ship, 'director'),
    engageTick: NEVER_TICK,
  };
  addObserver(sim.senses, seat.observer);
  sim.seats.push(seat);
  return seat;
}

export const seatOf = ({ seats }: Sim, ship: Entity): Seat | undefined =>
  seats.find((seat) => seat.ship === ship);

/** Whether the ship that fired a shot is still there, and still believes that it is in flight. */
export const isAwaited = ({ ship, command }: Seat, shot: OwnShot): boolean =>
  ship.status === 'present' && command.shots.includes(shot);

/** `pending` is the orders that will be carried out first: by default, all that are waiting. */
export function situationOf(
  { world, cast, groupShots }: Sim,
  { ship, helm, observer, command, released, captain, log }: Seat,
  pending: readonly Order[] = command.pending.map(({ order }) => order),
): Situation {
  // A watched seat may be asked at any moment. Any other crew brings its own fixes up to date when it thinks.
  if (log) updateFixes(observer, world);
  return {
    theatre: world.theatre,
    tick: world.tick,
    land: world.land,
    environment: world.environment,
    ship: new OwnShipView(ship, helm, world),
    book: observer.book,
    infoOn(track) {
      const association = observer.byNumber.get(track);
      return association?.track.status === 'held' ? infoOn(observer, association.subject, world) : 0;
    },
    isCovered: (track) =>
      groupShots.some(
        ({ seat, shot, subject }) =>
          subject === observer.byNumber.get(track)?.subject &&
          seat.ship !== ship &&
          areAllies(ship, seat.ship) &&
          isAwaited(seat, shot),
      ),
    command,
    roe: command.roe,
    // An order to attack is a consort's authority to fire, on that contact alone.
    released:
      captain?.tasking.errand?.kind === 'attack'
        ? [captain.tasking.errand.track]
        : released.size === 0
          ? []
          : [...released].flatMap((id) => trackOf(observer, cast.get(id))?.number ?? []),
    pending,
  };
}
