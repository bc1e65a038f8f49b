/** The only crossing from truth to belief. It reads the world, and writes nothing there. */
import { isStepTick, type World } from '../world/world.js';
import { reviewLies } from './deception/review.js';
import { checkOwnDisguise } from './deception/slips.js';
import { isLooking } from './detect/attention.js';
import { detect } from './detect/detect.js';
import { holdLock } from './detect/locks.js';
import { sweepPings } from './detect/pings.js';
import { surveyStep } from './detect/step.js';
import { finishRungs } from './identify/ladder.js';
import { watchTracks } from './identify/watch.js';
import { readInbox } from './inbox.js';
import type { Observer } from './observer.js';
import { heedingObservers, type Senses } from './senses.js';
import { forgetDue } from './tracks/lifecycle.js';

/** Takes in new arrivals and reports. It uses up no time, so it may run several times in a tick. */
export function catchUp(observer: Observer, world: World): void {
  if (observer.ship.status === 'asleep') return;
  if (observer.sensesBetweenSteps) detect(observer, world, null);
  if (observer.inbox.length > 0) readInbox(observer, world);
}

function senseOnStep(senses: Senses, world: World): void {
  const step = surveyStep(world, senses.glows);
  senses.glows = step.glows;
  const looking = senses.observers.filter((each) => isLooking(each, world) && each.ship.status === 'present');
  for (const observer of looking) detect(observer, world, step);
  senses.uncrowded = senses.observers.filter(({ isInCrowd }) => !isInCrowd);
  if (world.liars.size > 0) reviewLies(looking, world);
  for (const observer of looking) {
    holdLock(senses, observer, world);
    if (observer.log && observer.ship.disguise) checkOwnDisguise(observer, world);
    observer.lookTick = world.tick;
  }
}

/** One tick of sensing, for every observer. */
export function sense(senses: Senses, world: World): void {
  if (senses.mail.length > 0) for (const { to, report } of senses.mail.splice(0)) to.inbox.push(report);
  if (isStepTick(world)) senseOnStep(senses, world);
  if (world.pings.length + senses.sweeps.size > 0) sweepPings(senses, world);
  for (const observer of heedingObservers(senses, world)) {
    catchUp(observer, world);
    if (world.tick >= observer.checkTick) watchTracks(observer, world);
    if (world.tick >= observer.forgetTick) forgetDue(observer, world);
    if (observer.book.underway.length > 0) finishRungs(senses, observer, world);
  }
}
