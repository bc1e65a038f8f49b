/** The only writer of active emissions: pings, paints, locks and jamming. They are heard, and are never light. */
import type { Entity } from '../entity.js';
import type { Emitter, World } from '../world.js';
import { claimedClass } from './disguise.js';
/** It lasts until observers next sample, so that none falls between two samples. */
export function emit(world: World, entity: Entity, item: Emitter): void {
  const { reachNm, interceptFactor } = item.fitting.gear;
  if (!world.emissions.has(item))
    world.emissions.set(item, {
      entity,
      item,
      carriesNm: reachNm / interceptFactor,
      claimed: claimedClass(entity, item),
    });
}
