/** Civil traffic, which keeps to the right of a lane or an airway, and gives way to what it can see. */
import { openHeading, seaRoomNm } from '../../../content/model/routes.js';
import type { Behavior } from '../../../content/schema/behavior.js';
import { headingOf } from '../../../math/angles.js';
import {
  closestApproach,
  directionTo,
  distanceNm,
  distanceSquared,
  fromBow,
  pointAlong,
  type Point,
} from '../../../math/geometry.js';
import { nearestOnSegment, type Shape } from '../../../math/shapes.js';
import type { Scripted, Sim } from '../../state.js';
import type { Entity } from '../../world/entity.js';
import { headFor } from '../../world/helm.js';
import { depart, type World } from '../../world/world.js';
import { makeFor } from './steering.js';

/** How often she looks round for a ship to give way to. */
const LOOK_TICKS = 100;
/** Within about 6° of each other's bows, two ships meet head on and both turn. */
const HEAD_ON_SINE = 0.1;

/** The lane's points in her direction, each moved a quarter of its width to starboard. */
function pointsOf({ points, marginNm }: Shape, isReversed: boolean): Point[] {
  const centre = isReversed ? points.toReversed() : points;
  return centre.map((point, index) => {
    const along = directionTo(centre[index - 1] ?? point, centre[index + 1] ?? point);
    return pointAlong(point, { x: along.y, y: -along.x }, marginNm / 2);
  });
}

/** The point at the end of the nearest leg. */
function joiningPoint(points: readonly Point[], entity: Entity): number {
  const gapsNm = points.map((point, index) =>
    distanceNm(entity, nearestOnSegment(entity, points[index - 1] ?? point, point)),
  );
  return gapsNm.indexOf(Math.min(...gapsNm));
}

/** The rules of the road: she gives way to what is ahead or on her starboard side, and stands on for the rest. */
function mustGiveWay(world: World, ship: Entity, other: Entity): boolean {
  const { lookoutNm, passingNm } = world.theatre.rules.traffic;
  if (distanceSquared(ship, other) > lookoutNm * lookoutNm || other === ship) return false;
  if (other.status !== 'present' || other.launchedBy || other.design.domain.symbol !== 'surface')
    return false;
  const { x, y } = directionTo(ship, other);
  const [ahead, starboard] = [x * ship.headingX + y * ship.headingY, x * ship.headingY - y * ship.headingX];
  const { closestNm, closestInS } = closestApproach(ship, other);
  return (
    ahead > 0 && (starboard > -HEAD_ON_SINE || other.speedKt === 0) && closestInS > 0 && closestNm < passingNm
  );
}

/** How long she holds her turn before she looks again, so that the other ship can see what she means to do. */
const GIVE_WAY_TICKS = 600;

export function keepToLane(
  { world, mission }: Sim,
  contact: Scripted,
  { area, reverse }: Extract<Behavior, { kind: 'lane' }>,
): void {
  const { entity } = contact;
  const { tick, land, theatre } = world;
  const isShip = entity.design.domain.symbol === 'surface';
  if (isShip && tick >= contact.planTick) {
    const isGivingWay = world.entities.some((other) => mustGiveWay(world, entity, other));
    const turned = fromBow(entity, headingOf(theatre.rules.traffic.turnDeg));
    if (isGivingWay || contact.swerve) contact.detour = [];
    contact.swerve = isGivingWay ? openHeading(land, entity, turned, seaRoomNm(land)) : null;
    contact.planTick = tick + (isGivingWay ? GIVE_WAY_TICKS : LOOK_TICKS);
  }
  if (contact.swerve) {
    if (headFor(entity, contact.swerve.x, contact.swerve.y)) contact.thinkTick = contact.planTick;
    return;
  }
  const shape = mission.areas.find(({ id }) => id === area)?.shape;
  const points = shape && contact.detour.length === 0 ? pointsOf(shape, reverse) : [];
  if (points.length > 0) contact.waypoint = Math.max(contact.waypoint, joiningPoint(points, entity));
  const goal = points[contact.waypoint] ?? contact.detour.at(-1);
  if (!goal) return depart(world, entity);
  if (!makeFor(world, contact, goal)) contact.waypoint++;
  if (isShip) contact.thinkTick = Math.min(contact.thinkTick, contact.planTick);
}
