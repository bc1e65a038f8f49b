/** The last guard against running aground. Whatever she is ordered, a ship slows so that she can stop short of land. */
import { hasLand, isAfloat } from '../../content/model/terrain.js';
import { runToShoreNm } from '../../math/land/legs.js';
import { isAshore, shoreDistanceNm } from '../../math/land/shore.js';
import { hoursToSeconds, knotsToNmPerTick, NEVER_TICK, TICKS_PER_SECOND } from '../../math/units.js';
import type { Entity } from './entity.js';
import { earliestCrossingTick, speedBoundKt } from './motion.js';
import { touch, type World } from './world.js';

/** Near the shore, a ship looks ahead this often. */
const LOOK_TICKS = 5;
/** One that is following a planned route may go this near, since it can lead through a narrow strait. */
const LEAST_ROOM_NM = 0.002;
/** One that starts ashore, as in a port on a coarse chart, is left free until she reaches water. */
const ASHORE_TICKS = 10;

/** Knots lost in an hour of braking. A ship with no helm stops at once. */
const brakingOf = ({ helm }: Entity): number =>
  helm?.accelerationKtPerTick ? hoursToSeconds(helm.accelerationKtPerTick * TICKS_PER_SECOND) : Infinity;

function limitSpeed(world: World, entity: Entity, mostKt: number): void {
  const { pilot } = entity;
  pilot.mostKt = mostKt;
  if (entity.helm) return;
  if (mostKt === 0 && entity.speedKt > 0) [pilot.wantedKt, entity.speedKt] = [entity.speedKt, 0];
  if (mostKt === 0 || pilot.wantedKt === null) return;
  [entity.speedKt, pilot.wantedKt] = [pilot.wantedKt, null];
  touch(world, entity);
}

/** Call this when `pilot.checkTick` has come, after she has turned and before she moves. */
export function watchShore(world: World, entity: Entity, isOnRoute: boolean): void {
  const { land, tick } = world;
  const { pilot } = entity;
  pilot.checkTick = NEVER_TICK;
  if (!hasLand(land) || !isAfloat(entity.design.domain)) return;
  const boundKt = Math.max(speedBoundKt(entity), pilot.wantedKt ?? 0);
  const stepNm = knotsToNmPerTick(boundKt);
  const cautionNm =
    land.clearanceNm / 2 + LOOK_TICKS * stepNm + (boundKt * boundKt) / (2 * brakingOf(entity));
  const shoreNm = shoreDistanceNm(land, entity);
  pilot.isInPort &&= isAshore(land, entity);
  if (pilot.isInPort || shoreNm > cautionNm) {
    pilot.checkTick = pilot.isInPort
      ? tick + ASHORE_TICKS
      : earliestCrossingTick(tick, shoreNm - cautionNm, boundKt);
    return limitSpeed(world, entity, Infinity);
  }
  const ticks = shoreNm > (LOOK_TICKS + 1) * stepNm ? LOOK_TICKS : 1;
  pilot.checkTick = tick + ticks;
  const runNm = runToShoreNm(land, entity, { x: entity.headingX, y: entity.headingY }, cautionNm);
  const roomNm = runNm - ticks * stepNm - (isOnRoute ? LEAST_ROOM_NM : land.clearanceNm / 2);
  limitSpeed(world, entity, roomNm > 0 ? Math.sqrt(2 * brakingOf(entity) * roomNm) : 0);
  // A turn can swing her bow on to the shore faster than she can brake.
  if (runNm <= ticks * stepNm + LEAST_ROOM_NM) entity.speedKt = 0;
}
