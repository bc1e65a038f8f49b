import { evaluate } from '../../content/model/stat.js';
import { discsOf, packDiscs } from '../../math/clouds.js';
import { secondsToTicks } from '../../math/units.js';
import { fixOf, type Entity } from './entity.js';
import { isWorking, itemsOf } from './items.js';
import { carryOff } from './plant/heat.js';
import { record, type World } from './world.js';

export function driftClouds(world: World): void {
  world.clouds = world.clouds.filter(({ endTick }) => endTick > world.tick);
  world.cloudDiscs = packDiscs(discsOf(world.clouds, world.tick));
}

/** Dumps one cloud, which goes on as the ship was going and takes heat with it. Without a charge it does nothing. */
export function vent(world: World, entity: Entity): void {
  const item = itemsOf(entity, 'vent').find(
    (other) => isWorking(entity, other) && other.uses < other.fitting.gear.charges,
  );
  if (!item) return;
  const { carries, radiusNm, opacity, lifetimeSeconds } = item.fitting.gear;
  item.uses++;
  if (entity.plant) carryOff(entity.plant, evaluate(carries, item), world.theatre.rules.heat.restK);
  const cloud = {
    start: fixOf(entity, world.tick),
    endTick: world.tick + secondsToTicks(lifetimeSeconds),
    radiusNm,
    opacity,
  };
  world.clouds.push(cloud);
  driftClouds(world);
  record(world, { type: 'vented', entity, cloud });
}
