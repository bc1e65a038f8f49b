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

export function attends(
  { ship, horizonNm, isPlayer, links, linkBySubject }: Observer,
  subject: Entity,
  { theatre }: World,
): boolean {
  if (subject.background !== null) return isPlayer;
  if (horizonNm !== Infinity && (areAllies(ship, subject) || distanceNm(ship, subject) > horizonNm))
    return false;
  // Pings can fill a book between two steps, before the horizon has been set.
  return isPlayer || links.length < 2 * theatre.rules.sensing.mostContacts || linkBySubject.has(subject);
}

/** `rangesNm` holds the range of all that it can perceive now, with Infinity for each ally. */
export function setHorizon(observer: Observer, rangesNm: Float64Array, most: number): void {
  if (observer.isPlayer || rangesNm.length <= (observer.horizonNm === Infinity ? most : most / 2)) {
    observer.horizonNm = Infinity;
    return;
  }
  let farthestNm = 0;
  for (const rangeNm of rangesNm) if (rangeNm > farthestNm && rangeNm < Infinity) farthestNm = rangeNm;
  const countWithin = (horizonNm: number): number => {
    let count = 0;
    for (const rangeNm of rangesNm) if (rangeNm <= horizonNm) count++;
    return count;
  };
  let horizonNm = observer.horizonNm;
  if (horizonNm === Infinity || countWithin(horizonNm) < most / 2) horizonNm = Number.MAX_VALUE;
  if (countWithin(horizonNm) > most) horizonNm = Math.min(horizonNm, farthestNm);
  // Ships in one spot cannot be told apart by range, so there is a floor.
  while (horizonNm > 1 && countWithin(horizonNm) > most) horizonNm /= STRIDE;
  observer.horizonNm = horizonNm;
}
