/** The only crossing from truth to belief. */
import { REPORT } from '../belief/track.js';
import { distanceSquared } from '../math/geometry.js';
import { itemsOf } from '../world/entity.js';
import { earliestCrossingTick, speedBoundKt } from '../world/motion.js';
import type { World } from '../world/world.js';
import { reread, scrutinise } from './evidence.js';
import { isTracked, sensorsOf } from './gain.js';
import { finishRungs } from './ladder.js';
import { linkTo, trackOf, type Observer } from './observer.js';
import { detect, holdTracks } from './tracking.js';

/** Works out what the ship's sensors can do now, which changes only with damage and pings. */
function survey(observer: Observer, world: World): void {
  const sensors = sensorsOf(observer.ship, world.tick);
  observer.sensorsByDomain = [...world.theatre.domains.keys()].map((domain) =>
    sensors.filter(({ domains }) => domains.includes(domain)),
  );
  for (const link of observer.links) link.sensors = observer.sensorsByDomain[link.track.domain.index] ?? [];
  const pingEnds = itemsOf(observer.ship, 'sensor').map(({ readyTick }) =>
    readyTick > world.tick ? readyTick : Infinity,
  );
  observer.resurveyTick = Math.min(...pingEnds);
  observer.surveyedRevision = world.revision;
  observer.searchTick = world.tick;
}

/** Looks for what has never been detected, then sleeps until the nearest such thing could be in reach. */
function search(observer: Observer, world: World): void {
  const { ship } = observer;
  observer.searchTick = Infinity;
  for (const subject of world.entities) {
    if (
      subject.status !== 'present' ||
      subject === ship ||
      subject.launchedBy === ship ||
      trackOf(observer, subject)
    )
      continue;
    const sensors = observer.sensorsByDomain[subject.design.domain.index] ?? [];
    const rangeSquared = distanceSquared(ship, subject);
    if (isTracked(sensors, ship, subject, rangeSquared)) {
      detect(observer, subject, world);
      continue;
    }
    const gapNm = Math.sqrt(rangeSquared) - sensors.reduce((most, { reachNm }) => Math.max(most, reachNm), 0);
    // In a blind arc the gap is negative, and a mere turn can bring it into view.
    const tick =
      gapNm < 0
        ? world.tick + 1
        : earliestCrossingTick(world.tick, gapNm, speedBoundKt(ship) + speedBoundKt(subject));
    observer.searchTick = Math.min(observer.searchTick, tick);
  }
}

function readInbox(observer: Observer, world: World): void {
  for (const { says, subject } of observer.inbox.splice(0)) {
    const link = linkTo(observer, subject);
    if (says === 'identity') scrutinise(observer, link, world, REPORT, { closeLook: true });
    else reread(observer, link, world);
  }
}

/** Takes in new arrivals and reports. It uses up no time, so it may run several times in a tick. */
export function catchUp(observer: Observer, world: World): void {
  if (observer.surveyedRevision !== world.revision || world.tick >= observer.resurveyTick)
    survey(observer, world);
  if (world.tick >= observer.searchTick) search(observer, world);
  if (observer.inbox.length > 0) readInbox(observer, world);
}

/** One tick of sensing. */
export function sense(observer: Observer, world: World): void {
  catchUp(observer, world);
  holdTracks(observer, world);
  if (observer.book.underway.length > 0) finishRungs(observer, world);
}
