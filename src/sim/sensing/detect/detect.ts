/**
 * One observer against every subject, with all of its sensors. A pair sleeps until steady motion could bring it to a
 * threshold. Anything else that could change it raises the world's revision, which wakes the pairs that it concerns.
 */
import { NEVER_TICK } from '../../../math/units.js';
import type { Entity } from '../../world/entity.js';
import { itemsOf, nextReadyTick } from '../../world/items.js';
import { jammingOn } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import { hasRangeToWatch } from '../identify/watch.js';
import type { Observer } from '../observer.js';
import { areAllies, isOwn } from '../sides.js';
import { crowdSizeOf, keepsAll, setAttention } from './attention.js';
import { overlook } from './hold.js';
import { grownPairs } from './pairs.js';
import { finishPass, sensePair, startPass, type Pass } from './pass.js';
import { hearingOf, lookNmOf, sensorsOf } from './sensors.js';
import { awakeSubjects } from './sleep.js';
import type { Step } from './step.js';

const jammingOf = ({ ship, aircraft }: Observer, world: World): number =>
  aircraft.reduce((total, each) => total + jammingOn(world, each), jammingOn(world, ship));

/**
 * Whether a step can change what the observer makes of every subject. Steps are taken only while something in the world needs
 * them, so an observer that looked again at each one could tell that some jammer was running, however far off.
 */
function isChangedByStep(observer: Observer, world: World): boolean {
  const { ship, sensors, receivers, sensesBetweenSteps, surveyedJamming } = observer;
  return (
    ship.plant !== null ||
    !sensesBetweenSteps ||
    sensors.light.length + sensors.slow.length > 0 ||
    receivers.some(({ fitting }) => fitting.kind === 'pinger') ||
    jammingOf(observer, world) !== surveyedJamming
  );
}

/** Recomputes the ship's sensors, and marks every pair and association to be checked again. */
function survey(observer: Observer, world: World): void {
  const { ship, receivers } = observer;
  const all = sensorsOf(ship, receivers, world);
  for (const each of observer.aircraft) all.push(...sensorsOf(each, itemsOf(each, 'sensor'), world));
  observer.sensors = {
    light: all.filter(({ channel }) => channel === 'light'),
    slow: all.filter(({ channel, isAtOnce }) => channel !== 'light' && !isAtOnce),
    atOnce: all.filter(({ isAtOnce }) => isAtOnce),
    hearing: hearingOf(ship, receivers),
    lookNm: lookNmOf(ship, world.theatre.automatic.look),
  };
  // The end of a sonar ping changes its reach without raising the revision, so survey again then.
  observer.surveyTick = nextReadyTick(receivers, world.tick);
  observer.surveyedRevision = world.revision;
  observer.surveyedChanges = world.localChanges;
  observer.surveyedJamming = jammingOf(observer, world);
  grownPairs(observer, world.slotCount).wakeTicks.fill(0);
  observer.wakeTick = 0;
  if (!hasRangeToWatch(observer, world)) return;
  observer.checkTick = 0;
  for (const association of observer.associations) association.checkTick = 0;
}

/** Whether all that has changed since the last survey is other entities. A full book must still weigh them all together. */
function isChangedLocally(observer: Observer, world: World): boolean {
  const { ship, aircraft, surveyedRevision, attentionNm, associations, mostContacts } = observer;
  return (
    world.revision - surveyedRevision === world.localChanges - observer.surveyedChanges &&
    ship.revision <= surveyedRevision &&
    aircraft.every(({ revision }) => revision <= surveyedRevision) &&
    attentionNm === Infinity &&
    associations.length <= mostContacts
  );
}

/** Marks the pairs and associations of the entities that have changed, or that are sending pulses, to be checked again. */
function wakeChanged(observer: Observer, world: World): void {
  const { wakeTicks } = grownPairs(observer, world.slotCount);
  for (const subject of world.entities) {
    if (subject.revision <= observer.surveyedRevision && subject.signature.pulses.length === 0) continue;
    observer.wakeTick = wakeTicks[subject.slot] = 0;
    const association = observer.bySubject.get(subject);
    if (association) association.checkTick = observer.checkTick = 0;
  }
  observer.surveyedRevision = world.revision;
  observer.surveyedChanges = world.localChanges;
}

/** All that is there to be sensed. Chunks are mixed in by position, or the order of track numbers would tell them from ships. */
export const withChunks = ({ entities, chunks }: World): readonly Entity[] =>
  chunks.length > 0 ? [...entities, ...chunks].sort((a, b) => a.x - b.x) : entities;

const isThereFor = ({ ship }: Observer, subject: Entity): boolean =>
  subject.status === 'present' && !isOwn(ship, subject);

/** For an observer that senses between steps too: looks at the pairs that have woken. */
function senseWoken(pass: Pass): void {
  const { observer, world, step } = pass;
  const { wakeTicks } = observer.pairs;
  const findsChunks = keepsAll(observer) && (step !== null || observer.sensors.atOnce.length > 0);
  let soonest = NEVER_TICK;
  for (const subject of findsChunks ? withChunks(world) : world.entities) {
    const { slot } = subject;
    if (world.tick >= (wakeTicks[slot] ?? 0))
      wakeTicks[slot] = isThereFor(observer, subject) ? sensePair(pass, subject) : NEVER_TICK;
    soonest = Math.min(soonest, wakeTicks[slot] ?? 0);
  }
  observer.wakeTick = soonest;
}

/** For an observer that senses only on steps: looks at the pairs that are awake and within its attention. */
function senseAttended(pass: Pass, { subjects, glows }: Step): void {
  const { observer, world } = pass;
  const { ship } = observer;
  const crowd = crowdSizeOf(observer);
  for (const subject of awakeSubjects(observer, subjects, glows, world))
    // Once she is sure to be in a crowd, more of her allies would tell her nothing.
    if (pass.perceived.length > crowd && areAllies(ship, subject)) overlook(observer, subject, world);
    else if (isThereFor(observer, subject)) sensePair(pass, subject);
}

/** `step` is null between steps. */
export function detect(observer: Observer, world: World, step: Step | null): void {
  const { tick } = world;
  const isChanged = observer.surveyedRevision !== world.revision;
  const isSurveyed =
    (step !== null && isChangedByStep(observer, world)) ||
    tick >= observer.surveyTick ||
    (isChanged && !isChangedLocally(observer, world));
  if (isSurveyed) survey(observer, world);
  else if (isChanged || step) wakeChanged(observer, world);
  if (tick < observer.wakeTick) return;

  const pass = startPass(observer, world, step);
  if (step && !observer.sensesBetweenSteps) senseAttended(pass, step);
  else senseWoken(pass);
  if (isSurveyed && !keepsAll(observer)) setAttention(observer, pass.perceived);
  finishPass(pass);
}
