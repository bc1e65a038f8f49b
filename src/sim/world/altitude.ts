/** Climbing and diving. */
import { clamp } from '../../math/scalar.js';
import { perSecondToPerTick } from '../../math/units.js';
import type { Entity } from './entity.js';
import { touch, type World } from './world.js';

/** Altitude moves the horizon, so sleeping readers are woken this often while anything climbs. */
const WAKE_TICKS = 10;

export function makeAltitude(world: World, entity: Entity, altitudeFt: number): void {
  if (entity.status === 'asleep') entity.altitudeFt = altitudeFt;
  if (entity.altitudeFt === altitudeFt) world.climbing.delete(entity);
  else world.climbing.set(entity, altitudeFt);
}

export function climb(world: World): void {
  for (const [entity, wantedFt] of world.climbing) {
    const mostFt = perSecondToPerTick(entity.design.domain.climbFtPerS);
    entity.altitudeFt = clamp(wantedFt, entity.altitudeFt - mostFt, entity.altitudeFt + mostFt);
    const isDone = entity.altitudeFt === wantedFt || entity.status === 'gone';
    if (isDone) world.climbing.delete(entity);
    if (isDone || world.tick % WAKE_TICKS === 0) touch(world, entity);
  }
}
