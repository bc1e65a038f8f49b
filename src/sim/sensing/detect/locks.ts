/** A lock grows while its director bears on the track. All that time it is heard, and its target is warned. */
import { evaluate } from '../../../content/model/stat.js';
import { angleBetweenDeg } from '../../../math/angles.js';
import { directionTo, fromBow } from '../../../math/geometry.js';
import { pow } from '../../../math/portable.js';
import { saturate } from '../../../math/scalar.js';
import { ticksToSeconds } from '../../../math/units.js';
import { LOCKED_ABOVE } from '../../belief/book.js';
import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import { isWorking, workingItem } from '../../world/items.js';
import type { World } from '../../world/world.js';
import { paintSubject } from '../deception/illumination.js';
import { notice, type Observer } from '../observer.js';
import type { Senses } from '../senses.js';
import { stepsSinceLook } from './attention.js';
import { infoOn } from './hold.js';

/** Null releases the lock. A lock on a new track starts at strength 0. */
export function setLock(observer: Observer, track: number | null): void {
  if (track === (observer.book.lock?.track ?? null)) return;
  observer.isDirectorBearing = false;
  observer.director = track === null ? null : (workingItem(observer.ship, 'director') ?? null);
  observer.book.lock = track !== null && observer.director ? { track, strength: 0 } : null;
  observer.book.revision++;
}

export function holdLock(senses: Senses, observer: Observer, world: World): void {
  const { ship, book, director } = observer;
  if (!book.lock || !director) return;
  const { track, strength: before } = book.lock;
  const association = observer.byNumber.get(track);
  if (
    association?.track.status !== 'held' ||
    association.subject.status !== 'present' ||
    !isWorking(ship, director)
  ) {
    setLock(observer, null);
    if (association?.subject.status !== 'gone' || association.track.status === 'stale')
      notice(observer, { type: 'lock-lost', track });
    return;
  }
  const { subject } = association;
  const { lockSpeed, angleDeg, directionImpact, sensorImpact, decayPerS, reachNm } = director.fitting.gear;
  const isAllRound = angleDeg === 180 && directionImpact === 0;
  const offDeg = isAllRound
    ? 0
    : angleBetweenDeg(fromBow(ship, director.fitting.facing), directionTo(ship, subject));
  const bears = offDeg < angleDeg && rangeBetweenNm(ship, subject) <= reachNm;
  const growth = (): number =>
    evaluate(lockSpeed, director) *
    pow(saturate(1 - offDeg / 90), directionImpact) *
    pow(infoOn(observer, subject, world), sensorImpact);
  const perS = !bears ? -decayPerS : before < 1 ? growth() : 0;
  const ticks = stepsSinceLook(observer, world) * world.theatre.stepTicks;
  const strength = saturate(before + perS * ticksToSeconds(ticks));
  book.lock = { track, strength };
  observer.isDirectorBearing = bears;
  if (strength > LOCKED_ABOVE !== before > LOCKED_ABOVE)
    notice(observer, { type: strength > before ? 'locked' : 'lock-lost', track });
  if (bears) paintSubject(senses, observer, subject, director, strength, world);
}

export const holdsLock = ({ book: { lock }, bySubject }: Observer, subject: Entity): boolean =>
  lock !== null && lock.track === bySubject.get(subject)?.track.number && lock.strength > LOCKED_ABOVE;
