/**
 * One observer against every subject, with all of its sensors. A pair sleeps until steady motion could bring it to a
 * threshold. Anything else that could change it raises the world's revision, which wakes the pairs that it concerns.
 */
import { clarityAlong } from '../../../math/clouds.js';
import { distanceNm } from '../../../math/geometry.js';
import type { Emission, Entity } from '../../world/entity.js';
import { itemsOf, nextReadyTick } from '../../world/items.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import { jammingOn } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { areAllies, isOwn } from '../sides.js';
import { isWithinAttention, keepsAll, setAttention } from './attention.js';
import { earshotOf, emissionsOf, hear, nextListenTick } from './hearing.js';
import { setLevel } from './hold.js';
import { glowSeenBy, revealLights, type Glows } from './light.js';
import { levelOf, TRACKED, UNSEEN, withRoom } from './pairs.js';
import { holdOn, searchGain } from './search.js';
import { hearingOf, lightGain, lookNmOf, sensorsOf } from './sensors.js';

/** Below this gain a subject is too faint for clouds to be worth working out. */
const FAINT = 0.1;

/** Smaller numbers are slow to compute with, and mean nothing. */
const NO_INFO = 1e-20;

/** Per-step inputs for the sensors that sample only on a step. */
export interface Step {
  readonly glows: Glows;
  /** The share of the way to its settled value that info has still to go after one step. */
  readonly lag: number;
}

/** A subject that is perceived, or was until now. */
interface Perceived {
  readonly subject: Entity;
  readonly rangeNm: number;
  readonly level: number;
  readonly gainPerLight: number;
}

interface Pass {
  readonly observer: Observer;
  readonly world: World;
  readonly step: Step | null;
  readonly perceived: Perceived[];
  readonly heard: { readonly subject: Entity; readonly emission: Emission }[];
}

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
  const all = [ship, ...observer.aircraft].flatMap((platform) =>
    sensorsOf(platform, platform === ship ? receivers : itemsOf(platform, 'sensor'), world),
  );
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
  observer.pairs = withRoom(observer.pairs, world.slotCount);
  observer.pairs.wakeTicks.fill(0);
  observer.wakeTick = observer.checkTick = 0;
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
  observer.pairs = withRoom(observer.pairs, world.slotCount);
  for (const subject of world.entities) {
    if (subject.revision <= observer.surveyedRevision && subject.signature.pulses.length === 0) continue;
    observer.wakeTick = observer.pairs.wakeTicks[subject.slot] = 0;
    const association = observer.bySubject.get(subject);
    if (association) association.checkTick = observer.checkTick = 0;
  }
  observer.surveyedRevision = world.revision;
  observer.surveyedChanges = world.localChanges;
}

/** Moves the pair's info toward what light and the slow sensors would settle at. Returns the gain on a light of strength 1, if anything shows. */
function sample({ observer, world }: Pass, { glows, lag }: Step, subject: Entity, rangeNm: number): number {
  const { ship, sensors } = observer;
  const { info } = observer.pairs;
  const { trackedAbove } = world.theatre.rules.sensing;
  const { total, ofGear } = glowSeenBy(observer, subject, glows);
  let gainPerLight = lightGain(sensors.light, ship, subject, rangeNm);
  // In a fleet action most subjects are beyond attention, and clouds on every line to them would be the greatest cost.
  if (gainPerLight * total > FAINT && isWithinAttention(observer, subject, rangeNm))
    gainPerLight *= clarityAlong(world.cloudDiscs, ship, subject);
  const settled = Math.max(
    trackedAbove * gainPerLight * total,
    trackedAbove * searchGain(observer, sensors.slow, subject, world),
  );
  const next = settled + ((info[subject.slot] ?? 0) - settled) * lag;
  info[subject.slot] = next < NO_INFO ? 0 : Math.min(1, next);
  return settled > trackedAbove || (ofGear[0]?.strength ?? 0) * gainPerLight > 1 ? gainPerLight : 0;
}

/** Returns the tick on which the pair must be looked at again. */
function sensePair(pass: Pass, subject: Entity): number {
  const { observer, world, step } = pass;
  const { ship, sensors, pairs, attentionNm } = observer;
  const { slot } = subject;
  const rangeNm = distanceNm(ship, subject);
  const closingKt = speedBoundKt(ship) + speedBoundKt(subject);
  let wakeTick = earliestCrossingTick(world.tick, Math.abs(rangeNm - attentionNm), closingKt);
  if (!observer.looksAround && !isWithinAttention(observer, subject, rangeNm)) {
    if (pairs.info[slot] !== 0) pairs.info[slot] = 0;
    if (pairs.levels[slot] !== UNSEEN) setLevel(observer, subject, UNSEEN, world);
    return wakeTick;
  }

  const gainPerLight = step ? sample(pass, step, subject, rangeNm) : 0;
  const hold = sensors.atOnce.length > 0 ? holdOn(observer, sensors.atOnce, subject, world) : null;
  const isHeldAtOnce = hold?.isHeld === true || (keepsAll(observer) && areAllies(ship, subject));
  const level = Math.max(
    levelOf(pairs.info[slot] ?? 0, world.theatre.rules.sensing),
    isHeldAtOnce ? TRACKED : UNSEEN,
  );
  if (level !== UNSEEN || gainPerLight > 0 || pairs.levels[slot] !== UNSEEN)
    pass.perceived.push({ subject, rangeNm, level, gainPerLight });

  for (const emission of emissionsOf(subject, step !== null, world)) {
    const earshotNm = earshotOf(observer, subject, emission, world);
    if (earshotNm === 0) continue;
    if (rangeNm <= earshotNm) pass.heard.push({ subject, emission });
    const dueTick =
      rangeNm > earshotNm
        ? earliestCrossingTick(world.tick, rangeNm - earshotNm, closingKt)
        : nextListenTick(world.tick, level !== UNSEEN);
    wakeTick = Math.min(wakeTick, dueTick);
  }
  return Math.min(wakeTick, hold?.wakeTick ?? Infinity);
}

/** All that is there to be sensed. Chunks are mixed in by position, or the order of track numbers would tell them from ships. */
export const withChunks = ({ entities, chunks }: World): readonly Entity[] =>
  chunks.length > 0 ? [...entities, ...chunks].sort((a, b) => a.x - b.x) : entities;

/** `step` is null between steps, when only the sensors that settle at once can tell anything new. */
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

  const { ship } = observer;
  const { wakeTicks } = observer.pairs;
  const pass: Pass = { observer, world, step, perceived: [], heard: [] };
  const findsChunks = keepsAll(observer) && (step !== null || observer.sensors.atOnce.length > 0);
  let soonest = Infinity;
  for (const subject of findsChunks ? withChunks(world) : world.entities) {
    const { slot } = subject;
    if (tick >= (wakeTicks[slot] ?? 0)) {
      const wakeTick =
        subject.status === 'present' && !isOwn(ship, subject) ? sensePair(pass, subject) : Infinity;
      wakeTicks[slot] = observer.sensesBetweenSteps ? wakeTick : Infinity;
    }
    soonest = Math.min(soonest, wakeTicks[slot] ?? 0);
  }
  observer.wakeTick = soonest;

  if (isSurveyed && !keepsAll(observer)) setAttention(observer, pass.perceived);
  for (const { subject, rangeNm, level, gainPerLight } of pass.perceived) {
    const isAttended = isWithinAttention(observer, subject, rangeNm);
    setLevel(observer, subject, isAttended ? level : UNSEEN, world);
    if (step) revealLights(observer, subject, step.glows, isAttended ? gainPerLight : 0, world);
  }
  for (const { subject, emission } of pass.heard) hear(observer, subject, emission, world);
}
