/**
 * A ship other than the player's keeps only so many contacts. In a crowd it leaves out its own side, and
 * then the farthest. Without this, a battle's books would grow with the square of its size.
 */
import { distanceNm } from '../math/geometry.js';
import type { Entity } from '../world/entity.js';
import type { World } from '../world/world.js';
import type { Observer } from './observer.js';
import { areAllies } from './sides.js';

/** The horizon closes in by this factor. It stays put while the book is between half full and full. */
const STRIDE = 1.2;

const isWithinHorizon = ({ ship, horizonNm }: Observer, subject: Entity): boolean =>
  horizonNm === Infinity || (!areAllies(ship, subject) && distanceNm(ship, subject) <= horizonNm);

export function attends(observer: Observer, subject: Entity, { theatre }: World): boolean {
  const { isPlayer, links, linkBySubject } = observer;
  if (subject.background !== null) return isPlayer;
  if (!isWithinHorizon(observer, subject)) return false;
  // Pings can fill a book between two steps, before the horizon has been set.
  return isPlayer || links.length < 2 * theatre.rules.sensing.mostContacts || linkBySubject.has(subject);
}

/** A bare bearing is the first thing to be left out of a full book, and an ally's is of no use at all. */
export function heeds(observer: Observer, subject: Entity, world: World): boolean {
  const { ship, isPlayer, links, linkBySubject } = observer;
  if (isPlayer || links.length < world.theatre.rules.sensing.mostContacts)
    return attends(observer, subject, world);
  return !areAllies(ship, subject) && isWithinHorizon(observer, subject) && linkBySubject.has(subject);
}

function countWithin(rangesNm: Float64Array, length: number, horizonNm: number): number {
  let count = 0;
  for (let index = 0; index < length; index++) if ((rangesNm[index] ?? 0) <= horizonNm) count++;
  return count;
}

/** The first `length` of `rangesNm` are the ranges of all that it can perceive now, with Infinity for each ally. */
export function setHorizon(observer: Observer, rangesNm: Float64Array, length: number, most: number): void {
  if (observer.isPlayer || length <= (observer.horizonNm === Infinity ? most : most / 2)) {
    observer.horizonNm = Infinity;
    return;
  }
  const kept = observer.horizonNm === Infinity ? 0 : countWithin(rangesNm, length, observer.horizonNm);
  if (kept >= most / 2 && kept <= most) return;

  let horizonNm = kept < most / 2 ? Number.MAX_VALUE : observer.horizonNm;
  if (countWithin(rangesNm, length, horizonNm) > most) {
    const farthestNm = rangesNm
      .subarray(0, length)
      .reduce((best, nm) => (nm > best && nm < Infinity ? nm : best), 0);
    horizonNm = Math.min(horizonNm, farthestNm);
    // Ships in one spot cannot be told apart by range, so there is a floor.
    while (horizonNm > 1 && countWithin(rangesNm, length, horizonNm) > most) horizonNm /= STRIDE;
  }
  observer.horizonNm = horizonNm;
}
