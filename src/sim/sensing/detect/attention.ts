/**
 * A ship other than the player's keeps only so many contacts. In a crowd it leaves out its own side, and
 * then the farthest. Without this, a battle's books would grow with the square of its size.
 */
import { distanceNm } from '../../../math/geometry.js';
import type { Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { areAllies } from '../sides.js';
/** The horizon closes in by this factor. It stays put while the book is between half full and full. */
const STRIDE = 1.2;

const isWithinAttention = ({ ship, attentionNm }: Observer, subject: Entity): boolean =>
  attentionNm === Infinity || (!areAllies(ship, subject) && distanceNm(ship, subject) <= attentionNm);

export function attends(observer: Observer, subject: Entity, { theatre }: World): boolean {
  const { isPlayer, links, linkBySubject } = observer;
  if (subject.background !== null) return isPlayer;
  if (!isWithinAttention(observer, subject)) return false;
  // Pings can fill a book between two steps, before the horizon has been set.
  return isPlayer || links.length < 2 * theatre.rules.sensing.mostContacts || linkBySubject.has(subject);
}

/** A bare bearing is the first thing to be left out of a full book, and an ally's is of no use at all. */
export function heeds(observer: Observer, subject: Entity, world: World): boolean {
  const { ship, isPlayer, links, linkBySubject } = observer;
  if (isPlayer || links.length < world.theatre.rules.sensing.mostContacts)
    return attends(observer, subject, world);
  return !areAllies(ship, subject) && isWithinAttention(observer, subject) && linkBySubject.has(subject);
}

function countWithin(rangesNm: Float64Array, length: number, attentionNm: number): number {
  let count = 0;
  for (let index = 0; index < length; index++) if ((rangesNm[index] ?? 0) <= attentionNm) count++;
  return count;
}

/** The first `length` of `rangesNm` are the ranges of all that it can perceive now, with Infinity for each ally. */
export function setAttention(observer: Observer, rangesNm: Float64Array, length: number, most: number): void {
  if (observer.isPlayer || length <= (observer.attentionNm === Infinity ? most : most / 2)) {
    observer.attentionNm = Infinity;
    return;
  }
  const kept = observer.attentionNm === Infinity ? 0 : countWithin(rangesNm, length, observer.attentionNm);
  if (kept >= most / 2 && kept <= most) return;

  let attentionNm = kept < most / 2 ? Number.MAX_VALUE : observer.attentionNm;
  if (countWithin(rangesNm, length, attentionNm) > most) {
    const farthestNm = rangesNm
      .subarray(0, length)
      .reduce((best, nm) => (nm > best && nm < Infinity ? nm : best), 0);
    attentionNm = Math.min(attentionNm, farthestNm);
    // Ships in one spot cannot be told apart by range, so there is a floor.
    while (attentionNm > 1 && countWithin(rangesNm, length, attentionNm) > most) attentionNm /= STRIDE;
  }
  observer.attentionNm = attentionNm;
}
