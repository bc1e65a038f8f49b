import type { Readings } from '../../../content/model/envelope.js';
import { clarityAlong } from '../../../math/clouds.js';
import { distanceNm, type Point } from '../../../math/geometry.js';
import { TICKS_PER_SECOND } from '../../../math/units.js';
import { chunkLightNear } from '../../world/chunks.js';
import type { Entity } from '../../world/entity.js';
import { lightOn, visibilityOf } from '../../world/signature/light.js';
import type { World } from '../../world/world.js';

/** What anyone who tracks the subject can tell of it. Its size shows only when something lights it. */
export function readingsOf(
  world: World,
  subject: Entity,
  isPainted: boolean,
  background = subject.disguise?.background,
): Readings {
  const { plant, helm, design } = subject;
  const throttle = plant?.thrusters[0]?.duty ?? 0;
  return {
    plume: lightOn(subject, 'plume'),
    accelerationKtPerS: throttle * (helm?.accelerationKtPerTick ?? 0) * TICKS_PER_SECOND,
    thermal: lightOn(subject, 'thermal'),
    light: visibilityOf(subject),
    crossSection: isPainted || lightOn(subject, 'reflection') > 0 ? design.hull.crossSection : null,
    chunkLight: background ? chunkLightNear(world, subject, background) : null,
  };
}

/** Null before the subject's first step: it has no light yet, and would be judged too cold. */
export const readingsToJudge = (world: World, subject: Entity, isPainted: boolean): Readings | null =>
  subject.signature.isUnlit ? null : readingsOf(world, subject, isPainted);

/** How strongly a paint of that power lights its subject. */
export const illuminationOf = (world: World, from: Point, subject: Point, power: number): number =>
  power > 0 ? (power * clarityAlong(world.cloudDiscs, from, subject)) / distanceNm(from, subject) : 0;
