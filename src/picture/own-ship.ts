import { routeThrough } from '../content/model/routes.js';
import { hasLand, heightOf, horizonNm, isAfloat } from '../content/model/terrain.js';
import { named } from '../content/model/theatre.js';
import type { Weapon } from '../content/schema/gear.js';
import { courseOf, headingOf } from '../math/angles.js';
import { directionTo, type Point } from '../math/geometry.js';
import { isClear } from '../math/land/legs.js';
import { ticksToSeconds } from '../math/units.js';
import type { Zone } from '../sim/belief/own-ship.js';
import { believedMotion, isPlotted } from '../sim/belief/track.js';
import { plannedHelm, plannedMount, plannedStation, plannedThrottle } from '../sim/command/orders/planned.js';
import { pendingOf, type Situation } from '../sim/command/orders/situation.js';
import { viewAircraft } from './aircraft.js';
import { viewCoverage } from './coverage.js';
import { offer } from './offer.js';
import { viewPlant } from './plant.js';
import type { OwnShipView } from './types.js';

/** The way round the land to the track of a Close, Shadow or Keep in arc that is still waiting. Null if none is waiting. */
function routeToStation(situation: Situation): Point[] | null {
  const { land, ship, book, tick } = situation;
  const isWaiting = pendingOf(situation, 'close', 'shadow', 'keepInArc').length > 0;
  const track = book.tracks.get((isWaiting && plannedStation(situation)?.track) || 0);
  if (!track || !isPlotted(track)) return null;
  const goal = believedMotion(track, tick);
  const isBlocked = hasLand(land) && isAfloat(ship.design.domain) && !isClear(land, ship, goal);
  return (isBlocked && routeThrough(land, ship, [goal])) || [];
}

/** The course, speed and route after the pending orders, so that they show while the game is paused. */
export function viewHelm(
  situation: Situation,
): Pick<OwnShipView, 'orderedCourse' | 'orderedSpeed' | 'waypoints'> {
  const { ship } = situation;
  const helm = plannedHelm(situation);
  helm.waypoints = routeToStation(situation) ?? helm.waypoints;
  const [next] = helm.waypoints;
  if (next && next !== ship.waypoints[0]) helm.heading = directionTo(ship, next);
  return {
    orderedCourse: courseOf(helm.heading.x, helm.heading.y),
    orderedSpeed: helm.speedKt,
    waypoints: helm.waypoints.map(({ x, y }) => ({ x, y })),
  };
}

export const zoneUnderRepair = (situation: Situation): string | null =>
  pendingOf(situation, 'repair').at(-1)?.zone ?? situation.ship.repairing;

/** The hull zone is always vital, so the list that is reduced is never empty. */
const weakestVital = (zones: readonly Zone[]): OwnShipView['weakestVital'] =>
  zones
    .filter(({ isVital }) => isVital)
    .map(({ name, hp, fullHp }) => ({ name, share: hp / fullHp }))
    .reduce((weakest, zone) => (zone.share < weakest.share ? zone : weakest));

function viewSeeking(weapon: Weapon): OwnShipView['weapons'][number]['seeks'] {
  if (!weapon.projectile?.speedKt) return null;
  const { seeker, fuseNm } = weapon.projectile;
  const width = seeker
    ? (seeker.retargetNm ?? seeker.reachNm) * headingOf(Math.min(90, seeker.coneDeg / 2)).x
    : fuseNm;
  return { domains: [...weapon.killChance.keys()], width, sparesAllies: seeker !== undefined };
}

function viewHorizon({ ship, theatre }: Situation): OwnShipView['horizon'] {
  const [factor, heightFt] = [theatre.rules.sensing.horizon.radar, heightOf(ship)];
  return factor === undefined
    ? null
    : { seaLevel: horizonNm(factor, heightFt, 0), ship: horizonNm(factor, heightFt, heightFt) };
}

export function viewShip(situation: Situation): OwnShipView {
  const { ship, tick, theatre } = situation;
  const { sensors } = ship;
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
      repairing: zoneUnderRepair(situation) === id,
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
        seeks: viewSeeking(weapon),
      })),
    aircraft: viewAircraft(situation),
    sensors,
    coverage: viewCoverage(sensors, situation),
    isBelowLand: ship.altitudeFt < theatre.rules.land.clearFt,
    horizon: viewHorizon(situation),
    plant: ship.plant && viewPlant(ship.plant, situation),
  };
}
