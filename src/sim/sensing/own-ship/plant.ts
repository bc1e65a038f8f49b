import { isSwitchable } from '../../../content/model/design.js';
import type { LightChannel } from '../../../content/schema/common.js';
import type { Rules } from '../../../content/schema/rules.js';
import { evaluate, hotLimitK } from '../../../content/model/stat.js';
import { sum } from '../../../math/scalar.js';
import type { OwnGear, OwnPlant } from '../../belief/own-ship.js';
import type { Entity } from '../../world/entity.js';
import { isWorking } from '../../world/items.js';
import type { Plant } from '../../world/plant/plant.js';
import { storedEnergy } from '../../world/plant/power.js';
import { lightOn, totalLight, visibilityOf } from '../../world/signature/light.js';
import type { World } from '../../world/world.js';
import { falseLightsOf } from '../detect/appearance.js';
import { typicalReachNm } from '../detect/gain.js';

export const viewGear = (ship: Entity, { heat }: Rules): OwnGear[] =>
  ship.items.map((item) => {
    const { id, kind, name, gear, temperatures, ratedK } = item.fitting;
    return {
      id,
      kind,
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

export function viewPlant(ship: Entity, plant: Plant, world: World): OwnPlant {
  const shownLight = totalLight(falseLightsOf(ship, world) ?? []);
  const on = (channel: LightChannel): number => lightOn(ship, channel);
  const banks = plant.capacitors.filter(({ item }) => isWorking(ship, item));
  return {
    cellsK: plant.cellsK,
    signature: {
      thermal: on('thermal'),
      reflection: on('reflection'),
      plume: on('plume'),
      flash: on('flash'),
    },
    trackedAtNm: typicalReachNm(Math.max(visibilityOf(ship), shownLight), world.theatre.rules),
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
