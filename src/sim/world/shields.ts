/** A shield is one reserve with no facing. It stops a hit whole, or else breaks and stops none of it. */

import { evaluate } from '../../content/model/stat.js';
import type { Entity } from './entity.js';
import { isWorking } from './items.js';
import { addHeat } from './plant/heat.js';
import type { Shield } from './plant/plant.js';
import { record, type World } from './world.js';

/** What a shield will do about a hit. It is settled before the hit arrives, and nothing after that can change it. */
export interface Parry {
  readonly shield: Shield;
  readonly absorbs: boolean;
  readonly cost: number;
}

/** Null if no shield is up. */
export function parry(entity: Entity, damage: number): Parry | null {
  const shield = entity.plant?.shields.find(({ item, isBroken }) => !isBroken && isWorking(entity, item));
  if (!shield) return null;
  const cost = damage * shield.item.fitting.gear.energyUsage;
  const absorbs = shield.reserve - shield.promised >= cost;
  // Count the cost even if the hit will break the shield, so that later hits are not absorbed.
  shield.promised += cost;
  return { shield, absorbs, cost };
}

/** Frees the reserve that was set aside for a hit. */
export function cancelParry({ shield, cost }: Parry): void {
  shield.promised -= cost;
}

export function takeParry(world: World, entity: Entity, parried: Parry, damage: number): void {
  const { shield, absorbs, cost } = parried;
  cancelParry(parried);
  shield.reserve = absorbs ? Math.max(0, shield.reserve - cost) : 0;
  if (absorbs)
    addHeat(entity.plant, shield.item, damage / evaluate(shield.item.fitting.gear.efficiency, shield.item));
  if (absorbs || !shield.isBroken)
    record(world, { type: 'shield', entity, change: absorbs ? 'held' : 'down' });
  shield.isBroken ||= !absorbs;
}

/** Recharges the shield, even while heat has stopped it. */
export function refill(world: World, entity: Entity, shield: Shield, seconds: number): void {
  const { item } = shield;
  const { capacity, refillSeconds, restoreSeconds } = item.fitting.gear;
  if (item.on && item.hp !== 0) {
    const perS = (capacity / (shield.isBroken ? restoreSeconds : refillSeconds)) * item.supply;
    shield.reserve = Math.min(capacity, shield.reserve + perS * seconds);
  }

  if (!shield.isBroken || shield.reserve < capacity) return;
  shield.isBroken = false;
  record(world, { type: 'shield', entity, change: 'up' });
}
