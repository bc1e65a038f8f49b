/** The only crossing from truth to belief. */
import { isStepTick, type World } from '../world/world.js';
import { reviewLies } from './deception/review.js';
import { checkOwnDisguise } from './deception/slips.js';
import { hearEmissions } from './detect/hearing.js';
import { holdLock } from './detect/locks.js';
import { sampleLight } from './detect/passive.js';
import { sweepPings } from './detect/pings.js';
import { checkTracks, search, survey } from './detect/watch.js';
import { finishRungs } from './identify/ladder.js';
import { readInbox } from './inbox.js';
import type { Observer } from './observer.js';
import type { Senses } from './senses.js';
import { forgetDue } from './tracks/lifecycle.js';
/** Takes in new arrivals and reports. It uses up no time, so it may run several times in a tick. */
export function catchUp(observer: Observer, world: World): void {
  if (observer.ship.status === 'asleep') return;
  if (observer.watchesByRange) {
    if (observer.surveyedRevision !== world.revision || world.tick >= observer.resurveyTick)
      survey(observer, world);
    if (world.tick >= observer.searchTick) search(observer, world);
  }
  if (observer.inbox.length > 0) readInbox(observer, world);
}

function senseSlowly(senses: Senses, world: World): void {
  sampleLight(senses.observers, world);
  if (world.liars.size > 0) reviewLies(senses.observers, world);
  for (const observer of senses.observers) holdLock(senses, observer, world);
  for (const observer of senses.observers)
    if (observer.isPlayer && observer.ship.disguise) checkOwnDisguise(observer, world);
  if (world.emissions.size > 0) hearEmissions(senses.observers, world);
}

/** One tick of sensing, for every observer. */
export function sense(senses: Senses, world: World): void {
  if (senses.mail.length > 0) for (const { to, report } of senses.mail.splice(0)) to.inbox.push(report);
  if (isStepTick(world)) senseSlowly(senses, world);
  if (senses.pings.length > 0) sweepPings(senses, world);
  for (const observer of senses.observers) {
    catchUp(observer, world);
    if (observer.watchesByRange && world.tick >= observer.checkTick) checkTracks(observer, world);
    if (world.tick >= observer.forgetTick) forgetDue(observer, world);
    if (observer.book.underway.length > 0) finishRungs(senses, observer, world);
  }
}
