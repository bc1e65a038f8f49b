/** A missile's seeker. It uses the same `gain` and `judge` as a ship does, but keeps no book. */
import { isBehindLand } from '../../../content/model/terrain.js';
import type { Seeker } from '../../../content/schema/gear/arms.js';
import { isInArc } from '../../../math/angles.js';
import { clarityAlong } from '../../../math/clouds.js';
import { rangeBetweenNm, type Entity, type Identity } from '../../world/entity.js';
import { nearbyAmong, type Nearby } from '../../world/nearby.js';
import { jammingOn } from '../../world/signature/jamming.js';
import { visibilityOf } from '../../world/signature/light.js';
import type { World } from '../../world/world.js';
import { judge } from '../deception/judge.js';
import { illuminationOf, readingsToJudge } from '../deception/readings.js';
import { PROBES } from '../identify/probes.js';
import { areAllies, asSeenBy, isOwn } from '../sides.js';
import { gain, reachPerLightNm } from './gain.js';

export const isInCone = (body: Entity, { coneDeg }: Seeker, subject: Entity): boolean =>
  isInArc(body, subject, 0, coneDeg);

function jamGain({ jamming, theatre }: World, subject: Entity, rangeNm: number): number {
  const gear = jamming.find(({ entity }) => entity === subject)?.item.fitting.gear;
  return gear
    ? gain(1, gear.reachNm / gear.interceptFactor, rangeNm, theatre.rules.sensing.falloff.radio, 1)
    : 0;
}

/** Above 1 the subject is seen. A seeker with a `sensitivity` reads light; any other uses radar. */
export function seekerGain(world: World, body: Entity, seeker: Seeker, subject: Entity): number {
  const { reachNm, sensitivity, homesOnJam } = seeker;
  if (!isInCone(body, seeker, subject)) return 0;
  if (subject.design.domain.symbol !== 'land' && isBehindLand(world.land, world.theatre.rules, body, subject))
    return 0;
  const rangeNm = rangeBetweenNm(body, subject);
  const heard = homesOnJam ? jamGain(world, subject, rangeNm) : 0;
  if (rangeNm > reachNm) return heard;
  const clarity = clarityAlong(world.cloudDiscs, body, subject);
  const { sensing } = world.theatre.rules;
  const seen =
    sensitivity === undefined
      ? gain(
          subject.design.hull.crossSection,
          reachNm,
          rangeNm,
          sensing.falloff.radar,
          seeker.jammable ? clarity * jammingOn(world, body) : clarity,
        )
      : gain(
          visibilityOf(subject),
          reachPerLightNm(sensitivity, sensing),
          rangeNm,
          sensing.falloff.light,
          clarity,
        );
  return Math.max(seen, heard);
}

/** The identity that the seeker believes the subject has. */
function seemsToBe(world: World, body: Entity, { illumination: power }: Seeker, subject: Entity): Identity {
  const { claim, truth } = subject;
  if (!claim) return truth;
  const illumination = illuminationOf(world, body, subject, power);
  const readings = readingsToJudge(world, subject, power > 0);
  return judge(claim, { subject, seenFrom: body, illumination, readings }) === null ? claim : truth;
}

/** The world as all seekers search it on one tick. */
export interface SeekersView {
  readonly world: World;
  readonly entitiesNear: Nearby;
  readonly liarsNear: Nearby;
}

export const seekersViewOf = (world: World): SeekersView => ({
  world,
  entitiesNear: nearbyAmong(() => world.entities),
  liarsNear: nearbyAmong(() => world.liars),
});

const searchNm = ({ retargetNm, reachNm }: Seeker): number => retargetNm ?? reachNm;

/** Widens the rough search, since missiles move after the positions are cached. */
const SLACK_NM = 1;

function search(near: Nearby, body: Entity, seeker: Seeker): Entity[] {
  const roughNm = searchNm(seeker) + SLACK_NM;
  return near(body, roughNm * roughNm);
}

const isInSearch = (body: Entity, seeker: Seeker, subject: Entity): boolean =>
  rangeBetweenNm(body, subject) <= searchNm(seeker) && subject.status === 'present';

/** A seeker spares its launcher, allies, clutter, and ships whose transponder reads as not hostile. */
function isFairGame(world: World, body: Entity, seeker: Seeker, subject: Entity): boolean {
  if (
    subject === body.launchedBy ||
    (subject.carrier && subject.carrier === body.launchedBy) ||
    areAllies(body, subject)
  )
    return false;
  if (seeker.takesAny) return true;
  const seems = seemsToBe(world, body, seeker, subject);
  if (seems === subject.claim && subject.claim.background !== null) return false;
  const { isAnswered, read } = PROBES.transponder;
  const side = isAnswered(subject, world.tick) ? read(seems, subject, world.theatre).allegiance : null;
  return side === null ? seeker.takesSilent : asSeenBy(body, side) === 'hostile';
}

/** The brightest valid target in the seeker's view. */
export function findSubject(
  { world, entitiesNear }: SeekersView,
  body: Entity,
  seeker: Seeker,
  canHit: (subject: Entity) => boolean,
): Entity | null {
  let best: Entity | null = null;
  let bestGain = 1;
  for (const subject of search(entitiesNear, body, seeker)) {
    if (!isInSearch(body, seeker, subject) || !canHit(subject)) continue;
    const reading = seekerGain(world, body, seeker, subject);
    if (reading > bestGain && isFairGame(world, body, seeker, subject)) [best, bestGain] = [subject, reading];
  }
  return best;
}

/** The decoys and ships in view, not on the missile's side, that pass for the quarry's hull. */
export function findDoubles(
  { world, liarsNear }: SeekersView,
  body: Entity,
  seeker: Seeker,
  quarry: Entity,
  isWanted: (other: Entity) => boolean = () => true,
): Entity[] {
  const { hull } = quarry.claim?.design ?? quarry.design;
  return search(liarsNear, body, seeker).filter(
    (other) =>
      other !== quarry &&
      !areAllies(body, other) &&
      isWanted(other) &&
      other.claim?.design?.hull === hull &&
      !isOwn(body.launchedBy ?? body, other) &&
      (other.lures?.includes(body.design.domain.id) ?? true) &&
      isInSearch(body, seeker, other) &&
      seekerGain(world, body, seeker, other) > 1 &&
      seemsToBe(world, body, seeker, other) === other.claim,
  );
}
