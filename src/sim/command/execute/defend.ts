/** Point defence, which sleeps until an inbound weapon could be in its reach. */
import { distanceNm } from '../../../math/geometry.js';
import { NEVER_TICK } from '../../../math/units.js';
import { situationOf } from '../../seats.js';
import { updateFixOf } from '../../sensing/tracks/fixes.js';
import type { Seat, Sim } from '../../state.js';
import { earliestCrossingTick, ratedBoundKt } from '../../world/motion.js';
import type { World } from '../../world/world.js';
import { isRefusal } from '../orders/refusal.js';
import { pointDefence } from '../tactics/gunnery.js';
import { carryOut } from './carry-out.js';

/** The first tick on which a mount could be ready with a weapon in its reach, if no weapon changes its speed. */
function nextThreatTick({ ship, observer, pointDefence: mounts }: Seat, world: World): number {
  const mostKt = ratedBoundKt(ship);
  let soonest = NEVER_TICK;
  for (const { number, status, fix, domain } of observer.book.inbound) {
    if (status !== 'held') continue;
    updateFixOf(observer, number, world);
    for (const { readyTick, fitting } of mounts) {
      if (!fitting.gear.killChance.has(domain.id)) continue;
      const gapNm = distanceNm(ship, fix) - fitting.gear.reachNm;
      const inReachTick =
        gapNm > 0 ? earliestCrossingTick(world.tick, gapNm, mostKt + fix.speedKt) : world.tick;
      soonest = Math.min(soonest, Math.max(inReachTick, readyTick));
    }
  }
  return soonest;
}

export function defend(sim: Sim, seat: Seat): void {
  const { observer, command } = seat;
  observer.threatTick = seat.pointDefence.length > 0 ? nextThreatTick(seat, sim.world) : NEVER_TICK;
  if (observer.threatTick > sim.world.tick) return;
  const { defended } = command;
  for (const track of defended.keys()) if (!observer.book.tracks.has(track)) defended.delete(track);
  for (const shot of pointDefence(situationOf(sim, seat, [])))
    if (!isRefusal(carryOut(sim, seat, { ...shot, isStanding: true })))
      defended.set(shot.track, (defended.get(shot.track) ?? 0) + 1);
}
