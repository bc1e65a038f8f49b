/** The only crossing from truth to belief. */
import { REPORT } from '../belief/track.js';
import { updateFix } from '../world/entity.js';
import type { World } from '../world/world.js';
import { reread, scrutinise } from './evidence.js';
import { finishRungs } from './ladder.js';
import { linkTo, type Observer } from './observer.js';
import { forgetDue } from './tracking.js';
import { checkTracks, search, survey } from './watch.js';

function readInbox(observer: Observer, world: World): void {
  for (const { says, subject } of observer.inbox.splice(0)) {
    const link = linkTo(observer, subject);
    if (says === 'identity') scrutinise(observer, link, world, REPORT, { closeLook: true });
    else reread(observer, link, world);
  }
}

/** Takes in new arrivals and reports. It uses up no time, so it may run several times in a tick. */
export function catchUp(observer: Observer, world: World): void {
  if (observer.surveyedRevision !== world.revision || world.tick >= observer.resurveyTick)
    survey(observer, world);
  if (world.tick >= observer.searchTick) search(observer, world);
  if (observer.inbox.length > 0) readInbox(observer, world);
}

/** One tick of sensing. */
export function sense(observer: Observer, world: World): void {
  catchUp(observer, world);
  if (world.tick >= observer.checkTick) checkTracks(observer, world);
  // Only now, so that a track lost on this tick keeps the last position at which it was in view.
  for (const entity of world.entities) updateFix(entity, world.tick);
  if (world.tick >= observer.forgetTick) forgetDue(observer, world);
  if (observer.book.underway.length > 0) finishRungs(observer, world);
}
