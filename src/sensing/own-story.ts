import type { OwnStory } from '../belief/own-ship.js';
import { limitsOf } from '../content/envelope.js';
import type { Entity } from '../world/entity.js';
import type { World } from '../world/world.js';
import { readingsOf } from './readings.js';

/** A ship knows what she is claiming, what it costs, and what will break it. */
export function viewStory(ship: Entity, world: World): OwnStory | null {
  const { story } = ship;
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
    isTold: ship.claim !== null,
    limits: envelope ? limitsOf(envelope, readingsOf(world, ship, false), rules) : [],
    mostThrottle: story.mostThrottle,
    passesFor: new Map([...story.items].map(([{ fitting }, gear]) => [fitting.id, gear])),
  };
}
