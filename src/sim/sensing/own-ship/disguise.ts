import { limitsOf } from '../../../content/model/envelope.js';
import type { OwnDisguise } from '../../belief/own-ship.js';
import type { Claim, Entity } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { readingsOf } from '../deception/readings.js';

/** A ship knows what she is claiming, what it costs, and what will break it. */
export function viewDisguise(ship: Entity, disguise: Claim | null, world: World): OwnDisguise | null {
  if (!disguise) return null;
  const { allegiance, type, design, background, envelope, arcDeg, masking, source } = disguise;
  return {
    allegiance,
    type,
    design,
    background,
    arcDeg,
    masking,
    item: source.fitting.id,
    isActive: disguise === ship.disguise ? ship.claim !== null : !source.isOverRated,
    limits: limitsOf(envelope, readingsOf(world, ship, false, background)),
    mostThrottle: disguise.mostThrottle,
  };
}
