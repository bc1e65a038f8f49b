/** A lie with an envelope is judged again at every step, by everyone who tracks the liar. */
import { isHeldByInfo } from './view.js';
import { LIE } from '../belief/track.js';
import type { World } from '../world/world.js';
import { reread, scrutinise } from './evidence.js';
import type { Observer } from './observer.js';
import { readingsOf } from './readings.js';
import { takeRung } from './tracking.js';

export function reviewLies(observers: readonly Observer[], world: World): void {
  for (const liar of world.liars) {
    if (liar.status === 'gone') world.liars.delete(liar);
    if (liar.status !== 'present') continue;
    const readings = liar.claim?.envelope ? readingsOf(world, liar, false) : undefined;
    for (const observer of observers) {
      // Most of a fleet does not hold her, which the table tells far sooner than the book.
      if (!observer.watchesByRange && !isHeldByInfo(observer, liar)) continue;
      const link = observer.linkBySubject.get(liar);
      if (link?.track.status !== 'held' || link.track.seenThrough || !(readings ?? link.told?.envelope))
        continue;
      if (scrutinise(observer, link, world, LIE, readings ? { readings } : {}) || link.told === liar.claim)
        continue;
      link.told = liar.claim;
      reread(observer, link, world);
      takeRung(observer, link, world, world.theatre.automatic.transponder);
    }
  }
}
