import { named } from '../content/model/theatre.js';
import { courseOf } from '../math/angles.js';
import { directionTo } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import type { Zone } from '../sim/belief/own-ship.js';
import { plannedMount, plannedStation, plannedThrottle, setHelm } from '../sim/command/orders/planned.js';
import { pendingOf, type Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import { viewPlant } from './plant.js';
import type { OwnShipView } from './types.js';

/** The course, speed and route after the pending orders, so that they show while the game is paused. */
function plannedHelm(
  situation: Situation,
): Pick<OwnShipView, 'orderedCourse' | 'orderedSpeed' | 'waypoints'> {
  const { ship } = situation;
  const { orderedHeading, orderedSpeedKt, waypoints, ratedSpeedKt } = ship;
  const helm = { heading: orderedHeading, speedKt: orderedSpeedKt, waypoints, ratedSpeedKt };
  for (const order of pendingOf(situation, 'route', 'course', 'speed')) setHelm(helm, order);
  const [next] = helm.waypoints;
  if (next && next !== waypoints[0]) helm.heading = directionTo(ship, next);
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

export function viewShip(situation: Situation): OwnShipView {
  const { ship, tick, theatre } = situation;
  const secondsUntil = (readyTick: number): number => ticksToSeconds(Math.max(0, readyTick - tick));
  return {
    name: ship.name,
    x: ship.x,
    y: ship.y,
    course: courseOf(ship.headingX, ship.headingY),
    speed: ship.speedKt,
    ...plannedHelm(situation),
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
    aircraft: ship.gear.flatMap(({ gear, readyTick, uses }) => {
      if (gear.kind !== 'aircraft') return [];
      const ordered = pendingOf(situation, 'rung').filter(({ rung }) => rung === gear.serves).length;
      return {
        name: gear.name,
        readyIn: secondsUntil(readyTick),
        sortiesLeft: gear.sorties === undefined ? null : gear.sorties - uses - ordered,
      };
    }),
    sensors: ship.sensors,
    plant: ship.plant && viewPlant(ship.plant, situation),
  };
}
