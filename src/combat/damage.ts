import { HULL_ZONE } from '../content/theatre.js';
import { diceFor } from '../math/dice.js';
import { itemsOf, type Entity } from '../world/entity.js';
import { destroy, record, type World } from '../world/world.js';
import { setZoneHp, SLIVER_HP, switchOff, zoneOf } from '../world/zones.js';

/** Sensors that go on without a system go blind in one of the equal arcs around the ship. */
function blind(world: World, entity: Entity, system: string): void {
  const sensor = itemsOf(entity, 'sensor').find(
    ({ fitting: { gear } }) => gear.degraded && gear.needsAny.includes(system),
  );
  const widthDeg = sensor?.fitting.gear.degraded?.blindArcDeg;
  if (widthDeg === undefined) return;
  const arc = Math.floor(diceFor(world.seed, 'blind', entity.key)() * Math.floor(360 / widthDeg));
  entity.blindOffsetDeg = (arc + 0.5) * widthDeg;
}

/** Returns the damage that the zone could not absorb. */
export function damageZone(
  world: World,
  entity: Entity,
  zoneId: string,
  amount: number,
  by: Entity | null,
): number {
  const zone = zoneOf(entity, zoneId);
  if (!zone || entity.status === 'gone') return 0;
  const absorbed = amount > zone.hp - SLIVER_HP ? zone.hp : amount;
  setZoneHp(entity, zoneId, zone.hp - absorbed);
  record(world, { type: 'damaged', entity, zone: zoneId, amount: absorbed });
  if (absorbed === 0 || absorbed < zone.hp) return amount - absorbed;

  if (zone.system !== undefined) {
    switchOff(entity, zone.system);
    blind(world, entity, zone.system);
    record(world, { type: 'systemLost', entity, zone: zoneId, system: zone.system });
  }
  if (zoneId === HULL_ZONE) destroy(world, entity, by);
  return amount - absorbed;
}

/** A hit goes to the gear in its cell, or to the hull. Whether the rest spills on is the hull's to say. */
export function damageCell(world: World, entity: Entity, cell: number, amount: number, by: Entity): void {
  const zoneId = entity.design.fit.find(({ cells }) => cells.includes(cell))?.id ?? HULL_ZONE;
  const left = damageZone(world, entity, zoneId, amount, by);
  if (left > 0 && entity.design.hull.spills) damageZone(world, entity, HULL_ZONE, left, by);
}
