/** What temperature and use do to each item. */
import type { Temperatures } from '../../../content/schema/gear/base.js';
import type { Rules } from '../../../content/schema/rules.js';
import { performanceAt } from '../../../content/model/stat.js';
import { pow } from '../../../math/portable.js';
import type { Entity } from '../entity.js';
import { isWorking, setItemHp, type Halt, type Item } from '../items.js';
import { record, type World } from '../world.js';
import { damageZone, LEAST_HP } from '../zones.js';
import { temperatureOf } from './heat.js';
import type { Plant } from './plant.js';
import { checkRating } from './rating.js';

const WEAR_SCALE = 0.01;

/** `uses` is rounds fired or seconds run. There is no wear at full performance and steady temperature. */
export function wear(world: World, entity: Entity, item: Item, uses: number, changeKPerS = 0): void {
  const { id, resilience, gear } = item.fitting;
  if (resilience === null || item.hp === null) return;
  const strain =
    1 -
    pow(item.performance, WEAR_SCALE * (1 - item.quality * item.quality)) +
    WEAR_SCALE * Math.abs(changeKPerS);
  const hp = item.hp - (uses * strain * (gear.durability ?? 0)) / resilience;
  if (hp < LEAST_HP) damageZone(world, entity, id, item.hp, null);
  else setItemHp(item, hp);
}

function haltByTemperature(
  item: Item,
  { optimumK }: Temperatures,
  { stopsBelow, restartsAbove }: Rules['heat'],
): Halt | null {
  const wasStopped = item.halt === 'hot' || item.halt === 'cold';
  if (item.performance > (wasStopped ? restartsAbove : stopsBelow)) return null;
  return item.temperatureK > optimumK ? 'hot' : 'cold';
}

/** Records an item stopping, restarting or running hot. "Hot" is skipped if any item already is. */
function recordHeat(world: World, entity: Entity, item: Item, halt: Halt | null, limits: Temperatures): void {
  const isStopped = (cause: Halt | null): boolean => cause === 'hot' || cause === 'cold';
  const isHot =
    item.temperatureK > limits.optimumK &&
    item.performance < (item.isHot ? 1 : world.theatre.rules.heat.warnsBelow);
  const change =
    isStopped(halt) !== isStopped(item.halt)
      ? isStopped(halt)
        ? 'stopped'
        : 'restarted'
      : isHot && !entity.items.some((other) => other.isHot)
        ? 'hot'
        : null;
  item.isHot = isHot;
  if (change && item.on && item.hp !== 0) record(world, { type: 'item', entity, item, change });
}

/** Takes every item's temperature, and stops or restarts it by that. */
export function checkTemperatures(world: World, entity: Entity, plant: Plant, seconds: number): void {
  for (const item of entity.items) {
    const { cells, temperatures, thermotoggle, resilience, kind } = item.fitting;
    if (cells.length === 0) continue;
    const beforeK = item.temperatureK;
    item.temperatureK = temperatureOf(plant, item);
    if (item.fitting.ratedK) checkRating(world, entity, item);
    let halt: Halt | null = null;
    if (temperatures) {
      item.performance = performanceAt(temperatures, item.temperatureK);
      halt = haltByTemperature(item, temperatures, world.theatre.rules.heat);
      if (item.performance < 1 || item.isHot || item.halt !== null)
        recordHeat(world, entity, item, halt, temperatures);
    }
    const isToggledOff =
      thermotoggle !== null && item.temperatureK >= thermotoggle.targetK !== thermotoggle.highPass;
    item.halt = halt ?? (isToggledOff ? 'thermotoggle' : null);
    // A weapon wears by the round.
    if (resilience !== null && kind !== 'weapon' && item.duty > 0 && isWorking(entity, item))
      wear(world, entity, item, seconds * Math.min(1, item.duty), (item.temperatureK - beforeK) / seconds);
  }
}
