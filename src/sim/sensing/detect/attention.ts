/**
 * An observer may have room for only so many contacts. In a crowd it then leaves out its own side, and after that the
 * farthest. Without this, a battle's books would grow with the square of its size.
 */
import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { areAllies } from '../sides.js';

/** `attentionNm` shrinks by this factor until the contacts within it fit in the book. */
const STRIDE = 1.2;

/** An observer with no contact limit also tracks belt chunks, and its allies by datalink. */
export const keepsAll = ({ mostContacts }: Observer): boolean => mostContacts === Infinity;

/** Whether the observer looks round on this step. In a crowd that is one step in `crowdSteps`, and her plant waits for it too. */
export const isLooking = (observer: Observer, { tick, theatre }: World): boolean =>
  !observer.isInCrowd || (tick / theatre.stepTicks + observer.phase) % theatre.rules.sensing.crowdSteps === 0;

/** How many steps this look must make up for. */
export const stepsSinceLook = ({ isInCrowd, lookTick }: Observer, { tick, theatre }: World): number =>
  isInCrowd ? (tick - lookTick) / theatre.stepTicks : 1;

export const isWithinAttention = (
  { ship, attentionNm }: Observer,
  subject: Entity,
  rangeNm: number,
): boolean => attentionNm === Infinity || (rangeNm <= attentionNm && !areAllies(ship, subject));

export function attends(observer: Observer, subject: Entity): boolean {
  const { ship, associations, bySubject, mostContacts } = observer;
  if (subject.background !== null) return keepsAll(observer);
  // Pings can fill a book between two steps, before its attention has narrowed.
  return (
    isWithinAttention(observer, subject, rangeBetweenNm(ship, subject)) &&
    (associations.length < 2 * mostContacts || bySubject.has(subject))
  );
}

/** A bare bearing is the first thing to be left out of a full book, and an ally's is of no use at all. */
export function hasRoomForBearing(observer: Observer, subject: Entity): boolean {
  const { ship, associations, bySubject, mostContacts } = observer;
  return (
    attends(observer, subject) &&
    (associations.length < mostContacts || (!areAllies(ship, subject) && bySubject.has(subject)))
  );
}

/** With more contacts than this round her, she is in a crowd. It takes fewer to stay in one than to enter it. */
export const crowdSizeOf = ({ attentionNm, mostContacts }: Observer): number =>
  attentionNm === Infinity ? mostContacts : mostContacts / 2;

/** Sets `attentionNm`. `perceived` lists the subjects within it, or at any range if `looksAround`. */
export function setAttention(
  observer: Observer,
  perceived: readonly { subject: Entity; rangeNm: number }[],
): void {
  const { ship, mostContacts: most, attentionNm, looksAround } = observer;
  const isCrowded = attentionNm !== Infinity;
  if ((looksAround || !isCrowded) && perceived.length <= crowdSizeOf(observer)) {
    observer.attentionNm = Infinity;
    observer.isInCrowd = false;
    return;
  }
  const rangesNm: number[] = [];
  for (const { subject, rangeNm } of perceived) if (!areAllies(ship, subject)) rangesNm.push(rangeNm);
  const countWithin = (nm: number): number => {
    let count = 0;
    for (const rangeNm of rangesNm) if (rangeNm <= nm) count++;
    return count;
  };
  const isSparse = !isCrowded || countWithin(attentionNm) < most / 2;
  let nm = isSparse && (looksAround || !isCrowded) ? Number.MAX_VALUE : attentionNm;
  if (countWithin(nm) > most) nm = Math.min(nm, Math.max(...rangesNm));
  // Ships in one spot cannot be told apart by range, so there is a floor.
  while (nm > 1 && countWithin(nm) > most) nm /= STRIDE;
  observer.attentionNm = nm;
  observer.isInCrowd = !observer.sensesBetweenSteps && observer.sensors.light.length > 0;
  observer.looksAround = countWithin(nm) < most / 2;
}
