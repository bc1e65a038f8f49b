/** Following a list of points: when one counts as reached, and how to reach it without circling or cutting a corner. */
import { routeThrough } from '../../content/model/routes.js';
import { hasLand, isAfloat } from '../../content/model/terrain.js';
import { directionTo, distanceNm, type Point } from '../../math/geometry.js';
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
 * Which way to steer for the point. If it lies behind her beam and inside her turning circle she stands on until it does not, since
 * otherwise she would go round it for ever. A ship that coasts has no fixed circle, and slows as she turns.
 */
export function wayToward(entity: Entity, point: Point, arrivalNm: number): Point {
  const { x, y, headingX, headingY, speedKt, design, helm } = entity;
  const radiusNm = knotsToNmPerTick(speedKt) / design.domain.turn.x;
  const abeamNm = Math.abs((point.x - x) * headingY - (point.y - y) * headingX);
  const aheadNm = (point.x - x) * headingX + (point.y - y) * headingY;
  const innerNm = radiusNm - arrivalNm / 2;
  const fromCentre = (abeamNm - radiusNm) * (abeamNm - radiusNm) + aheadNm * aheadNm;
  const isInside =
    design.domain.turn.y > 0 &&
    !helm?.coasts &&
    aheadNm <= 0 &&
    innerNm > 0 &&
    fromCentre < innerNm * innerNm;
  return isInside ? { x: headingX, y: headingY } : directionTo(entity, point);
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
  const [point, after] = points;
  if (!point) return undefined;
  const rangeNm = distanceNm(entity, point);
  if (rangeNm < arrivalFor(entity, arrivalNm)) {
    const isOnIt = rangeNm <= 2 * knotsToNmPerTick(entity.speedKt);
    if (!after || isOnIt || !isLandBetween(world, entity, after)) points.shift();
    return after && points[0];
  }
  if (world.tick % CHECK_TICKS === 0 && isLandBetween(world, entity, point))
    points.splice(0, 1, ...(routeThrough(world.land, entity, [point]) ?? []));
  return points[0];
}
