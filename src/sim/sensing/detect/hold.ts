/** How well an observer holds a subject, and what becomes of its track when that changes. */
import { saturate } from '../../../math/scalar.js';
import type { Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { updateHull } from '../identify/hull.js';
import { dropWreckedReveals } from '../identify/reveals.js';
import type { Observer } from '../observer.js';
import { holdTrack, loseTrack, takeRung } from '../tracks/lifecycle.js';
import { attends } from './attention.js';
import { IDENTIFIED, levelOf, UNSEEN, grownPairs } from './pairs.js';
import { searchGain } from './search.js';

export const isInView = ({ pairs }: Observer, { slot }: Entity): boolean =>
  (pairs.levels[slot] ?? UNSEEN) > UNSEEN;

/** How well the observer holds the subject, from 0 to 1. */
export function infoOn(observer: Observer, subject: Entity, world: World): number {
  const atOnce = searchGain(observer, observer.sensors.atOnce, subject, world);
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

/** The observer has no attention to spare for the subject, and loses whatever hold it had. */
export function overlook(observer: Observer, subject: Entity, world: World): void {
  observer.pairs.info[subject.slot] = observer.pairs.sleeping[subject.slot] = 0;
  setLevel(observer, subject, UNSEEN, world);
}

/** No echo could add to its hold. */
export const isFullyHeld = ({ pairs }: Observer, { slot }: Entity): boolean =>
  pairs.info[slot] === 1 && pairs.levels[slot] === IDENTIFIED;

/** Adds info at once, as a ping's echo does, to a pair that is awake. An `impulse` of 1 is the tracking threshold. */
export function addInfo(observer: Observer, subject: Entity, impulse: number, world: World): void {
  const { sensing } = world.theatre.rules;
  const { slot } = subject;
  const { info, levels } = grownPairs(observer, world.slotCount);
  info[slot] = saturate((info[slot] ?? 0) + impulse * sensing.trackedAbove);
  const level = levelOf(info[slot], sensing);
  if (level > (levels[slot] ?? UNSEEN) && attends(observer, subject))
    setLevel(observer, subject, level, world);
}
