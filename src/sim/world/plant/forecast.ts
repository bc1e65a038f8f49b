/** How long until something overheats, found by running a copy of the ship ahead on its present orders. */
import { copyUnfrozen } from '../../../math/plain-data.js';
import { secondsToTicks, ticksToSeconds } from '../../../math/units.js';
import type { Entity } from '../entity.js';
import { followHelm } from '../helm.js';
import type { Item } from '../items.js';
import { sandboxFor, type World } from '../world.js';
import { stepPlant } from './step-ship.js';

const FORECAST_S = 1200;

export interface Overheat {
  /** The first item to stop, and in how long. */
  readonly item: Item;
  readonly seconds: number;
  /** Until the ship's disguise stops. Null if she has none, or if it lasts. */
  disguiseSeconds: number | null;
}

/** Null if nothing that is running will stop within FORECAST_S. */
export function forecastOverheat(world: World, original: Entity): Overheat | null {
  const ship = copyUnfrozen(original);
  const scratch = sandboxFor(world, ship);
  const running = ship.items.filter(
    ({ on, halt, hp, isOverRated }) => on && halt !== 'hot' && hp !== 0 && !isOverRated,
  );
  if (!ship.plant) return null;
  const { stepTicks } = world.theatre;
  let overheat: Overheat | null = null;
  // Use the game's own step length: longer steps blur a hot spot and name the wrong item.
  for (let ticks = 1; ticks <= secondsToTicks(FORECAST_S); ticks++) {
    if (ship.helm) followHelm(scratch, ship, ship.helm);
    if ((world.tick + ticks) % stepTicks !== 0) continue;
    stepPlant(scratch, ship, ship.plant, ticksToSeconds(stepTicks));
    const seconds = ticksToSeconds(ticks);
    const stopped = original.claim && !ship.claim ? ship.disguise?.source : undefined;
    const item = running.find(({ halt, isOverRated }) => halt === 'hot' || isOverRated) ?? stopped;
    if (item) overheat ??= { item, seconds, disguiseSeconds: null };
    if (overheat && stopped) overheat.disguiseSeconds = seconds;
    if (overheat && !ship.claim) break;
  }
  return overheat;
}
