/** Light, as observers sample it on one step. A light that is bright enough gives away the gear that makes it. */
import { clarityAlong } from '../../../math/clouds.js';
import { insertSorted } from '../../../math/scalar.js';
import { rangeBetweenNm, type Entity, type Light } from '../../world/entity.js';
import { totalLight } from '../../world/signature/light.js';
import type { World } from '../../world/world.js';
import { seeAttack } from '../identify/hostile-act.js';
import { reveal } from '../identify/reveals.js';
import type { Observer } from '../observer.js';
import { falseLightsOf, isFooledBy } from './appearance.js';
import type { Glow, Glowing, Glows } from './glow.js';
import { IDENTIFIED, UNSEEN } from './pairs.js';
import { lightGain } from './sensors.js';

const byBrightness = (a: Light, b: Light): number => b.strength - a.strength;

function glowOf(lights: readonly Light[]): Glow {
  const ofGear: Light[] = [];
  for (const light of lights) if (light.item) insertSorted(ofGear, light, byBrightness);
  const hasNewAct = ofGear.some(({ isNew }) => isNew);
  return { total: totalLight(lights), brightest: ofGear[0]?.strength ?? 0, ofGear, hasNewAct, recent: 0 };
}

function glowingOf(subject: Entity, world: World): Glowing {
  const { claim, signature, revision } = subject;
  const shown = claim && falseLightsOf(subject, world);
  return { real: glowOf(signature.lights), masked: shown && glowOf(shown), revision };
}

const DARK = glowOf([]);

const recentAfter = ({ total, recent }: Glow, lag: number): number => total + (recent - total) * lag;

/** A ship that has waited out this step, and has done nothing since the last, glows as she did then. */
export function surveyGlows(world: World, last: Glows, lag: number): Glows {
  const glows: Glows = new Array<Glows[number]>(world.slotCount);
  for (const subject of [...world.entities, ...world.chunks]) {
    const { slot, revision, plant, signature } = subject;
    const before = last[slot];
    const isUnchanged = plant !== null && signature.steppedTick < world.tick && before?.revision === revision;
    const now = isUnchanged ? before : glowingOf(subject, world);
    if (now.masked) now.masked.recent = recentAfter(before?.masked ?? before?.real ?? DARK, lag);
    now.real.recent = recentAfter(before?.real ?? DARK, lag);
    glows[slot] = now;
  }
  return glows;
}

export const glowSeenBy = (observer: Observer, subject: Entity, glowing: Glowing | undefined): Glow =>
  glowing?.masked && isFooledBy(observer, subject) ? glowing.masked : (glowing?.real ?? DARK);

/** `gainPerLight` is the observer's gain on a light of strength 1 where the subject is. */
export function revealLights(
  observer: Observer,
  subject: Entity,
  glows: Glows,
  gainPerLight: number,
  world: World,
): void {
  const { revealing, levels } = observer.pairs;
  const { slot } = subject;
  const { ofGear, hasNewAct } = glowSeenBy(observer, subject, glows[slot]);
  let count = 0;
  while (count < ofGear.length && (ofGear[count]?.strength ?? 0) * gainPerLight > 1) count++;
  // Skip a held track whose lights are unchanged. Any other subject gets a fresh bearing.
  if (count === revealing[slot] && levels[slot] !== UNSEEN && !hasNewAct) return;
  revealing[slot] = count;
  if (count === 0) return;
  // Wrecked gear may still glow, but it is not revealed once the hull is identified.
  for (const { item, claimed, channel } of ofGear.slice(0, count)) {
    if (!item || !claimed || (item.hp === 0 && levels[slot] === IDENTIFIED)) continue;
    const association = reveal(observer, subject, item, claimed, channel, world);
    const { gear } = item.fitting;
    // Any other observer is told of a shot as it is fired.
    if (observer.isInCrowd && channel === 'flash' && gear.kind === 'weapon' && !gear.pointDefence)
      seeAttack(observer, association, item, world);
  }
}

/** Whether a light is bright enough, at this moment, to give its item away to that observer. */
export function isRevealing(
  { ship, sensors }: Observer,
  subject: Entity,
  { strength }: Light,
  world: World,
): boolean {
  const clear = strength * lightGain(sensors.light, ship, subject, rangeBetweenNm(ship, subject));
  return clear > 1 && clear * clarityAlong(world.cloudDiscs, ship, subject) > 1;
}
