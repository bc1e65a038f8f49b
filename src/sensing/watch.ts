/** Keeps watch by range. Each track, and the search for new ones, sleeps until motion could have changed it. */
import { distanceSquared } from '../math/geometry.js';
import { itemsOf, type Entity } from '../world/entity.js';
import { earliestCrossingTick, speedBoundKt } from '../world/motion.js';
import type { World } from '../world/world.js';
import { dwell, gather } from './evidence.js';
import { isTracked, marginNm, sensorsOf } from './gain.js';
import { notice, sensorsFor, trackOf, type Link, type Observer } from './observer.js';
import { detect, lose, regain } from './tracking.js';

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
  for (const subject of world.entities) {
    if (
      subject.status !== 'present' ||
      subject === ship ||
      subject.launchedBy === ship ||
      trackOf(observer, subject)
    )
      continue;
    const sensors = sensorsFor(observer, subject);
    const rangeSquared = distanceSquared(ship, subject);
    if (isTracked(sensors, ship, subject, rangeSquared)) detect(observer, subject, world);
    else {
      const tick = crossingTick(observer, subject, world, marginNm(sensors, Math.sqrt(rangeSquared)));
      observer.searchTick = Math.min(observer.searchTick, tick);
    }
  }
}

function look(observer: Observer, link: Link, world: World): void {
  const rung = world.theatre.automatic.look;
  link.lookNm = null;
  if (!rung) return;
  const answered = gather(observer, link, world, rung);
  notice(observer, { type: 'rung-done', track: link.track.number, rung: rung.id, answered });
}

/** Returns the tick on which the link must next be checked. */
function check(observer: Observer, link: Link, world: World): number {
  const { subject, track } = link;
  // Whether a death was seen is settled when the news of it is perceived.
  if (subject.status !== 'present') return Infinity;
  const sensors = sensorsFor(observer, subject);
  const rangeSquared = distanceSquared(observer.ship, subject);
  const rangeNm = Math.sqrt(rangeSquared);
  if (!isTracked(sensors, observer.ship, subject, rangeSquared)) {
    lose(observer, link, world);
    return crossingTick(observer, subject, world, marginNm(sensors, rangeNm));
  }

  const { automatic, rules } = world.theatre;
  if (track.status === 'stale') regain(observer, link, world);
  const dwellTicks = automatic.presence ? dwell(observer, link, world, automatic.presence) : Infinity;
  if (link.lookNm !== null && rangeNm <= link.lookNm) look(observer, link, world);
  if (rangeNm <= rules.alertNm !== link.near) {
    link.near = !link.near;
    if (link.near) notice(observer, { type: 'track-near', track: track.number });
  }
  const gapNm = Math.min(
    marginNm(sensors, rangeNm),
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
