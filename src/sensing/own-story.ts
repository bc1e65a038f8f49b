import type { OwnStory } from '../belief/own-ship.js';
import { limitsOf } from '../content/envelope.js';
import type { Claim, Entity } from '../world/entity.js';
import type { World } from '../world/world.js';
import { readingsOf } from './readings.js';

/** A ship knows what she is claiming, what it costs, and what will break it. */
export function viewStory(ship: Entity, story: Claim | null, world: World): OwnStory | null {
  if (!story) return null;
  const { rules } = world.theatre;
  const { allegiance, type, design, background, envelope, arcDeg, masking, teller } = story;
  return {
    allegiance,
    type,
    design,
    background,
    arcDeg,
    masking,
    item: teller.fitting.id,
    isTold: story === ship.story ? ship.claim !== null : !teller.isOverRated,
    limits: envelope ? limitsOf(envelope, readingsOf(world, ship, false, background), rules) : [],
    mostThrottle: story.mostThrottle,
  };
}
