/** How well an observer holds a subject, and what becomes of its track when that changes. */
import { clarityAlong } from '../../../math/clouds.js';
import { distanceNm } from '../../../math/geometry.js';
import { saturate } from '../../../math/scalar.js';
import type { Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { updateHull } from '../identify/hull.js';
import { dropWreckedReveals } from '../identify/reveals.js';
import type { Observer } from '../observer.js';
import { holdTrack, loseTrack, takeRung } from '../tracks/lifecycle.js';
import { apparentCrossSection } from './appearance.js';
import { attends } from './attention.js';
import { IDENTIFIED, levelOf, UNSEEN, withRoom } from './pairs.js';
import { bestGain, type Sensor } from './sensors.js';

export const isInView = ({ pairs }: Observer, { slot }: Entity): boolean =>
  (pairs.levels[slot] ?? UNSEEN) > UNSEEN;

/** The signal that a search sensor gets back. */
export const searchEchoOf = (observer: Observer, subject: Entity, world: World): number =>
  world.theatre.rules.sensing.echoesBySize ? apparentCrossSection(observer, subject, world) : 1;

/** The gain of these search sensors, after clouds. */
export function searchGain(
  observer: Observer,
  sensors: readonly Sensor[],
  subject: Entity,
  rangeNm: number,
  world: World,
): number {
  const plain = bestGain(sensors, observer.ship, subject, rangeNm, world);
  return (
    plain &&
    plain * searchEchoOf(observer, subject, world) * clarityAlong(world.cloudDiscs, observer.ship, subject)
  );
}

/** How well the observer holds the subject, from 0 to 1. */
export function infoOn(observer: Observer, subject: Entity, world: World): number {
  const atOnce = searchGain(
    observer,
    observer.sensors.atOnce,
    subject,
    distanceNm(observer.ship, subject),
    world,
  );
  return Math.max(
    observer.pairs.info[subject.slot] ?? 0,
    saturate(world.theatre.rules.sensing.trackedAbove * atOnce),
  );
}

/** The only writer of a pair's level. Every sensor opens, identifies and loses tracks through here. */
export function setLevel(observer: Observer, subject: Entity, level: number, world: World): void {
  if (level === observer.pairs.levels[subject.slot]) return;
  observer.pairs.levels[subject.slot] = level;
  if (level === UNSEEN) {
    const association = observer.bySubject.get(subject);
    if (association) loseTrack(observer, association, world);
    return;
  }
  const association = holdTrack(observer, subject, world);
  if (level < IDENTIFIED) return;
  dropWreckedReveals(observer, association);
  if (association.track.identified) return;
  association.track.identified = true;
  updateHull(association);
  observer.book.revision++;
  if (!subject.munition) takeRung(observer, association, world, world.theatre.automatic.profile);
}

/** Adds info at once, as a ping's echo does. An `impulse` of 1 is the tracking threshold. */
export function addInfo(observer: Observer, subject: Entity, impulse: number, world: World): void {
  const { sensing } = world.theatre.rules;
  const { slot } = subject;
  const { info, levels } = (observer.pairs = withRoom(observer.pairs, world.slotCount));
  info[slot] = saturate((info[slot] ?? 0) + impulse * sensing.trackedAbove);
  const level = levelOf(info[slot], sensing);
  if (level > (levels[slot] ?? UNSEEN) && attends(observer, subject))
    setLevel(observer, subject, level, world);
}
