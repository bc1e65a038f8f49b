/** How a scripted contact steers for a point, after a target or away from one, with land in the way or not. */
import { onWater, openHeading, seaRoomNm } from '../../../content/model/routes.js';
import { hasLand, isAfloat } from '../../../content/model/terrain.js';
import { directionTo, distanceNm, pointAlong, type Point } from '../../../math/geometry.js';
import { NEVER_TICK } from '../../../math/units.js';
import type { Scripted } from '../../state.js';
import type { Entity } from '../../world/entity.js';
import { headFor } from '../../world/helm.js';
import { earliestCrossingTick } from '../../world/motion.js';
import { arrivalFor, followRoute, isLandBetween, mustStandOn, routeFor } from '../../world/route.js';
import type { World } from '../../world/world.js';

/** How often a way to a moving target is planned again. */
const REPLAN_TICKS = 100;
const EVADE_TICKS = 20;

const meetsLand = ({ land }: World, { design }: Entity): boolean => hasLand(land) && isAfloat(design.domain);

/** Returns whether she now points at it. */
function steerFor(world: World, entity: Entity, point: Point): boolean {
  if (!mustStandOn(entity, point, world.theatre.rules.contactWaypointNm))
    return headFor(entity, point.x - entity.x, point.y - entity.y);
  headFor(entity, entity.headingX, entity.headingY);
  return false;
}

/** Steers for a fixed point, and sleeps while she is on course for it. Returns false once she has reached it. */
export function makeFor(world: World, contact: Scripted, goal: Point): boolean {
  const { entity } = contact;
  const arrivalNm = world.theatre.rules.contactWaypointNm;
  if (contact.detour.length === 0)
    contact.detour = routeFor(world, entity, meetsLand(world, entity) ? onWater(world.land, goal) : goal);
  const point = followRoute(world, entity, contact.detour, arrivalNm);
  if (!point) return false;
  if (
    steerFor(world, entity, point) &&
    entity.pilot.wantedKt === null &&
    !isLandBetween(world, entity, point)
  )
    contact.thinkTick = earliestCrossingTick(
      world.tick,
      distanceNm(entity, point) - arrivalFor(entity, arrivalNm),
      entity.speedKt,
    );
  return true;
}

export function chase(world: World, contact: Scripted, target: Entity): void {
  const { entity } = contact;
  if (world.tick >= contact.planTick) {
    contact.planTick = meetsLand(world, entity) ? world.tick + REPLAN_TICKS : NEVER_TICK;
    const route = routeFor(world, entity, target);
    contact.detour = route.length > 1 ? route : [];
  }
  const corner =
    contact.detour.length > 1 &&
    followRoute(world, entity, contact.detour, world.theatre.rules.contactWaypointNm);
  if (corner && contact.detour.length > 1) steerFor(world, entity, corner);
  else headFor(entity, target.x - entity.x, target.y - entity.y);
}

export function runFrom(world: World, contact: Scripted, threat: Entity): void {
  const { entity } = contact;
  if (meetsLand(world, entity) && world.tick >= contact.planTick) {
    contact.planTick = world.tick + EVADE_TICKS;
    const [away, roomNm] = [directionTo(threat, entity), seaRoomNm(world.land)];
    const heading = openHeading(world.land, entity, away, roomNm);
    contact.detour = heading === away ? [] : [pointAlong(entity, heading, roomNm)];
  }
  const [gap] = contact.detour;
  if (gap) headFor(entity, gap.x - entity.x, gap.y - entity.y);
  else headFor(entity, entity.x - threat.x, entity.y - threat.y);
}
