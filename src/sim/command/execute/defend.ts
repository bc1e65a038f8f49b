/** Point defence, which sleeps until an inbound weapon could be in its reach. */
import { distanceNm } from '../../../math/geometry.js';
import { NEVER_TICK } from '../../../math/units.js';
import { isPlotted, type Plotted } from '../../belief/track.js';
import { situationOf } from '../../seats.js';
import { updateFix } from '../../sensing/tracks/fixes.js';
import type { Seat, Sim } from '../../state.js';
import { earliestCrossingTick, ratedBoundKt } from '../../world/motion.js';
import type { World } from '../../world/world.js';
import { isRefusal } from '../orders/refusal.js';
import { pointDefence } from '../tactics/gunnery.js';
import { carryOut } from './carry-out.js';

/** The first tick on which a mount could be ready with that weapon in its reach, if the weapon keeps its speed. */
function firstChanceTick(
  { ship, pointDefence: mounts }: Seat,
  { fix, domain }: Plotted,
  tick: number,
): number {
  let soonest = NEVER_TICK;
  for (const { readyTick, fitting } of mounts) {
    if (!fitting.gear.killChance.has(domain.id)) continue;
    const gapNm = distanceNm(ship, fix) - fitting.gear.reachNm;
    const inReachTick =
      gapNm > 0 ? earliestCrossingTick(tick, gapNm, ratedBoundKt(ship) + fix.speedKt) : tick;
    soonest = Math.min(soonest, Math.max(inReachTick, readyTick));
  }
  return soonest;
}

/** Takes a new fix on each inbound weapon whose time has come, and returns the tick on which the next one's does. */
function reviewThreats(seat: Seat, { tick }: World): number {
  let soonest = NEVER_TICK;
  for (const association of seat.observer.threats) {
    if (association.threatTick <= tick) {
      const { track } = association;
      updateFix(association, tick);
      association.threatTick =
        track.status === 'held' && isPlotted(track) ? firstChanceTick(seat, track, tick) : NEVER_TICK;
    }
    soonest = Math.min(soonest, association.threatTick);
  }
  return soonest;
}

export function defend(sim: Sim, seat: Seat): void {
  const { observer, command } = seat;
  observer.threatTick = seat.pointDefence.length > 0 ? reviewThreats(seat, sim.world) : NEVER_TICK;
  if (observer.threatTick > sim.world.tick) return;
  const { defended } = command;
  for (const track of defended.keys()) if (!observer.book.tracks.has(track)) defended.delete(track);
  for (const shot of pointDefence(situationOf(sim, seat, [])))
    if (!isRefusal(carryOut(sim, seat, { ...shot, isStanding: true })))
      defended.set(shot.track, (defended.get(shot.track) ?? 0) + 1);
}
