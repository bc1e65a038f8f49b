/** Everyone who tracks a disguised ship judges her again at each look: on every step, or less often in a crowd. */
import type { Readings } from '../../../content/model/envelope.js';
import { LIE } from '../../belief/track.js';
import type { Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { isInView } from '../detect/hold.js';
import { reread, scrutinise } from '../identify/evidence.js';
import type { Observer } from '../observer.js';
import { takeRung } from '../tracks/lifecycle.js';
import { readingsOf } from './readings.js';

function review(observer: Observer, liar: Entity, readings: Readings | undefined, world: World): void {
  const association = observer.bySubject.get(liar);
  if (association?.track.status !== 'held' || association.track.seenThrough) return;
  if (
    scrutinise(observer, association, world, LIE, readings ? { readings } : {}) ||
    association.believed === liar.claim
  )
    return;
  association.believed = liar.claim;
  reread(observer, association, world);
  takeRung(observer, association, world, world.theatre.automatic.transponder);
}

export function reviewLies(observers: readonly Observer[], world: World): void {
  const liars = [...world.liars].filter(({ status }) => status === 'present');
  const readings = liars.map((liar) => (liar.claim ? readingsOf(world, liar, false) : undefined));
  for (const observer of observers)
    liars.forEach((liar, index) => {
      // Most observers do not hold her, and the pair table is faster to check than the book.
      if (isInView(observer, liar)) review(observer, liar, readings[index], world);
    });
}
