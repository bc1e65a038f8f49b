/** Damage zones: the hull, and each item that has durability. */
import { isCalled } from '../../content/model/design.js';
import { HULL_ZONE } from '../../content/model/theatre.js';
import { diceFor } from '../../math/dice.js';
import { perSecondToPerTick } from '../../math/units.js';
import type { Entity } from './entity.js';
import { rateHelm } from './helm.js';
import { itemsOf, setItemHp, type Item } from './items.js';
import { destroy, record, touch, type World } from './world.js';

/** A repair this near to full hit points counts as complete, to allow for rounding. */
const SLIVER_HP = 1e-6;

/** A zone with less than this left is destroyed. */
export const LEAST_HP = 0.01;

export interface ZoneState {
  readonly id: string;
  readonly name: string;
  readonly hp: number;
  readonly fullHp: number;
  readonly system: string | undefined;
  /** Destroying this zone destroys the ship. */
  readonly isVital: boolean;
}

const hullZone = ({ design: { hull, durability }, damage: { hullHp } }: Entity): ZoneState => ({
  id: HULL_ZONE,
  name: hull.name,
  hp: hullHp,
  fullHp: durability,
  system: hull.provides,
  isVital: true,
});

const itemZone = ({ fitting: { id, name, fullHp, gear }, hp }: Item): ZoneState | undefined =>
  hp === null || fullHp === null
    ? undefined
    : { id, name, hp, fullHp, system: gear.provides, isVital: gear.vital };

export const zonesOf = (entity: Entity): ZoneState[] => [
  hullZone(entity),
  ...entity.items.map(itemZone).filter((zone) => zone !== undefined),
];

function zoneOf(entity: Entity, id: string): ZoneState | undefined {
  const item = entity.items.find(({ fitting }) => fitting.id === id);
  return id === HULL_ZONE ? hullZone(entity) : item && itemZone(item);
}

export function setZoneHp(entity: Entity, id: string, hp: number): void {
  const item = entity.items.find(({ fitting }) => fitting.id === id);
  if (item) setItemHp(item, hp);
  // A refit may have sold an item that the mission starts damaged.
  else if (id === HULL_ZONE) entity.damage.hullHp = hp;
}

/** Share of hit points left: of the ship, or of the items with that id or kind (1 if she has none). */
export function integrityOf(entity: Entity, item?: string): number {
  const isWhole = item === undefined;
  let hp = isWhole ? entity.damage.hullHp : 0;
  let fullHp = isWhole ? entity.design.durability : 0;
  for (const each of entity.items) {
    if (each.hp === null || !(isWhole || isCalled(each.fitting, item))) continue;
    hp += each.hp;
    fullHp += each.fitting.fullHp ?? 0;
  }
  return fullHp > 0 ? hp / fullHp : 1;
}

export function disableSystem(entity: Entity, system: string): void {
  if (!entity.damage.systemsDown.includes(system)) entity.damage.systemsDown.push(system);
  if (entity.helm) rateHelm(entity, entity.helm);
}

/** One tick of damage control. A zone at 0 hit points cannot be repaired. */
export function repair(world: World, entity: Entity, zoneId: string): void {
  const zone = zoneOf(entity, zoneId);
  if (!zone || zone.hp === 0 || entity.status === 'gone') {
    world.repairing.delete(entity);
    return;
  }
  const mendedHp = zone.hp + perSecondToPerTick(world.theatre.rules.repairPerSecond);
  const hp = mendedHp > zone.fullHp - SLIVER_HP ? zone.fullHp : mendedHp;
  setZoneHp(entity, zoneId, hp);
  touch(world, entity);
  if (hp < zone.fullHp) return;
  world.repairing.delete(entity);
  record(world, { type: 'repaired', entity, zone: zoneId });
}

/** When a sensor loses a system that it needs, picks a random arc in which it is blind. */
function blind(world: World, entity: Entity, system: string): void {
  const sensor = itemsOf(entity, 'sensor').find(
    ({ fitting: { gear } }) => gear.degraded && gear.needsAny.includes(system),
  );
  const widthDeg = sensor?.fitting.gear.degraded?.blindArcDeg;
  if (widthDeg === undefined) return;
  const arc = Math.floor(diceFor(world.seed, 'blind', entity.key)() * Math.floor(360 / widthDeg));
  entity.damage.blindOffsetDeg = (arc + 0.5) * widthDeg;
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
  const absorbed = amount > zone.hp - LEAST_HP ? zone.hp : amount;
  setZoneHp(entity, zoneId, zone.hp - absorbed);
  record(world, { type: 'damaged', entity, zone: zoneId, amount: absorbed, by });
  if (absorbed === 0 || absorbed < zone.hp) return Math.max(0, amount - absorbed);

  if (zone.system !== undefined) {
    disableSystem(entity, zone.system);
    blind(world, entity, zone.system);
    record(world, { type: 'systemLost', entity, zone: zoneId, system: zone.system });
  }
  if (zone.isVital) destroy(world, entity, by);
  return Math.max(0, amount - absorbed);
}
