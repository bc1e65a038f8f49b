/** A missile's own eye. It goes by the same gain and the same judge as a ship does, but keeps no book. */
import type { Seeker } from '../content/schema/gear/arms.js';
import { distanceNm, isInArc } from '../math/geometry.js';
import type { Entity } from '../world/entity.js';
import { visibilityOf } from '../world/light.js';
import type { World } from '../world/world.js';
import { ECHO, gain, ONE_WAY } from './gain.js';
import { reachPerLightNm } from './imagers.js';
import { judge } from './judge.js';
import { asSeenBy } from './sides.js';
import { clarityOf } from './view.js';

export const isInCone = (body: Entity, { coneDeg }: Seeker, subject: Entity): boolean =>
  isInArc(body, subject, 0, coneDeg);

/** In thresholds. A seeker with a sensitivity reads light; one without reads its own echo. */
export function seekerGain(world: World, body: Entity, seeker: Seeker, subject: Entity): number {
  const { reachNm, sensitivity } = seeker;
  const rangeNm = distanceNm(body, subject);
  if (rangeNm > reachNm || !isInCone(body, seeker, subject)) return 0;
  const clarity = clarityOf(world, body, subject);
  return sensitivity === undefined
    ? subject.design.hull.crossSection * gain(reachNm, rangeNm, ECHO, clarity)
    : gain(
        visibilityOf(subject) * reachPerLightNm(sensitivity, world.theatre.rules.sensing),
        rangeNm,
        ONE_WAY,
        clarity,
      );
}

function looksHostile(body: Entity, subject: Entity): boolean {
  const { claim, truth } = subject;
  const perceived = { subject, seenFrom: body, closeLook: false, hostileAct: false, illumination: 0 };
  const shown = claim && judge(claim, perceived) === null ? claim : truth;
  return asSeenBy(body, shown.allegiance) === 'hostile';
}

/** The brightest thing in view that it takes for an enemy of those who launched it. */
export function findSubject(
  world: World,
  body: Entity,
  seeker: Seeker,
  canHit: (subject: Entity) => boolean,
): Entity | null {
  let best: Entity | null = null;
  let bestGain = 1;
  for (const subject of world.entities) {
    if (
      distanceNm(body, subject) > (seeker.retargetNm ?? seeker.reachNm) ||
      subject.status !== 'present' ||
      !canHit(subject)
    )
      continue;
    const reading = seekerGain(world, body, seeker, subject);
    if (reading > bestGain && looksHostile(body, subject)) [best, bestGain] = [subject, reading];
  }
  return best;
}
