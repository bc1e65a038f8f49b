/** What goes on aboard without a new order: standing orders, point defence, and a captain's thinking. */
import { hasLand, isAfloat } from '../../../content/model/terrain.js';
import { runToShoreNm } from '../../../math/land/legs.js';
import { isAshore } from '../../../math/land/shore.js';
import { NEVER_TICK, secondsToHours } from '../../../math/units.js';
import { situationOf } from '../../seats.js';
import { updateFixes, updateFixOf } from '../../sensing/tracks/fixes.js';
import type { Seat, Sim } from '../../state.js';
import { itemsOf, nextReadyTick } from '../../world/items.js';
import { depart, type World } from '../../world/world.js';
import type { Station } from '../orders/command.js';
import { isRefusal } from '../orders/refusal.js';
import type { Situation } from '../orders/situation.js';
import type { Captain } from '../tactics/captain-state.js';
import { think } from '../tactics/captain.js';
import { pressEngagement } from '../tactics/gunnery.js';
import { keepStation } from '../tactics/station.js';
import { findAnchor } from './anchor.js';
import { carryOut, leaveStation } from './carry-out.js';
import { briefConsort, passOnReply } from './consorts.js';
import { reportEnemy } from './datalink.js';
import { defend } from './defend.js';
import { flyAircraft } from './flight.js';
import { reviewShots } from './shoot.js';

/** A crew thinks once a second. */
const THINK_TICKS = 10;

function holdStation(sim: Sim, seat: Seat, station: Station, situation: Situation): void {
  const orders = keepStation(station, situation);
  if (!orders) leaveStation(seat);
  for (const order of orders ?? []) carryOut(sim, seat, { ...order, isStanding: true }, situation);
}

function pressEngagements(sim: Sim, seat: Seat, first: Situation): void {
  let situation = first;
  seat.command.engagements = seat.command.engagements.filter((engagement) => {
    const next = pressEngagement(engagement, situation);
    if (isRefusal(next)) {
      const isOver = next.why === 'destroyed' || next.why === 'no-track';
      if (!isOver) seat.log?.push({ type: 'engagement-ended', track: engagement.track, reason: next.reason });
      return false;
    }
    // Each shot takes rounds and energy that the next may have been counting on.
    for (const order of next)
      if (!isRefusal(carryOut(sim, seat, { ...order, isStanding: true }, situation)))
        situation = situationOf(sim, seat, []);
    return true;
  });
}

/** On a bare course the crew warns of land, and says when it has stopped the ship. A route leads round it. */
function lookOutForLand({ land, theatre }: World, { ship, helm, command, log }: Seat): void {
  const isBare = helm.waypoints.length === 0 && !command.station && isAfloat(ship.design.domain);
  const warnNm = Math.min(helm.speedKt, helm.topSpeedKt) * secondsToHours(theatre.rules.land.warnSeconds);
  const isAhead =
    isBare &&
    warnNm > 0 &&
    runToShoreNm(land, ship, helm.heading, warnNm + land.clearanceNm) < Infinity &&
    !isAshore(land, ship);
  const warning = !isAhead
    ? null
    : ship.speedKt === 0 && ship.pilot.mostKt === 0
      ? 'stopped-short'
      : 'land-ahead';
  if (warning && warning !== command.landWarning) log?.push({ type: warning });
  command.landWarning = warning;
}

/** A standing engagement on a track that is held keeps the crew at work, whatever its captain is doing. */
const isResting = ({ captain, observer: { book }, command }: Seat, tick: number): boolean =>
  captain !== null &&
  tick < captain.restTick &&
  captain.restRevision === book.revision &&
  !command.engagements.some(({ track }) => book.tracks.get(track)?.status === 'held');

/** Brings up to date the fixes that standing orders read. */
function updateFixesInUse({ observer, command }: Seat, world: World): void {
  const { lock } = observer.book;
  for (const { track } of command.engagements) updateFixOf(observer, track, world);
  if (command.station) updateFixOf(observer, command.station.track, world);
  if (lock) updateFixOf(observer, lock.track, world);
}

function runCaptain(sim: Sim, seat: Seat, captain: Captain, situation: Situation): void {
  captain.anchor = findAnchor(sim, seat, captain);
  if (captain.tasking.errand) briefConsort(sim, seat, captain);
  for (const order of think(captain, situation, seat.observer.isInCrowd))
    carryOut(sim, seat, order, situation);
  if (captain.reply) passOnReply(sim, seat, captain);
  if (captain.temperament.reports) reportEnemy(sim, seat, captain);
  if (captain.leg === 'over') depart(sim.world, seat.ship);
  captain.restRevision = seat.observer.book.revision;
}

export function runCrew(sim: Sim, seat: Seat): void {
  const { world } = sim;
  const { observer, captain, command } = seat;
  if (world.tick >= observer.threatTick) defend(sim, seat);
  if (seat.log && world.tick % THINK_TICKS === 0 && hasLand(world.land)) lookOutForLand(world, seat);
  if (seat.flights.length > 0) flyAircraft(sim, seat);
  const isOnSecond = (world.tick + observer.phase) % THINK_TICKS === 0;
  if (observer.isInCrowd && !isOnSecond && world.tick < seat.engageTick) return;
  if (!captain && !command.station && command.engagements.length === 0) return;

  // In a crowd a crew thinks only after each look round.
  const isThinking = isOnSecond && (!observer.isInCrowd || world.tick - observer.lookTick < THINK_TICKS);
  const hasSeenResult = observer.book.landed.length > 0 && command.engagements.length > 0;
  if (!isThinking && !hasSeenResult && world.tick < seat.engageTick) return;
  if (isResting(seat, world.tick)) return;

  const takesStock = isThinking && captain !== null;
  if (takesStock) updateFixes(observer, world);
  else updateFixesInUse(seat, world);
  reviewShots(sim, seat);
  const situation = situationOf(sim, seat, []);
  if (takesStock) runCaptain(sim, seat, captain, situation);
  if (isThinking && command.station) holdStation(sim, seat, command.station, situation);
  if (command.engagements.length > 0) pressEngagements(sim, seat, situation);
  // Standing fire resumes when a weapon reloads, not at the next whole second.
  seat.engageTick =
    command.engagements.length > 0 ? nextReadyTick(itemsOf(seat.ship, 'weapon'), world.tick) : NEVER_TICK;
}
