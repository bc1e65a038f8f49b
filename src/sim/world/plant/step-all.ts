import type { Entity } from '../entity.js';
import { emit } from '../signature/emissions.js';
import { stepFacade } from '../signature/facade.js';
import { fadeOver } from '../signature/light.js';
import { needsSteps, touch, type World } from '../world.js';
import { stepShip } from './step-ship.js';

/**
 * One step of heat, power and light. Every ship takes it before any ship senses. Those in `waiting`, and their decoys, stay
 * as they are, and make up the time on the next step that they take.
 */
export function stepEngineering(world: World, waiting: ReadonlySet<Entity>): void {
  const { tick, theatre } = world;
  const fadePerStep = fadeOver(world, theatre.stepTicks);
  world.jamming = world.jamming.filter(({ entity }) => waiting.has(entity));
  for (const { entity, item } of world.jamming) emit(entity, item);
  // A copy, since wear can destroy a ship.
  for (const entity of [...world.entities]) {
    if (entity.status !== 'present') continue;
    const { plant, signature } = entity;
    const mayWait = plant !== null && !signature.isUnlit;
    if (mayWait && waiting.has(entity.launchedBy ?? entity)) continue;
    const ticks = mayWait ? tick - signature.steppedTick : theatre.stepTicks;
    const span = { ticks, fade: ticks === theatre.stepTicks ? fadePerStep : fadeOver(world, ticks) };
    // The facade goes first, since the ship's own step clears the record of her burn.
    if (entity.disguise?.shapesLight) stepFacade(world, entity, entity.disguise, span);
    stepShip(world, entity, span);
  }
  touch(world);
  // Without a plant, a step changes only who is jammed, and each observer checks that for itself.
  if (world.entities.every(({ plant }) => plant === null)) world.localChanges++;
}

/** Call this once observers have sampled a step. Its pulses are over, and the flashes of the ships that took it can now fade. */
export function endStep(world: World): void {
  const { entities, theatre } = world;
  world.isStepped = world.jamming.length > 0 || entities.some((entity) => needsSteps(entity, theatre));
  for (const { signature, status } of entities) {
    if (status !== 'present') continue;
    if (signature.steppedTick === world.tick) for (const light of signature.lights) light.isNew = false;
    if (signature.pulses.length > 0) signature.pulses.length = 0;
  }
}
