/** One look by one observer at the subjects that are due, with all of its sensors. */
import { clarityAlong, discsAround, type DiscsAround } from '../../../math/clouds.js';
import { pow } from '../../../math/portable.js';
import { NEVER_TICK } from '../../../math/units.js';
import { rangeBetweenNm, type Emission, type Entity } from '../../world/entity.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import { steadyEmissionsOf } from '../../world/signature/emissions.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { areAllies } from '../sides.js';
import { isWithinAttention, keepsAll, stepsSinceLook } from './attention.js';
import { earshotOf, hear, nextListenTick } from './hearing.js';
import { overlook, setLevel } from './hold.js';
import { glowSeenBy, revealLights } from './light.js';
import { levelOf, TRACKED, UNSEEN } from './pairs.js';
import { holdOn, searchGain } from './search.js';
import { lightGain } from './sensors.js';
import { wakePair } from './sleep.js';
import type { Step } from './step.js';

/** Below this gain a subject is too faint for clouds to be worth working out. */
const FAINT = 0.1;

/** Smaller numbers are slow to compute with, and mean nothing. */
const NO_INFO = 1e-20;

/** A subject that is perceived, or was until now. */
interface Perceived {
  readonly subject: Entity;
  readonly rangeNm: number;
  readonly level: number;
  readonly gainPerLight: number;
}

export interface Pass {
  readonly observer: Observer;
  readonly world: World;
  /** Null between steps, when only the sensors that settle at once can tell anything new. */
  readonly step: Step | null;
  readonly clouds: DiscsAround;
  /** The share of the way to its settled value that info has still to go, after the time since the last look. */
  readonly lag: number;
  readonly perceived: Perceived[];
  readonly heard: { readonly subject: Entity; readonly emission: Emission }[];
}

export function startPass(observer: Observer, world: World, step: Step | null): Pass {
  const clouds = discsAround(world.cloudDiscs, observer.ship);
  const lag = step ? pow(step.lag, stepsSinceLook(observer, world)) : 1;
  return { observer, world, step, clouds, lag, perceived: [], heard: [] };
}

/** Moves the pair's info toward what light and the slow sensors would settle at. Returns the gain on a light of strength 1, if anything shows. */
function sample(
  { observer, world, clouds, lag }: Pass,
  step: Step,
  subject: Entity,
  rangeNm: number,
): number {
  const { ship, sensors } = observer;
  const { info, sleeping } = observer.pairs;
  const { trackedAbove } = world.theatre.rules.sensing;
  const { total, brightest, recent } = glowSeenBy(observer, subject, step.glows[subject.slot]);
  let gainPerLight = lightGain(sensors.light, ship, subject, rangeNm);
  // A ship in a crowd leaves out her allies, and clouds on every line to them would be a fleet action's greatest cost.
  const isLeftOut = observer.attentionNm < Infinity && areAllies(ship, subject);
  if (world.cloudDiscs.length > 0 && gainPerLight * total > FAINT && !isLeftOut)
    gainPerLight *= clarityAlong(clouds(rangeNm), ship, subject);
  const slowGain = sensors.slow.length > 0 ? searchGain(observer, sensors.slow, subject, world) : 0;
  const settled = Math.max(trackedAbove * gainPerLight * total, trackedAbove * slowGain);
  if (sleeping[subject.slot] === 1) wakePair(observer, subject, recent, gainPerLight, world);
  const next = settled + ((info[subject.slot] ?? 0) - settled) * lag;
  info[subject.slot] = next < NO_INFO ? 0 : Math.min(1, next);
  return settled > trackedAbove || brightest * gainPerLight > 1 ? gainPerLight : 0;
}

/** When steady motion could first have closed that gap. An observer that senses only on steps has no use for that. */
const crossingTick = ({ observer, world }: Pass, subject: Entity, gapNm: number): number =>
  observer.sensesBetweenSteps
    ? earliestCrossingTick(world.tick, gapNm, speedBoundKt(observer.ship) + speedBoundKt(subject))
    : NEVER_TICK;

/** Notes the emissions that are in earshot. Returns the tick on which the observer must listen again. */
function listen(
  pass: Pass,
  subject: Entity,
  emissions: readonly Emission[],
  rangeNm: number,
  isHeld: boolean,
): number {
  const { observer, world } = pass;
  let wakeTick = NEVER_TICK;
  for (const emission of emissions) {
    const earshotNm = earshotOf(observer, subject, emission, world);
    if (earshotNm === 0) continue;
    if (rangeNm <= earshotNm) pass.heard.push({ subject, emission });
    const dueTick =
      rangeNm > earshotNm
        ? crossingTick(pass, subject, rangeNm - earshotNm)
        : nextListenTick(world.tick, isHeld);
    wakeTick = Math.min(wakeTick, dueTick);
  }
  return wakeTick;
}

/** Returns the tick on which the pair must be looked at again. */
export function sensePair(pass: Pass, subject: Entity): number {
  const { observer, world, step } = pass;
  const { ship, sensors, pairs, attentionNm } = observer;
  const { slot } = subject;
  const rangeNm = rangeBetweenNm(ship, subject);
  let wakeTick = crossingTick(pass, subject, Math.abs(rangeNm - attentionNm));
  if (!observer.looksAround && !isWithinAttention(observer, subject, rangeNm)) {
    overlook(observer, subject, world);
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
  if (hold) wakeTick = Math.min(wakeTick, hold.wakeTick);

  const emissions = step ? step.emissions[slot] : steadyEmissionsOf(subject, world.tick);
  if (!emissions?.length) return wakeTick;
  return Math.min(wakeTick, listen(pass, subject, emissions, rangeNm, level !== UNSEEN));
}

/** Writes what the pass has found into the book. The observer's attention may have changed since it began. */
export function finishPass({ observer, world, step, perceived, heard }: Pass): void {
  for (const { subject, rangeNm, level, gainPerLight } of perceived) {
    const isAttended = isWithinAttention(observer, subject, rangeNm);
    setLevel(observer, subject, isAttended ? level : UNSEEN, world);
    if (step) revealLights(observer, subject, step.glows, isAttended ? gainPerLight : 0, world);
  }
  for (const { subject, emission } of heard) hear(observer, subject, emission, world);
}
