import { isCalled, isSwitchable } from '../../content/model/design.js';
import type { Entity } from './entity.js';
import { rateHelm } from './helm.js';
import { needsSteps, record, type World } from './world.js';

export function switchGear(world: World, entity: Entity, name: string, on: boolean): void {
  for (const item of entity.items) {
    const { fitting } = item;
    if (!isCalled(fitting, name) || item.on === on || !isSwitchable(entity.design, fitting)) continue;
    item.on = on;
    if (entity.status === 'present') record(world, { type: 'item', entity, item, change: 'switched' });
  }
  world.isStepped ||= needsSteps(entity, world.theatre);
  if (entity.helm) rateHelm(entity, entity.helm);
}
