import { evaluate } from '../../../content/model/stat.js';
import type { Entity } from '../entity.js';
import type { Item } from '../items.js';
import { record, type World } from '../world.js';
import { temperatureOf } from './heat.js';

/**
 * Stops gear that is above its rated temperature, and restarts it only a margin below, so that it does not flicker.
 * Returns whether it is cool enough to run.
 */
export function checkRating(world: World, entity: Entity, item: Item): boolean {
  const { ratedK, kind } = item.fitting;
  if (!entity.plant || !ratedK) return true;
  const marginK = item.isOverRated ? world.theatre.rules.heat.ratedMarginK : 0;
  const isOverRated = temperatureOf(entity.plant, item) > evaluate(ratedK, item) - marginK;
  // `runDisguise` records its own happening when disguise gear stops.
  if (isOverRated !== item.isOverRated && item.on && item.hp !== 0 && kind !== 'disguise')
    record(world, { type: 'item', entity, item, change: isOverRated ? 'stopped' : 'restarted' });
  item.isOverRated = isOverRated;
  return !isOverRated;
}
