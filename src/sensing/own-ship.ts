import type { OwnShip } from '../belief/own-ship.js';
import { TICKS_PER_SECOND } from '../math/units.js';
import { chunkLightNear } from '../world/chunks.js';
import { jammingOn } from '../world/jamming.js';
import type { Entity, Helm } from '../world/entity.js';
import { isWorking, itemsOf } from '../world/items.js';
import { targetingOf } from '../world/targeting.js';
import type { World } from '../world/world.js';
import { integrityOf, zonesOf } from '../world/zones.js';
import { sensorsOf } from './gain.js';
import { viewGear, viewPlant } from './own-plant.js';
import { viewStory } from './own-story.js';

/** Built field by field, so that nothing added to an entity later leaks through it. */
export function viewOwnShip(ship: Entity, helm: Helm, world: World): OwnShip {
  const { theatre, tick } = world;
  return {
    name: ship.truth.name,
    x: ship.x,
    y: ship.y,
    headingX: ship.headingX,
    headingY: ship.headingY,
    speedKt: ship.speedKt,
    orderedHeading: helm.heading,
    orderedSpeedKt: helm.speedKt,
    waypoints: helm.waypoints,
    topSpeedKt: helm.topSpeedKt,
    ratedSpeedKt: helm.ratedSpeedKt,
    accelerationKtPerS: helm.accelerationKtPerTick * helm.throttle * TICKS_PER_SECOND,
    throttle: helm.throttle,
    design: ship.design,
    story: viewStory(ship, world),
    chunksNear: (kind) => chunkLightNear(world, ship, kind) !== null,
    jamToward: ship.jamToward,
    jammed: jammingOn(world, ship),
    targeting: targetingOf(ship, theatre.rules.fire.unaided),
    integrity: integrityOf(ship),
    zones: zonesOf(ship).map(({ id, name, hp, fullHp, system }) => ({
      id,
      name,
      hp,
      fullHp,
      working: hp > 0 && !ship.systemsDown.includes(system ?? ''),
    })),
    repairing: ship.repairing,
    systemsDown: ship.systemsDown,
    mounts: itemsOf(ship, 'weapon').map((item) => {
      const { id, name, gear, rotationDeg, arcDeg } = item.fitting;
      const stock = gear.magazine === undefined ? null : (ship.stock.get(gear.magazine) ?? 0);
      return {
        id,
        name,
        weapon: gear,
        rotationDeg,
        arcDeg,
        isStarved: item.supply < 1,
        working: isWorking(ship, item),
        readyTick: item.readyTick,
        stock,
      };
    }),
    gear: viewGear(ship, theatre.rules),
    plant: ship.plant && viewPlant(ship, ship.plant, theatre.rules),
    sensors: sensorsOf(ship, tick),
  };
}
