import { heightOf, horizonNm } from '../content/model/terrain.js';
import { named } from '../content/model/theatre.js';
import { courseOf } from '../math/angles.js';
import { coasted, directionTo } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { Zone } from '../sim/belief/own-ship.js';
import type { Sortie } from '../sim/command/orders/command.js';
import { plannedHelm, plannedMount, plannedStation, plannedThrottle } from '../sim/command/orders/planned.js';
import { pendingOf, type Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import { viewPlant } from './plant.js';
import type { OwnShipView } from './types.js';
import type { FlightView } from './types/ship.js';

/** The course, speed and route after the pending orders, so that they show while the game is paused. */
function viewHelm(situation: Situation): Pick<OwnShipView, 'orderedCourse' | 'orderedSpeed' | 'waypoints'> {
  const { ship } = situation;
  const helm = plannedHelm(situation);
  const [next] = helm.waypoints;
  if (next && next !== ship.waypoints[0]) helm.heading = directionTo(ship, next);
  return {
    orderedCourse: courseOf(helm.heading.x, helm.heading.y),
    orderedSpeed: helm.speedKt,
    waypoints: helm.waypoints.map(({ x, y }) => ({ x, y })),
  };
}

/** The hull zone is always vital, so the list that is reduced is never empty. */
const weakestVital = (zones: readonly Zone[]): OwnShipView['weakestVital'] =>
  zones
    .filter(({ isVital }) => isVital)
    .map(({ name, hp, fullHp }) => ({ name, share: hp / fullHp }))
    .reduce((weakest, zone) => (zone.share < weakest.share ? zone : weakest));

function viewFlight({ fix, task, fuelTick, isRadarOn }: Sortie, situation: Situation): FlightView {
  const { x, y, headingX, headingY, speedKt } = coasted(fix, situation.tick);
  const orders = pendingOf(situation, 'fly');
  const on = orders.findLast((order) => order.isRadarOn !== undefined)?.isRadarOn ?? isRadarOn;
  return {
    x,
    y,
    course: courseOf(headingX, headingY),
    speed: speedKt,
    task: orders.findLast((order) => order.task)?.task ?? task,
    fuel: ticksToSeconds(fuelTick - situation.tick),
    home: offer(situation, 'order:fly', { home: true }),
    radar: { ...offer(situation, 'order:fly', { radar: !on }), on },
  };
}

function viewHorizon({ ship, theatre }: Situation): OwnShipView['horizon'] {
  const [factor, heightFt] = [theatre.rules.sensing.horizon.radar, heightOf(ship)];
  return factor === undefined
    ? null
    : { seaLevel: horizonNm(factor, heightFt, 0), ship: horizonNm(factor, heightFt, heightFt) };
}

export function viewShip(situation: Situation): OwnShipView {
  const { ship, tick, theatre } = situation;
  const secondsUntil = (readyTick: number): number => ticksToSeconds(Math.max(0, readyTick - tick));
  return {
    name: ship.name,
    x: ship.x,
    y: ship.y,
    course: courseOf(ship.headingX, ship.headingY),
    speed: ship.speedKt,
    ...viewHelm(situation),
    topSpeed: ship.topSpeedKt,
    throttle: plannedThrottle(situation),
    station: plannedStation(situation),
    integrity: ship.integrity,
    weakestVital: weakestVital(ship.zones),
    zones: ship.zones.map(({ id, name, hp, fullHp, working, isVital }) => ({
      id,
      name,
      hp,
      fullHp,
      working,
      vital: isVital,
      repairing: (pendingOf(situation, 'repair').at(-1)?.zone ?? ship.repairing) === id,
      repair: offer(situation, 'order:damageControl', { zone: id }),
    })),
    weapons: ship.mounts
      .filter(({ weapon }) => !weapon.pointDefence)
      .map((mount) => plannedMount(mount, situation))
      .map(({ id, name, weapon, stock, working, readyTick, rotationDeg, arcDeg }) => ({
        id,
        name,
        stock,
        magazine:
          weapon.magazine === undefined
            ? null
            : { id: weapon.magazine, name: named(theatre.magazines, weapon.magazine).name },
        reach: weapon.reachNm,
        minRange: weapon.minRangeNm,
        rotation: rotationDeg,
        arc: arcDeg,
        working,
        readyIn: secondsUntil(readyTick),
      })),
    aircraft: ship.gear.flatMap(({ id, gear, readyTick, uses, wrecked }) => {
      if (gear.kind !== 'aircraft') return [];
      const ordered = pendingOf(situation, 'rung').filter(({ rung }) => rung === gear.serves).length;
      const sortie = situation.command.sorties.find(({ item }) => item === id);
      return {
        name: gear.name,
        readyIn: secondsUntil(readyTick),
        sortiesLeft: gear.sorties === undefined ? null : gear.sorties - uses - (sortie ? 0 : ordered),
        lost: wrecked,
        flies: gear.flies !== undefined,
        flight: sortie ? viewFlight(sortie, situation) : null,
      };
    }),
    sensors: ship.sensors,
    horizon: viewHorizon(situation),
    plant: ship.plant && viewPlant(ship.plant, situation),
  };
}
