/** A blow goes to the shield, or else to armour, then gear, then the hull. */
import { HULL_ZONE } from '../../content/model/theatre.js';
import { distanceSquared, type Point } from '../../math/geometry.js';
import type { Entity } from '../world/entity.js';
import { parry, takeParry, type Parry } from '../world/shields.js';
import type { World } from '../world/world.js';
import { damageZone } from '../world/zones.js';
import { facingCells, inGrid } from './solution/footprint.js';

/** Damage of this much or less that gets through one layer does not harm the next. */
const SCRATCH = 0.1;

/** Armour is used up by what it stops. Returns what gets through. */
function pierce({ design, damage: { armourLost } }: Entity, cell: number, damage: number): number {
  const lost = armourLost.get(cell) ?? 0;
  const stopped = Math.min(damage, (design.hull.armour[cell] ?? 0) - lost);
  if (stopped > 0) armourLost.set(cell, lost + stopped);
  return damage - stopped;
}

/** Splits the damage evenly over the cells. What gear cannot absorb reaches the hull if `hull.spills`. */
export function strike(
  world: World,
  entity: Entity,
  cells: readonly number[],
  damage: number,
  parried: Parry | null,
  by: Entity,
): void {
  if (parried) takeParry(world, entity, parried, damage);
  if (parried?.absorbs) return;
  const { fit, hull } = entity.design;
  const byZone = new Map<string, number>();
  for (const cell of cells) {
    const through = pierce(entity, cell, damage / cells.length);
    const zone =
      (through > SCRATCH ? fit.find((fitting) => fitting.cells.includes(cell))?.id : undefined) ?? HULL_ZONE;
    byZone.set(zone, (byZone.get(zone) ?? 0) + through);
  }
  let toHull = 0;
  for (const [zone, amount] of byZone) {
    if (zone === HULL_ZONE) toHull += amount;
    else toHull += damageZone(world, entity, zone, amount, by) * Number(hull.spills);
  }
  if (toHull > SCRATCH) damageZone(world, entity, HULL_ZONE, toHull, by);
}

/** `direction` runs from the blast to the ship. */
export function splash(world: World, entity: Entity, direction: Point, damage: number, by: Entity): void {
  strike(
    world,
    entity,
    facingCells(entity.design.hull, inGrid(entity, direction)),
    damage,
    parry(entity, damage),
    by,
  );
}

/**
 * Where a shot goes when nothing is aimed at. Wrecked gear soaks up every blow in a hull that does not spill, so there
 * the aim moves to the nearest cell that can still be harmed.
 */
export function middleOfShip({ design: { hull }, items }: Entity): Point {
  const wrecked = hull.spills ? [] : items.flatMap(({ hp, fitting }) => (hp === 0 ? fitting.points : []));
  if (!wrecked.some((cell) => distanceSquared(cell, hull.centre) < 1)) return hull.centre;
  const sound = hull.interior.filter(({ x, y }) => !wrecked.some((cell) => cell.x === x && cell.y === y));
  return (
    sound.sort((a, b) => distanceSquared(a, hull.centre) - distanceSquared(b, hull.centre))[0] ??
    hull.cells[0] ??
    hull.centre
  );
}
