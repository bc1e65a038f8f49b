/** A ping, a paint or a lock lights its subject: it warns her, and may burn through her disguise. */
import { distanceNm } from '../../../math/geometry.js';
import { LIE, type Paint } from '../../belief/track.js';
import type { Entity } from '../../world/entity.js';
import { claimedClass } from '../../world/signature/disguise.js';
import type { Pulsed } from '../../world/signature/emissions.js';
import type { World } from '../../world/world.js';
import { scrutinise } from '../identify/evidence.js';
import type { Observer } from '../observer.js';
import { send, type Senses } from '../senses.js';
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
  send(senses, subject, {
    says: 'paint',
    subject: ship,
    item,
    claimed: item && claimedClass(ship, item),
    kind,
    strength,
  });
}

/** Returns whether the paint burns through the disguise, even one that was already seen through. */
export function illuminate(observer: Observer, subject: Entity, paintPower: number, world: World): boolean {
  const { claim } = subject;
  const link = claim && observer.linkBySubject.get(subject);
  if (!link || paintPower === 0) return false;
  scrutinise(observer, link, world, LIE, { paintPower });
  return (
    link.track.seenThrough && burnsThrough(claim, illuminationOf(world, observer.ship, subject, paintPower))
  );
}

/** Tries a burn-through by paint or lock, and reports a success to allies. */
export function illuminateAndShare(
  senses: Senses,
  observer: Observer,
  subject: Entity,
  power: number,
  reachNm: number,
  world: World,
): void {
  const { ship } = observer;
  if (!illuminate(observer, subject, power, world)) return;
  const crossings = [{ subject, rangeNm: distanceNm(ship, subject), clarity: 1, isBurned: true }];
  for (const to of senses.observers)
    if (to !== observer && areAllies(ship, to.ship) && to.ship.status === 'present')
      senses.mail.push({ to, report: { says: 'echoes', crossings, reachNm, isPing: false } });
}
