import { distanceSquared, type Point } from '../math/geometry.js';
import { clamp } from '../math/scalar.js';
import { knotsToNmPerTick, perSecondToPerTick } from '../math/units.js';
import { isWorking, itemsOf, type Entity, type Helm } from './entity.js';

/** Rounding must not decide which way a ship turns when its new course lies dead astern. */
const DEAD_ASTERN = -1e-9;

/**
 * Turns one tick's worth toward the direction (dx, dy), the short way. Exactly astern, it turns right.
 * Returns whether it now points that way.
 */
export function steer(entity: Entity, dx: number, dy: number): boolean {
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === 0) return false;
  const { headingX, headingY } = entity;
  const { x: sine, y: cosine } = entity.design.domain.turn;
  if (headingX * dx + headingY * dy >= cosine * length) {
    entity.headingX = dx / length;
    entity.headingY = dy / length;
    return true;
  }
  const turn = headingY * dx - headingX * dy > DEAD_ASTERN * length ? sine : -sine;
  entity.headingX = headingX * cosine + headingY * turn;
  entity.headingY = headingY * cosine - headingX * turn;
  return false;
}

export function pointAt(entity: Entity, point: Point): void {
  const length = Math.sqrt(distanceSquared(entity, point));
  if (length === 0) return;
  entity.headingX = (point.x - entity.x) / length;
  entity.headingY = (point.y - entity.y) / length;
}

export function advance(entity: Entity): void {
  const stepNm = knotsToNmPerTick(entity.speedKt);
  entity.x += entity.headingX * stepNm;
  entity.y += entity.headingY * stepNm;
}

/** Gives a ship a helm, whose first orders are to go on as it is going. */
export function manHelm(entity: Entity): Helm {
  const drive = itemsOf(entity, 'drive')[0]?.fitting.gear;
  entity.helm = {
    heading: { x: entity.headingX, y: entity.headingY },
    speedKt: entity.speedKt,
    waypoints: [],
    topSpeedKt: topSpeedKt(entity),
    ratedSpeedKt: drive?.topSpeedKt ?? 0,
    accelerationKtPerTick: perSecondToPerTick(drive?.accelerationKtPerS ?? 0),
  };
  return entity.helm;
}

export function topSpeedKt(entity: Entity): number {
  const [drive] = itemsOf(entity, 'drive');
  if (!drive) return 0;
  return isWorking(entity, drive) ? drive.fitting.gear.topSpeedKt : drive.fitting.gear.limpSpeedKt;
}

export function followHelm(entity: Entity, helm: Helm, waypointNm: number): void {
  const waypoint = helm.waypoints.length > 0 ? helm.waypoints[0] : undefined;
  if (waypoint) {
    const dx = waypoint.x - entity.x;
    const dy = waypoint.y - entity.y;
    const rangeNm = Math.sqrt(dx * dx + dy * dy);
    if (rangeNm < waypointNm) helm.waypoints.shift();
    else helm.heading = { x: dx / rangeNm, y: dy / rangeNm };
  }
  const { x, y } = helm.heading;
  if (x !== entity.headingX || y !== entity.headingY) steer(entity, x, y);

  const wantedKt = Math.min(helm.speedKt, helm.topSpeedKt);
  if (wantedKt !== entity.speedKt) {
    entity.speedKt = clamp(
      wantedKt,
      entity.speedKt - helm.accelerationKtPerTick,
      entity.speedKt + helm.accelerationKtPerTick,
    );
  }
  advance(entity);
}

/** The fastest that it can go before the world's revision next changes. */
export const speedBoundKt = (entity: Entity): number =>
  Math.max(entity.speedKt, entity.helm?.topSpeedKt ?? 0);

/** The first tick on which a gap could have been crossed: until then, whatever watches it can sleep. */
export function earliestCrossingTick(tick: number, gapNm: number, closingKt: number): number {
  return closingKt > 0 ? tick + Math.max(1, Math.floor(gapNm / knotsToNmPerTick(closingKt))) : Infinity;
}
