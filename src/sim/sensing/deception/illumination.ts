/** A ping, a paint or a lock lights its subject: it warns her, and may burn through her disguise. */
import { evaluate } from '../../../content/model/stat.js';
import { LIE, type Paint } from '../../belief/track.js';
import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import { claimedClass } from '../../world/signature/disguise.js';
import type { Pulsed } from '../../world/signature/emissions.js';
import type { World } from '../../world/world.js';
import { scrutinise } from '../identify/evidence.js';
import type { Observer } from '../observer.js';
import type { Senses } from '../senses.js';
import { areAllies } from '../sides.js';
import { burnsThrough } from './judge.js';
import { illuminationOf } from './readings.js';

export function warnSubject(
  senses: Senses,
  { ship }: Observer,
  subject: Entity,
  item: Pulsed | null,
  kind: Paint['kind'],
  strength: number,
): void {
  const to = senses.byShip.get(subject);
  const claimed = item && claimedClass(ship, item);
  if (to) senses.mail.push({ to, report: { says: 'paint', subject: ship, item, claimed, kind, strength } });
}

/** Returns whether the paint burns through the disguise, even one that was already seen through. */
export function illuminate(observer: Observer, subject: Entity, paintPower: number, world: World): boolean {
  const { claim } = subject;
  const association = claim && observer.bySubject.get(subject);
  if (!association || paintPower === 0) return false;
  scrutinise(observer, association, world, LIE, { paintPower });
  return (
    association.track.seenThrough &&
    burnsThrough(claim, illuminationOf(world, observer.ship, subject, paintPower))
  );
}

/**
 * A paint or a lock warns its subject, tries a burn-through, and reports a success to allies.
 * `unaidedPower` is used where no director gives any illumination.
 */
export function paintSubject(
  senses: Senses,
  observer: Observer,
  subject: Entity,
  director: Observer['director'],
  strength: number,
  world: World,
  unaidedPower = 0,
): void {
  const { ship } = observer;
  warnSubject(senses, observer, subject, director, 'track', strength);
  if (!subject.claim) return;
  const power = director ? evaluate(director.fitting.gear.illumination, director) : 0;
  if (!illuminate(observer, subject, power > 0 ? power : unaidedPower, world)) return;
  const reachNm = director?.fitting.gear.reachNm ?? 0;
  const rangeNm = rangeBetweenNm(ship, subject);
  const crossings = [
    { subject, rangeNm, clarity: 1, falseCrossSection: null, glowing: undefined, isBurned: true },
  ];
  for (const to of senses.observers)
    if (to !== observer && areAllies(ship, to.ship) && to.ship.status === 'present')
      senses.mail.push({ to, report: { says: 'echoes', from: ship, crossings, reachNm, isPing: false } });
}
