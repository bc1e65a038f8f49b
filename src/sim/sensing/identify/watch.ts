/** Checks held tracks for confidence that builds with time, lookout range and the proximity alert. */
import { distanceNm } from '../../../math/geometry.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import type { World } from '../../world/world.js';
import { notice, type Association, type Observer } from '../observer.js';
import { takeRung } from '../tracks/lifecycle.js';
import { dwell } from './evidence.js';

/** Returns the tick on which the track must next be checked. */
function check(observer: Observer, association: Association, world: World): number {
  const { ship } = observer;
  const { subject, track } = association;
  if (track.status !== 'held' || subject.status !== 'present') return Infinity;
  const { automatic, rules } = world.theatre;
  const rangeNm = distanceNm(ship, subject);
  const dwellTicks = automatic.presence ? dwell(observer, association, world, automatic.presence) : Infinity;
  if (association.lookNm !== null && rangeNm <= association.lookNm) {
    association.lookNm = null;
    takeRung(observer, association, world, automatic.look);
  }
  if (rangeNm <= rules.alertNm !== association.near) {
    association.near = !association.near;
    if (association.near) notice(observer, { type: 'track-near', track: track.number });
  }
  const gapNm = Math.min(Math.abs(rangeNm - rules.alertNm), rangeNm - (association.lookNm ?? -Infinity));
  return Math.min(
    world.tick + dwellTicks,
    earliestCrossingTick(world.tick, gapNm, speedBoundKt(ship) + speedBoundKt(subject)),
  );
}

export function watchTracks(observer: Observer, world: World): void {
  let soonest = Infinity;
  for (const association of observer.associations) {
    if (world.tick >= association.checkTick) association.checkTick = check(observer, association, world);
    if (association.checkTick < soonest) soonest = association.checkTick;
  }
  observer.checkTick = soonest;
}
