import type { OwnShip } from '../belief/own-ship.js';
import { isWorking, itemsOf, type Entity, type Helm } from '../world/entity.js';
import { integrityOf, zonesOf } from '../world/zones.js';
import { sensorsOf } from './gain.js';

/** Built field by field, so that nothing added to an entity later leaks through it. */
export function viewOwnShip(ship: Entity, helm: Helm, tick: number): OwnShip {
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
      const { id, gear } = item.fitting;
      const stock = gear.magazine === undefined ? null : (ship.stock.get(gear.magazine) ?? 0);
      return { id, weapon: gear, working: isWorking(ship, item), readyTick: item.readyTick, stock };
    }),
    rungGear: itemsOf(ship, 'instrument', 'aircraft').map((item) => ({
      gear: item.fitting.gear,
      working: isWorking(ship, item),
      readyTick: item.readyTick,
      uses: item.uses,
    })),
    sensors: sensorsOf(ship, tick),
  };
}
