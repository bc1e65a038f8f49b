/**
 * Keeps watch by range. Each track, and the search for new ones, sleeps until motion could have changed it.
 * Clouds need no watching here: wherever they can be vented, every step touches the world.
 */
import { distanceNm } from '../../../math/geometry.js';
import type { Entity } from '../../world/entity.js';
import { itemsOf } from '../../world/items.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import type { World } from '../../world/world.js';
import { dwell } from '../identify/evidence.js';
import { notice, sensorsFor, trackOf, type Link, type Observer } from '../observer.js';
import { isOwn } from '../sides.js';
import { hold, lose, takeRung } from '../tracks/lifecycle.js';
import { marginNm, sensorsOf } from './gain.js';
import { isInView, isOnDatalink, subjectsOf } from './view.js';
/** Works out what the ship's sensors can do now, and wakes whatever was sleeping on the old answer. */
export function survey(observer: Observer, world: World): void {
  const sensors = sensorsOf(observer.ship, world.tick);
  observer.sensorsByDomain = [...world.theatre.domains.keys()].map((domain) =>
    sensors.filter(({ domains }) => domains.includes(domain)),
  );
  const pingEnds = itemsOf(observer.ship, 'sensor').map(({ readyTick }) =>
    readyTick > world.tick ? readyTick : Infinity,
  );
  observer.resurveyTick = Math.min(...pingEnds);
  observer.surveyedRevision = world.revision;
  observer.searchTick = observer.checkTick = 0;
  for (const link of observer.links) link.checkTick = 0;
}

const crossingTick = ({ ship }: Observer, subject: Entity, { tick }: World, gapNm: number): number =>
  earliestCrossingTick(tick, gapNm, speedBoundKt(ship) + speedBoundKt(subject));

export function search(observer: Observer, world: World): void {
  const { ship } = observer;
  observer.searchTick = Infinity;
  // A radar that held no chunks would single out the ship that passes for one.
  const findsChunks =
    observer.isPlayer && world.chunks.length > 0 && observer.sensorsByDomain.some(({ length }) => length > 0);
  for (const subject of findsChunks ? subjectsOf(world, true) : world.entities) {
    const sensors = sensorsFor(observer, subject);
    if (
      (sensors.length === 0 && !isOnDatalink(observer, subject)) ||
      subject.status !== 'present' ||
      isOwn(ship, subject) ||
      trackOf(observer, subject)
    )
      continue;
    if (isInView(observer, subject, world)) hold(observer, subject, world);
    else {
      const tick = crossingTick(observer, subject, world, marginNm(sensors, distanceNm(ship, subject)));
      observer.searchTick = Math.min(observer.searchTick, tick);
    }
  }
}

/** Returns the tick on which the link must next be checked. */
function check(observer: Observer, link: Link, world: World): number {
  const { subject, track } = link;
  // Whether a death was seen is settled when the news of it is perceived.
  if (subject.status !== 'present') return Infinity;
  const rangeNm = distanceNm(observer.ship, subject);
  const sensorGapNm = marginNm(sensorsFor(observer, subject), rangeNm);
  if (!isInView(observer, subject, world)) {
    lose(observer, link, world);
    return crossingTick(observer, subject, world, sensorGapNm);
  }

  const { automatic, rules } = world.theatre;
  if (track.status !== 'held') hold(observer, subject, world);
  const dwellTicks = automatic.presence ? dwell(observer, link, world, automatic.presence) : Infinity;
  if (link.lookNm !== null && rangeNm <= link.lookNm) {
    link.lookNm = null;
    takeRung(observer, link, world, automatic.look);
  }
  if (rangeNm <= rules.alertNm !== link.near) {
    link.near = !link.near;
    if (link.near) notice(observer, { type: 'track-near', track: track.number });
  }
  const gapNm = Math.min(
    sensorGapNm,
    Math.abs(rangeNm - rules.alertNm),
    rangeNm - (link.lookNm ?? -Infinity),
  );
  return Math.min(world.tick + dwellTicks, crossingTick(observer, subject, world, gapNm));
}

export function checkTracks(observer: Observer, world: World): void {
  let soonest = Infinity;
  for (const link of observer.links) {
    if (world.tick >= link.checkTick) link.checkTick = check(observer, link, world);
    if (link.checkTick < soonest) soonest = link.checkTick;
  }
  observer.checkTick = soonest;
}
