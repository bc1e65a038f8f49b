/**
 * A mask shapes its ship's light into that of the design she claims. To know what that light should be, it simulates
 * a facade: an honest ship of that design, in her place and making her burns. A facade is not among the world's entities.
 */
import { createEntity, type Claim, type Entity, type Light } from '../entity.js';
import { manHelm } from '../helm.js';
import { itemsOf } from '../items.js';
import { stepShip } from '../plant/step-ship.js';
import { startWarm } from '../plant/warm-start.js';
import { sandboxFor, type World } from '../world.js';
import type { Span } from './light.js';

function createFacade(world: World, ship: Entity, claim: Claim): Entity {
  const facade = createEntity(world.theatre, ship.key, claim.design ?? ship.design, ship.truth, ship);
  manHelm(facade);
  startWarm(world, facade);
  return facade;
}

export function stepFacade(world: World, ship: Entity, claim: Claim, span: Span): void {
  const facade = (claim.facade ??= createFacade(world, ship, claim));
  facade.x = ship.x;
  facade.y = ship.y;
  if (ship.helm && facade.helm?.accelerationKtPerTick) {
    const burnKt = ship.helm.throttleTicks * ship.helm.accelerationKtPerTick;
    facade.helm.throttleTicks = Math.min(span.ticks, burnKt / facade.helm.accelerationKtPerTick);
  }
  for (const light of facade.signature.lights) light.isNew = false;
  stepShip(sandboxFor(world, facade), facade, span);
}

/**
 * The facade's glow and plume, and the ship's own flashes. Each light is credited to the ship's real item of the same
 * kind where she has one, so that a shot aimed at it has somewhere to land.
 */
export function maskedLights(ship: Entity, { items }: Claim, facade: Entity): Light[] {
  const credited = facade.signature.lights.map((light) => {
    if (!light.item) return light;
    const { kind } = light.item.fitting;
    const real = itemsOf(ship, kind)[itemsOf(facade, kind).indexOf(light.item)];
    return real ? { ...light, item: real, claimed: items.get(real) ?? light.claimed } : light;
  });
  return [...credited, ...ship.signature.lights.filter(({ channel }) => channel === 'flash')];
}
