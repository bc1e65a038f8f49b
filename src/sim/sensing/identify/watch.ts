/** Checks held tracks for confidence that builds with time, lookout range and the proximity alert. */
import { distanceNm } from '../../../math/geometry.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import type { World } from '../../world/world.js';
import { notice, type Link, type Observer } from '../observer.js';
import { takeRung } from '../tracks/lifecycle.js';
import { dwell } from './evidence.js';

/** Returns the tick on which the track must next be checked. */
function check(observer: Observer, link: Link, world: World): number {
  const { ship } = observer;
  const { subject, track } = link;
  if (track.status !== 'held' || subject.status !== 'present') return Infinity;
  const { automatic, rules } = world.theatre;
  const rangeNm = distanceNm(ship, subject);
  const dwellTicks = automatic.presence ? dwell(observer, link, world, automatic.presence) : Infinity;
  if (link.lookNm !== null && rangeNm <= link.lookNm) {
    link.lookNm = null;
    takeRung(observer, link, world, automatic.look);
  }
  if (rangeNm <= rules.alertNm !== link.near) {
    link.near = !link.near;
    if (link.near) notice(observer, { type: 'track-near', track: track.number });
  }
  const gapNm = Math.min(Math.abs(rangeNm - rules.alertNm), rangeNm - (link.lookNm ?? -Infinity));
  return Math.min(
    world.tick + dwellTicks,
    earliestCrossingTick(world.tick, gapNm, speedBoundKt(ship) + speedBoundKt(subject)),
  );
}

export function watchTracks(observer: Observer, world: World): void {
  let soonest = Infinity;
  for (const link of observer.links) {
    if (world.tick >= link.checkTick) link.checkTick = check(observer, link, world);
    if (link.checkTick < soonest) soonest = link.checkTick;
  }
  observer.checkTick = soonest;
}
