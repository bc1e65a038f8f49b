/** What each order does to the world. Every order passes the gate first. */
import { headingOf } from '../../../math/angles.js';
import { believedMotion } from '../../belief/track.js';
import { abort } from '../../combat/missiles.js';
import { situationOf } from '../../seats.js';
import { resetSlips } from '../../sensing/deception/slips.js';
import { setLock } from '../../sensing/detect/locks.js';
import type { Seat, Sim } from '../../state.js';
import { makeAltitude } from '../../world/altitude.js';
import { deploy } from '../../world/bodies.js';
import { setThrottle } from '../../world/helm.js';
import { itemsOf } from '../../world/items.js';
import { setDisguise } from '../../world/signature/disguise.js';
import { startPing } from '../../world/signature/pings.js';
import { switchGear } from '../../world/switches.js';
import { vent } from '../../world/vapour.js';
import type { Commit, Station } from '../orders/command.js';
import { admit } from '../orders/gate.js';
import type { Order, OrderKind } from '../orders/order.js';
import { eventAbout } from '../orders/own-shots.js';
import { setHelm } from '../orders/planned.js';
import { isRefusal, type Refusal } from '../orders/refusal.js';
import { stationOffset } from '../tactics/station.js';
import { stationConsort, taskConsort } from './consorts.js';
import { sendAircraft } from './flight.js';
import { beginRung } from './sensors.js';
import { associationOf, plottedTrack, shoot, shootDownBearing } from './shoot.js';

/** Logs a decision about a track, and clears any earlier order to ignore it. */
function commit(seat: Seat, kind: Commit, number: number): void {
  seat.command.ignored.delete(number);
  seat.log?.push({ type: 'committed', commit: kind, track: number });
}

function endEngagements({ command }: Seat, track: number | null): void {
  command.engagements = command.engagements.filter(
    (engagement) => track !== null && engagement.track !== track,
  );
}

/** A standing engagement takes only a free lock, so that it never undoes a later order. One that is held on no target is freed for it. */
function freeLockFor({ ship, observer, command }: Seat, track: number, weapon: string | null): void {
  const locked = observer.book.lock?.track ?? track;
  const needsLock = itemsOf(ship, 'weapon').some(
    ({ fitting: { id, gear } }) => gear.needsLock && (weapon === null ? !gear.byOrderOnly : id === weapon),
  );
  if (needsLock && locked !== track && !command.engagements.some((other) => other.track === locked))
    setLock(observer, null);
}

/** After closing a track or holding it in arc, the ship goes back to the speed she was making. */
export function leaveStation({ command, helm }: Seat): void {
  if (command.station && 'resumeSpeedKt' in command.station) helm.speedKt = command.station.resumeSpeedKt;
  command.station = null;
}

function takeStation(seat: Seat, station: (resumeSpeedKt: number) => Station): void {
  leaveStation(seat);
  seat.command.station = station(seat.helm.speedKt);
  seat.helm.waypoints = [];
}

/** A helm order ends station keeping, unless the crew gave it to keep that station. */
function takeHelm(order: Order<'route' | 'course' | 'speed'>, seat: Seat): void {
  if (!order.isStanding) leaveStation(seat);
  setHelm(seat.helm, order);
  if (order.kind === 'route' && order.isMoved && !order.isStanding) seat.log?.push({ type: 'point-ashore' });
}

const ACTS: { [Kind in OrderKind]: (order: Order<Kind>, seat: Seat, sim: Sim) => void } = {
  route: takeHelm,
  course: takeHelm,
  speed: takeHelm,
  altitude: ({ altitudeFt }, { ship }, { world }) => makeAltitude(world, ship, altitudeFt),
  switch: ({ item, on }, { ship }, { world }) => switchGear(world, ship, item, on),
  ping: ({ toward }, { ship }, { world }) => startPing(world, ship, toward),
  // `enqueue` handles a withdrawal, and the narrative handles a dialogue answer.
  withdraw: () => undefined,
  choose: () => undefined,
  select: ({ track }, { command }) => void (command.selected = track),
  deselect: (_, { command }) => void (command.selected = null),
  deploy: ({ item }, { ship }, { world }) => deploy(world, ship, item),
  throttle: ({ share }, { helm }) => setThrottle(helm, share),
  vent: (_, { ship }, { world }) => vent(world, ship),
  lock: ({ track }, { observer }) => setLock(observer, track),
  aim: ({ track, item }, { command }) => void (command.aim = item === null ? null : { track, item }),
  repair: ({ zone }, { ship }, { world }) => void world.repairing.set(ship, zone),
  ceaseFire: ({ track }, seat) => endEngagements(seat, track),
  close: ({ track }, seat) => takeStation(seat, (resumeSpeedKt) => ({ kind: 'close', track, resumeSpeedKt })),
  keepInArc: ({ track, weapon, standOff }, seat) =>
    takeStation(seat, (resumeSpeedKt) => ({ kind: 'arc', track, weapon, standOff, resumeSpeedKt })),

  claim({ disguise }, { ship, observer }, { world }) {
    const before = ship.claim;
    setDisguise(world, ship, disguise);
    if (observer.log) resetSlips(observer, before, world);
  },

  jam({ toward }, { ship }, { world }) {
    ship.signature.jamToward = toward;
    switchGear(world, ship, 'jammer', toward !== null);
  },

  station: (order, seat, sim) => stationConsort(sim, seat, order),
  task: (order, seat, sim) => taskConsort(sim, seat, order),
  fly({ task, isRadarOn }, seat, sim) {
    const item = itemsOf(seat.ship, 'aircraft').find(({ fitting }) => fitting.gear.flies);
    if (item) sendAircraft(sim, seat, item, task, isRadarOn);
  },
  rung(order, seat, sim) {
    const rung = sim.world.theatre.rungs.get(order.rung)?.rung;
    if (rung) beginRung(sim, seat, rung, associationOf(seat, order.track));
  },

  declare({ track }, seat) {
    commit(seat, 'declare', track);
    seat.command.declared.add(track);
  },

  shadow({ track, nm, offBowDeg }, seat, sim) {
    commit(seat, 'shadow', track);
    endEngagements(seat, track);
    const way = offBowDeg === null ? null : headingOf(offBowDeg);
    const offset = way
      ? { x: way.x * nm, y: way.y * nm }
      : stationOffset(seat.ship, believedMotion(plottedTrack(seat, track), sim.world.tick), nm);
    takeStation(seat, () => ({ kind: 'shadow', track, offset, offBow: way !== null }));
  },

  ignore({ track }, seat) {
    commit(seat, 'ignore', track);
    endEngagements(seat, track);
    if (seat.command.station?.track === track) leaveStation(seat);
    seat.command.ignored.add(track);
  },

  engage({ track, weapon, untilDestroyed, leastOdds, isStanding }, seat, sim) {
    if (!isStanding) commit(seat, 'engage', track);
    if (!untilDestroyed) return shoot(sim, seat, track, weapon);
    endEngagements(seat, track);
    // A captain decides for itself what to lock.
    if (!seat.captain) freeLockFor(seat, track, weapon);
    seat.command.engagements.push({
      track,
      weapon,
      leastOdds: leastOdds ?? sim.world.theatre.rules.fire.leastOdds,
    });
  },

  fireOnBearing(order, seat, sim) {
    if (order.track !== null) commit(seat, 'engage', order.track);
    shootDownBearing(sim, seat, order);
  },
  abort(order, seat, sim) {
    const { command, ship } = seat;
    const shot = command.shots.find(({ id }) => id === order.shot);
    if (!shot) return;
    abort(sim.world, sim.battle, ship, shot.id);
    command.shots = command.shots.filter((other) => other !== shot);
    // Otherwise a standing engagement would at once replace the shot that was just called off.
    if (shot.track !== null) endEngagements(seat, shot.track);
    seat.log?.push(eventAbout('shot-aborted', shot));
  },
};

function act<Kind extends OrderKind>(order: Order<Kind>, seat: Seat, sim: Sim): void {
  ACTS[order.kind](order, seat, sim);
}

/** Puts an order to the gate and, if it is allowed, does it now. Returns the order as it was done, or why it was not. */
export function carryOut(
  sim: Sim,
  seat: Seat,
  order: Order,
  situation = situationOf(sim, seat, []),
): Order | Refusal {
  const allowed = admit(order, situation);
  if (!isRefusal(allowed)) act(allowed, seat, sim);
  return allowed;
}
