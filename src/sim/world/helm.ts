/** A ship under helm orders, which its engines carry out as well as they can. */
import { evaluate } from '../../content/model/stat.js';
import { directionTo, ORIGIN } from '../../math/geometry.js';
import { readyForFractions } from '../../math/plain-data.js';
import { clamp } from '../../math/scalar.js';
import { perSecondToPerTick } from '../../math/units.js';
import type { Entity, Helm } from './entity.js';
import { isWorking, itemsOf, itemsOfAny } from './items.js';
import { advance, steer } from './motion.js';
import { followRoute, mustStandOn } from './route.js';
import { watchShore } from './shore.js';
import type { World } from './world.js';

/** Gives a ship a helm, whose first orders are to go on as it is going. */
export function manHelm(entity: Entity): Helm {
  const engines = itemsOfAny(entity, 'drive', 'thruster');
  const ratedSpeedKt = Math.max(0, ...engines.map(({ fitting }) => fitting.gear.topSpeedKt));
  entity.helm = {
    heading: { x: entity.headingX, y: entity.headingY },
    speedKt: entity.speedKt,
    waypoints: [],
    topSpeedKt: ratedSpeedKt,
    ratedSpeedKt,
    accelerationKtPerTick: 0,
    coasts: !engines.some(({ fitting }) => fitting.kind === 'drive'),
    throttle: 1,
    orderedThrottle: 1,
    throttleTicks: 0,
  };
  readyForFractions(entity.helm, ['speedKt', 'accelerationKtPerTick', 'throttle', 'throttleTicks']);
  rateHelm(entity, entity.helm);
  return entity.helm;
}

/** Works out what the ship's engines can do now. */
export function rateHelm(entity: Entity, helm: Helm): void {
  const engine = helm.coasts ? undefined : itemsOf(entity, 'drive')[0];
  if (engine) {
    const { topSpeedKt, limpSpeedKt, accelerationKtPerS } = engine.fitting.gear;
    helm.topSpeedKt = isWorking(entity, engine) ? topSpeedKt : limpSpeedKt;
    helm.accelerationKtPerTick = perSecondToPerTick(accelerationKtPerS);
    return;
  }
  let thrust = 0;
  for (const item of entity.plant?.thrusters ?? [])
    if (isWorking(entity, item)) thrust += evaluate(item.fitting.gear.thrust, item);
  helm.accelerationKtPerTick = thrust > 0 ? perSecondToPerTick(thrust / entity.design.mass) : 0;
}

/** An order overrides the limit that a disguise has set. */
export function setThrottle(helm: Helm, share: number): void {
  helm.throttle = helm.orderedThrottle = share;
}

/** Takes the velocity straight toward the one ordered. The bow follows it, and swings freely only at rest. */
function burn(entity: Entity, helm: Helm, wantedKt: number): void {
  const { heading, throttle } = helm;
  const mostKt = helm.accelerationKtPerTick * throttle;
  const { headingX, headingY, speedKt, design } = entity;
  const isOnCourse = heading.x === headingX && heading.y === headingY;
  if (isOnCourse && wantedKt === speedKt) return;
  const isAtRest = speedKt <= mostKt;
  const cosine = isOnCourse ? 1 : heading.x * headingX + heading.y * headingY;
  const alongKt = isAtRest ? Math.max(-speedKt, wantedKt * cosine - speedKt) : wantedKt * cosine - speedKt;
  const acrossKt = isAtRest ? 0 : wantedKt * Math.abs(heading.x * headingY - heading.y * headingX);
  const neededKt = Math.sqrt(alongKt * alongKt + acrossKt * acrossKt);
  const share = neededKt > mostKt ? mostKt / neededKt : 1;

  const sine = isAtRest
    ? Infinity
    : Math.min(1, (acrossKt * share) / Math.max(speedKt + alongKt * share, mostKt));
  const turn = sine < design.domain.turn.x ? { x: sine, y: Math.sqrt(1 - sine * sine) } : design.domain.turn;
  const hasArrived =
    (isOnCourse || steer(entity, heading.x, heading.y, share === 1 ? design.domain.turn : turn)) &&
    share === 1;
  entity.speedKt = hasArrived ? wantedKt : Math.max(0, speedKt + alongKt * share);
  // Rounding in `steer` must not leave a ship burning for ever after a course that it already has.
  if (hasArrived) ({ x: entity.headingX, y: entity.headingY } = heading);
  if (neededKt > 0) helm.throttleTicks += throttle * Math.min(1, neededKt / mostKt);
}

function drive(entity: Entity, helm: Helm, wantedKt: number): void {
  if (wantedKt !== entity.speedKt)
    entity.speedKt = clamp(
      wantedKt,
      entity.speedKt - helm.accelerationKtPerTick,
      entity.speedKt + helm.accelerationKtPerTick,
    );
}

export function followHelm(world: World, entity: Entity, helm: Helm): void {
  if (helm.waypoints.length > 0) {
    const arrivalNm = world.theatre.rules.helmWaypointNm;
    const next = followRoute(world, entity, helm.waypoints, arrivalNm);
    if (next)
      helm.heading = mustStandOn(entity, next, arrivalNm)
        ? { x: entity.headingX, y: entity.headingY }
        : directionTo(entity, next);
  }
  const { x, y } = helm.heading;
  if (!helm.coasts && (x !== entity.headingX || y !== entity.headingY)) steer(entity, x, y);
  if (world.tick >= entity.pilot.checkTick) watchShore(world, entity, helm.waypoints.length > 0);
  const wantedKt = Math.min(helm.speedKt, helm.topSpeedKt, entity.pilot.mostKt);
  if (helm.coasts) burn(entity, helm, wantedKt);
  else drive(entity, helm, wantedKt);
  advance(entity);
}

/** A ship with a helm is given the order. Anything else just turns. Returns whether it now points that way. */
export function headFor(entity: Entity, dx: number, dy: number): boolean {
  if (!entity.helm) return steer(entity, dx, dy);
  if (dx !== 0 || dy !== 0) entity.helm.heading = directionTo(ORIGIN, { x: dx, y: dy });
  return false;
}

/** A ship with a helm is given the order. Anything else has the speed at once. */
export function makeSpeed(entity: Entity, speedKt: number): void {
  (entity.helm ?? entity).speedKt = speedKt;
  entity.pilot.wantedKt = null;
  entity.pilot.checkTick = 0;
}
