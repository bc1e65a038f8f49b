import { stepFacade } from '../signature/facade.js';
import { fadeOver } from '../signature/light.js';
import { needsSteps, touch, type World } from '../world.js';
import { stepShip } from './step-ship.js';

/** One step of heat, power and light. Every ship takes it before any ship senses. */
export function stepEngineering(world: World): void {
  const fadePerStep = fadeOver(world, world.theatre.stepTicks);
  world.jamming = [];
  // A copy, since wear can destroy a ship.
  for (const entity of [...world.entities]) {
    if (entity.status !== 'present') continue;
    // The facade goes first, since the ship's own step clears the record of her burn.
    if (entity.disguise?.shapesLight) stepFacade(world, entity, entity.disguise, fadePerStep);
    stepShip(world, entity, fadePerStep);
  }
  touch(world);
  // Without a plant, a step changes only who is jammed, and each observer checks that for itself.
  if (world.entities.every(({ plant }) => plant === null)) world.localChanges++;
}

/** Call this once observers have sampled a step. Its flashes can now fade, and its pulses are over. */
export function endStep(world: World): void {
  const { entities, theatre } = world;
  world.isStepped = world.jamming.length > 0 || entities.some((entity) => needsSteps(entity, theatre));
  for (const { signature, status } of entities) {
    if (status !== 'present') continue;
    for (const light of signature.lights) light.isNew = false;
    signature.pulses.length = 0;
  }
}
