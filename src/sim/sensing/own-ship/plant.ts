import { isSwitchable } from '../../../content/model/design.js';
import { evaluate, hotLimitK } from '../../../content/model/stat.js';
import type { LightChannel } from '../../../content/schema/common.js';
import type { Rules } from '../../../content/schema/rules.js';
import { copyUnfrozen } from '../../../math/plain-data.js';
import { sum } from '../../../math/scalar.js';
import type { OwnGear, OwnPlant } from '../../belief/own-ship.js';
import type { Entity } from '../../world/entity.js';
import { isWorking } from '../../world/items.js';
import type { Plant } from '../../world/plant/plant.js';
import { storedEnergy } from '../../world/plant/power.js';
import { stepShip } from '../../world/plant/step-ship.js';
import { lightOn, totalLight, visibilityOf } from '../../world/signature/light.js';
import { sandboxFor, type World } from '../../world/world.js';
import { falseLightsOf } from '../detect/appearance.js';
import { typicalReachNm } from '../detect/gain.js';

export const viewGear = (ship: Entity, { heat }: Rules): OwnGear[] =>
  ship.items.map((item) => {
    const { id, kind, serves, switchWord, name, gear, temperatures, ratedK } = item.fitting;
    return {
      id,
      kind,
      serves,
      switchWord,
      name,
      gear,
      switchable: isSwitchable(ship.design, item.fitting),
      on: item.on,
      working: isWorking(ship, item),
      wrecked: item.hp === 0,
      halt: item.halt,
      isOverRated: item.isOverRated,
      readyTick: item.readyTick,
      uses: item.uses,
      temperatureK: item.temperatureK,
      limitK: ratedK ? evaluate(ratedK, item) : temperatures && hotLimitK(temperatures, heat.stopsBelow),
      performance: item.performance,
      supply: item.supply,
    };
  });

/** How far off a typical imager would track her, whether it sees her true light or her mask's. */
export const trackedAtNm = (ship: Entity, world: World): number =>
  typicalReachNm(
    Math.max(visibilityOf(ship), totalLight(falseLightsOf(ship, world) ?? [])),
    world.theatre.rules,
  );

/** Before her first step a ship has no light, and the opening choice may be about how bright she is. */
function afterFirstStep(ship: Entity, world: World): Entity {
  const copy = copyUnfrozen(ship);
  stepShip(sandboxFor(world, copy), copy, { ticks: world.theatre.stepTicks, fade: 0 });
  return copy;
}

export function viewPlant(ship: Entity, plant: Plant, world: World): OwnPlant {
  const lit = ship.signature.isUnlit ? afterFirstStep(ship, world) : ship;
  const on = (channel: LightChannel): number => lightOn(lit, channel);
  const banks = plant.capacitors.filter(({ item }) => isWorking(ship, item));
  return {
    cellsK: plant.cellsK,
    signature: {
      thermal: on('thermal'),
      reflection: on('reflection'),
      plume: on('plume'),
      flash: on('flash'),
    },
    trackedAtNm: trackedAtNm(lit, world),
    output: plant.output,
    demand: plant.demands.reduce((total, demand) => total + demand, 0),
    shields: plant.shields.map(({ item, reserve, isBroken }) => ({
      item: item.fitting.id,
      isBroken,
      charge: reserve / item.fitting.gear.capacity,
      up: !isBroken && isWorking(ship, item),
    })),
    stored: storedEnergy(ship, plant),
    capacity: sum(banks.map(({ item }) => item.fitting.gear.capacity)),
  };
}
