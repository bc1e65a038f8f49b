import { driftChunks } from '../chunks.js';
import { stepFacade } from '../signature/facade.js';
import { fadeOver } from '../signature/light.js';
import { touch, type World } from '../world.js';
import { stepShip } from './step-ship.js';
/** One step of heat, power and light. Every ship takes it before any ship senses. */
export function stepEngineering(world: World): void {
  const fadePerStep = fadeOver(world, world.theatre.stepTicks);
  world.jamming = [];
  driftChunks(world);
  // A copy, since wear can destroy a ship.
  for (const entity of [...world.entities]) {
    if (entity.status !== 'present') continue;
    // The facade goes first, since the ship's own step clears the record of her burn.
    if (entity.disguise?.envelope?.of === 'design') stepFacade(world, entity, entity.disguise, fadePerStep);
    stepShip(world, entity, fadePerStep);
  }
  touch(world);
}
