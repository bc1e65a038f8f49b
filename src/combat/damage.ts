import { HULL_ZONE } from '../content/theatre.js';
import type { Entity } from '../world/entity.js';
import type { World } from '../world/world.js';
import { damageZone } from '../world/zones.js';

/** A hit goes to the cell's armour, then to the gear there or the hull. Whether the rest spills on is the hull's to say. */
export function damageCell(world: World, entity: Entity, cell: number, amount: number, by: Entity): void {
  const armour = entity.design.hull.armour[cell] ?? 0;
  const wornAway = entity.armourLost.get(cell) ?? 0;
  const absorbed = Math.min(amount, armour - wornAway);
  if (absorbed > 0) entity.armourLost.set(cell, wornAway + absorbed);
  if (absorbed === amount) return;
  const zoneId = entity.design.fit.find(({ cells }) => cells.includes(cell))?.id ?? HULL_ZONE;
  const left = damageZone(world, entity, zoneId, amount - absorbed, by);
  if (left > 0 && entity.design.hull.spills) damageZone(world, entity, HULL_ZONE, left, by);
}
