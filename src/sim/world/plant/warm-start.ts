/** Starts a ship near the temperature that idling with her radiators open would bring her to. */
import { evaluate } from '../../../content/model/stat.js';
import { pow } from '../../../math/portable.js';
import { sum } from '../../../math/scalar.js';
import type { Entity } from '../entity.js';
import { isWorking } from '../items.js';
import { sandboxFor, type World } from '../world.js';
import { warmBy } from './heat.js';
import { stepPlant } from './step-ship.js';

export function startWarm(world: World, ship: Entity): void {
  const { plant } = ship;
  const { startsWarm, restK, radiation } = world.theatre.rules.heat;
  if (!plant || !startsWarm || radiation === 0) return;
  // One second of running tells how much heat she makes.
  stepPlant(sandboxFor(world, ship), ship, plant, 1);
  const heatPerS = plant.added;
  const radiators = plant.radiators.filter(({ item }) => isWorking(ship, item));
  const pumps = radiators.map(({ item }) => evaluate(item.fitting.gear.pump, item));
  if (sum(pumps) === 0) return;

  const overFloorK = heatPerS / sum(pumps);
  // The caps keep a ship with feeble radiators from starting as a wreck.
  const warmerK = Math.min(restK / 4, overFloorK);
  warmBy(plant, warmerK);
  radiators.forEach((radiator, index) => {
    const { item } = radiator;
    const { finMass, emissivity } = item.fitting.gear;
    const glow = ((pumps[index] ?? 0) * overFloorK) / finMass;
    const finK = Math.min(
      4 * restK,
      pow(glow / (radiation * Math.max(1, evaluate(emissivity, item))), 1 / 3),
    );
    plant.added += (finK - radiator.finK) * finMass;
    radiator.finK = finK;
  });
  for (const item of ship.items) item.temperatureK += warmerK;
  ship.signature.lights.length = 0;
}
