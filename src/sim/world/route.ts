/** Following a list of points: when one counts as reached, and how to reach it without circling or cutting a corner. */
import { routeThrough } from '../../content/model/routes.js';
import { hasLand, isAfloat } from '../../content/model/terrain.js';
import { distanceNm, type Point } from '../../math/geometry.js';
import { isClear } from '../../math/land/legs.js';
import { isAshore } from '../../math/land/shore.js';
import { knotsToNmPerTick } from '../../math/units.js';
import type { Entity } from './entity.js';
import type { World } from './world.js';

/** A ship that has been set off her route by a turn finds out within this time. */
const CHECK_TICKS = 20;

export const isLandBetween = ({ land }: World, entity: Entity, point: Point): boolean =>
  hasLand(land) && isAfloat(entity.design.domain) && !isClear(land, entity, point) && !isAshore(land, entity);

/** The points that lead her to `goal`, or to the water nearest it. Where there is no way, she heads straight for it. */
export function routeFor(world: World, entity: Entity, goal: Point): Point[] {
  const { x, y } = goal;
  return (isLandBetween(world, entity, goal) && routeThrough(world.land, entity, [goal])) || [{ x, y }];
}

/**
 * Whether the point lies behind her beam and inside her turning circle. She must then hold her course until it does
 * not, or she would go round it for ever. A ship that coasts has no fixed circle, and slows as she turns.
 */
export function mustStandOn(entity: Entity, point: Point, arrivalNm: number): boolean {
  const dx = point.x - entity.x;
  const dy = point.y - entity.y;
  const aheadNm = dx * entity.headingX + dy * entity.headingY;
  if (aheadNm > 0) return false;
  const { turn } = entity.design.domain;
  const radiusNm = knotsToNmPerTick(entity.speedKt) / turn.x;
  const innerNm = radiusNm - arrivalNm / 2;
  const acrossNm = Math.abs(dx * entity.headingY - dy * entity.headingX) - radiusNm;
  const isInside = innerNm > 0 && acrossNm * acrossNm + aheadNm * aheadNm < innerNm * innerNm;
  return isInside && turn.y > 0 && !entity.helm?.coasts;
}

/** Something very fast could step right over a point. */
export const arrivalFor = ({ speedKt }: Entity, arrivalNm: number): number =>
  Math.max(arrivalNm, knotsToNmPerTick(speedKt));

/** Drops the points that she has reached, plans round any land in the way of the next, and returns that one. */
export function followRoute(
  world: World,
  entity: Entity,
  points: Point[],
  arrivalNm: number,
): Point | undefined {
  const point = points[0];
  if (!point) return undefined;
  const rangeNm = distanceNm(entity, point);
  if (rangeNm < arrivalFor(entity, arrivalNm)) {
    const after = points.at(1);
    const isOnIt = rangeNm <= 2 * knotsToNmPerTick(entity.speedKt);
    if (!after || isOnIt || !isLandBetween(world, entity, after)) points.shift();
    return after && points[0];
  }
  if (world.tick % CHECK_TICKS !== 0 || !isLandBetween(world, entity, point)) return point;
  points.splice(0, 1, ...(routeThrough(world.land, entity, [point]) ?? []));
  return points[0];
}
