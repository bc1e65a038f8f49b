/**
 * What a masked ship looks like. While she stays inside her envelope, whoever believes her sees the light and the echo
 * of the design that she claims. Anything else would be a tell: she would be found, or confirmed, at another range.
 */
import { firstBroken } from '../../../content/model/envelope.js';
import { isInArc } from '../../../math/angles.js';
import type { Entity, Light } from '../../world/entity.js';
import { maskedLights } from '../../world/signature/facade.js';
import type { World } from '../../world/world.js';
import { readingsToJudge } from '../deception/readings.js';
import type { Observer } from '../observer.js';

/** A mask alters the ship's light only within its envelope. Otherwise it could hide any burn. */
function isShaping(subject: Entity, world: World): boolean {
  const { claim } = subject;
  if (!claim?.shapesLight) return false;
  const readings = readingsToJudge(world, subject, false);
  return !readings || firstBroken(claim.envelope, readings) === null;
}

export const isFooledBy = ({ ship, bySubject }: Observer, subject: Entity): boolean =>
  isInArc(subject, ship, 0, subject.claim?.arcDeg ?? 0) && !bySubject.get(subject)?.track.seenThrough;

/** The lights seen by observers who believe the disguise. Null if everyone sees the true ones. */
export function falseLightsOf(subject: Entity, world: World): Light[] | null {
  const { claim } = subject;
  return claim?.facade && isShaping(subject, world) ? maskedLights(subject, claim, claim.facade) : null;
}

/** The cross-section that her mask shows to those who believe it. Null if it shows none but her own. */
export function falseCrossSectionOf(subject: Entity, world: World): number | null {
  const claimed = subject.claim?.design;
  return claimed && isShaping(subject, world) ? claimed.hull.crossSection : null;
}

/** A caller that asks for many observers passes `falseCrossSection`, since it is costly. */
export const apparentCrossSection = (
  observer: Observer,
  subject: Entity,
  world: World,
  falseCrossSection = falseCrossSectionOf(subject, world),
): number =>
  falseCrossSection !== null && isFooledBy(observer, subject)
    ? falseCrossSection
    : subject.design.hull.crossSection;
