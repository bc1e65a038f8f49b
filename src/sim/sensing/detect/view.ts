/** How well an observer holds a subject now, by whichever of its sensors does best. */
import { clarityAlong } from '../../../math/clouds.js';
import { distanceNm, type Point } from '../../../math/geometry.js';
import { saturate } from '../../../math/scalar.js';
import type { Entity } from '../../world/entity.js';
import { jammingOn } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import { LEVEL_MASK, sensorsFor, type Observer } from '../observer.js';
import { areAllies } from '../sides.js';
import { bestGain } from './gain.js';
export const clarityOf = ({ veil }: World, from: Point, to: Point): number =>
  clarityAlong(veil, from, to.x - from.x, to.y - from.y);

/** How strongly a paint of that power lights its subject. */
export const illuminationOf = (world: World, from: Point, subject: Point, power: number): number =>
  power > 0 ? (power * clarityOf(world, from, subject)) / distanceNm(from, subject) : 0;

function gainByRange(observer: Observer, subject: Entity, world: World): number {
  const sensors = sensorsFor(observer, subject);
  return sensors.length === 0
    ? 0
    : bestGain(
        sensors,
        observer.ship,
        subject,
        clarityOf(world, observer.ship, subject),
        jammingOn(world, observer.ship),
      );
}

/** From 0 to 1. */
export const infoOn = (observer: Observer, subject: Entity, world: World): number =>
  Math.max(
    observer.info[subject.slot] ?? 0,
    saturate(world.theatre.rules.sensing.trackedAbove * gainByRange(observer, subject, world)),
  );

/** The player always knows where her allies are. Other ships have no use for so many tracks. */
export const isOnDatalink = ({ isPlayer, ship }: Observer, subject: Entity): boolean =>
  isPlayer && areAllies(ship, subject);

/** By light or by pings. */
export const isHeldByInfo = ({ levels }: Observer, { slot }: Entity): boolean =>
  ((levels[slot] ?? 0) & LEVEL_MASK) > 0;

export const isInView = (observer: Observer, subject: Entity, world: World): boolean =>
  isHeldByInfo(observer, subject) ||
  gainByRange(observer, subject, world) >= 1 ||
  isOnDatalink(observer, subject);

/** All that is there to be sensed. Chunks are mixed in by position, or the order of track numbers would tell them from ships. */
export function subjectsOf({ entities, chunks }: World, withChunks: boolean): Entity[] {
  const present = entities.filter(({ status }) => status === 'present');
  return withChunks && chunks.length > 0 ? [...present, ...chunks].sort((a, b) => a.x - b.x) : present;
}
