/** One step of one ship's heat, power and light. */
import { evaluate } from '../../../content/model/stat.js';
import { secondsToTicks, ticksToSeconds } from '../../../math/units.js';
import type { Entity } from '../entity.js';
import { rateHelm } from '../helm.js';
import { isWorking } from '../items.js';
import { refill } from '../shields.js';
import { runDisguise } from '../signature/disguise.js';
import { runJammers } from '../signature/jamming.js';
import { fade, shine, sunlightAt, type Span } from '../signature/light.js';
import type { World } from '../world.js';
import { checkTemperatures } from './gear-condition.js';
import { addHeat, conduct, radiateHull } from './heat.js';
import type { Plant } from './plant.js';
import { grantPower } from './power.js';
import { coolFins, dutyOfRadiator, pump } from './radiators.js';

function run(world: World, entity: Entity, plant: Plant, seconds: number): void {
  for (const item of entity.items) {
    const { heat } = item.fitting;
    if (heat > 0 && item.duty > 0 && isWorking(entity, item))
      addHeat(plant, item, heat * item.duty * item.supply * seconds);
  }
  for (const item of plant.thrusters)
    if (item.duty > 0 && isWorking(entity, item))
      shine(world, entity, 'plume', item, item.duty * evaluate(item.fitting.gear.plume, item), seconds);
  for (const radiator of plant.radiators) {
    const { item } = radiator;
    if (item.duty > 0 && isWorking(entity, item)) pump(plant, radiator, seconds);
    shine(
      world,
      entity,
      'thermal',
      item,
      coolFins(plant, radiator, seconds, world.theatre.rules.heat),
      seconds,
    );
  }
}

function runCountermeasures(world: World, entity: Entity): void {
  if (entity.disguise) runDisguise(world, entity);
  if (entity.signature.jammers.length > 0) runJammers(world, entity);
}

export function stepPlant(world: World, entity: Entity, plant: Plant, seconds: number): void {
  const { helm } = entity;
  checkTemperatures(world, entity, plant, seconds);
  runCountermeasures(world, entity);
  for (const item of plant.thrusters) item.duty = (helm?.throttleTicks ?? 0) / secondsToTicks(seconds);
  for (const pinger of plant.pingers) {
    pinger.item.duty = pinger.sweptTicks / secondsToTicks(seconds);
    pinger.sweptTicks = 0;
  }
  for (const radiator of plant.radiators) radiator.item.duty = dutyOfRadiator(radiator);
  for (const shield of plant.shields)
    shield.item.duty = Number(shield.reserve < shield.item.fitting.gear.capacity);
  grantPower(entity, plant, seconds);
  for (const shield of plant.shields) refill(world, entity, shield, seconds);
  run(world, entity, plant, seconds);
  conduct(plant, seconds);
  shine(world, entity, 'thermal', null, radiateHull(plant, seconds, world.theatre.rules.heat), seconds);
  shine(
    world,
    entity,
    'reflection',
    null,
    entity.design.hull.crossSection * sunlightAt(world.suns, entity),
    seconds,
  );
  if (!helm) return;
  helm.throttleTicks = 0;
  rateHelm(entity, helm);
}

export function stepShip(world: World, entity: Entity, span: Span): void {
  fade(world, entity, span);
  entity.signature.isUnlit = false;
  entity.signature.steppedTick = world.tick;
  if (entity.plant) stepPlant(world, entity, entity.plant, ticksToSeconds(span.ticks));
  else runCountermeasures(world, entity);
  if (entity.signature.plume > 0) shine(world, entity, 'plume', null, entity.signature.plume);
}
