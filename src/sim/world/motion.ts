import { distanceSquared, lengthOf, type Point } from '../../math/geometry.js';
import { knotsToNmPerTick, NEVER_TICK } from '../../math/units.js';
import type { Entity } from './entity.js';

/** Rounding must not decide which way a ship turns when its new course lies dead astern. */
const DEAD_ASTERN = -1e-9;

/**
 * Turns one tick's worth toward the direction (dx, dy), the short way. Exactly astern, it turns right.
 * Returns whether it now points that way.
 */
export function steer(entity: Entity, dx: number, dy: number, turn = entity.design.domain.turn): boolean {
  const length = lengthOf(dx, dy);
  if (length === 0) return false;
  const { headingX, headingY } = entity;
  const { x: sine, y: cosine } = turn;
  if (headingX * dx + headingY * dy >= cosine * length) {
    entity.headingX = dx / length;
    entity.headingY = dy / length;
    return true;
  }
  const side = headingY * dx - headingX * dy > DEAD_ASTERN * length ? sine : -sine;
  entity.headingX = headingX * cosine + headingY * side;
  entity.headingY = headingY * cosine - headingX * side;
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

/** The fastest that it can go before the world's revision next changes. */
export const speedBoundKt = (entity: Entity): number =>
  Math.max(entity.speedKt, entity.helm?.topSpeedKt ?? 0);

/** The fastest that it can go on any orders, even if a step or a repair gives its drive back its speed. */
export const ratedBoundKt = (entity: Entity): number =>
  Math.max(speedBoundKt(entity), entity.helm?.ratedSpeedKt ?? 0);

/** The first tick on which a gap could have been crossed: until then, whatever watches it can sleep. */
export function earliestCrossingTick(tick: number, gapNm: number, closingKt: number): number {
  if (closingKt <= 0) return NEVER_TICK;
  return Math.min(NEVER_TICK, tick + Math.max(1, Math.floor(gapNm / knotsToNmPerTick(closingKt))));
}
