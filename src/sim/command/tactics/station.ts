/** The helm orders that keep a ship on a track: shadowing it, closing it to look, or holding it in arc. */
import { onWater } from '../../../content/model/routes.js';
import { crossesLand, hasLand, isAfloat, isBehindLand } from '../../../content/model/terrain.js';
import { courseOf, headingOf } from '../../../math/angles.js';
import {
  directionTo,
  distanceNm,
  fromBow,
  ORIGIN,
  velocityKt,
  wrapDegrees,
  type Motion,
  type Point,
} from '../../../math/geometry.js';
import { isClear } from '../../../math/land/legs.js';
import { isAshore } from '../../../math/land/shore.js';
import { clamp } from '../../../math/scalar.js';
import { hoursToSeconds, secondsToHours } from '../../../math/units.js';
import type { Mount } from '../../belief/own-ship.js';
import { believedMotion, isPlotted, viewedAt } from '../../belief/track.js';
import { predictIntercept } from '../../combat/solution/intercept.js';
import type { Station } from '../orders/command.js';
import { mountToBear } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';

/** The time in which to make up an error of station. Much less, and the ship overshoots while it slows. */
const CATCH_UP_S = 120;

/** Below this, the direction of the wanted velocity is noise, and following it would spin the ship. */
const STEERAGE_KT = 0.5;

/** An aircraft cannot stop, so she circles where a ship would wait. */
const leastKtOf = ({ ship, theatre }: Situation): number =>
  ship.design.domain.symbol === 'air' ? ship.topSpeedKt * theatre.rules.tactics.leastAirSpeed : 0;

function helmOrders(direction: Point, speedKt: number): Order[] {
  const length = distanceNm(ORIGIN, direction);
  if (speedKt < STEERAGE_KT || length === 0) return [{ kind: 'speed', speedKt: 0 }];
  return [
    { kind: 'course', heading: { x: direction.x / length, y: direction.y / length } },
    { kind: 'speed', speedKt },
  ];
}

/** A route to a moving goal is planned again once the goal has moved by this share of the way to it. */
const REPLAN_SHARE = 0.15;

/** The orders that lead round the land to `goal`, or null if none is in the way. */
export function goRound(goal: Point, speedKt: number, { land, ship }: Situation): Order[] | null {
  if (!hasLand(land) || !isAfloat(ship.design.domain) || isAshore(land, ship) || isClear(land, ship, goal))
    return null;
  const [end, afloat] = [ship.waypoints.at(-1), onWater(land, goal)];
  const toGoNm = distanceNm(ship, afloat);
  // She is as near as the water goes to a goal that is ashore.
  if (afloat !== goal && toGoNm < 2 * land.clearanceNm)
    return [
      { kind: 'route', waypoints: [], append: false },
      { kind: 'speed', speedKt: 0 },
    ];
  const isPlanned = end && distanceNm(end, afloat) <= Math.max(land.clearanceNm, REPLAN_SHARE * toGoNm);
  const route: Order[] = isPlanned ? [] : [{ kind: 'route', waypoints: [afloat], append: false }];
  return [...route, { kind: 'speed', speedKt }];
}

/** Stays on the present bearing from the track, at the given range. */
export function stationOffset(ship: Point, track: Motion, rangeNm: number): Point {
  const presentNm = distanceNm(track, ship);
  if (presentNm === 0) return { x: -track.headingX * rangeNm, y: -track.headingY * rangeNm };
  return { x: ((ship.x - track.x) * rangeNm) / presentNm, y: ((ship.y - track.y) * rangeNm) / presentNm };
}

/** The course and speed that bring a ship to `offset` from the target, and keep her there. */
export function steerFor(situation: Situation, target: Motion, offset: Point): Order[] {
  const { ship } = situation;
  const hours = secondsToHours(CATCH_UP_S);
  const velocity = velocityKt(target);
  const wanted = {
    x: velocity.x + (target.x + offset.x - ship.x) / hours,
    y: velocity.y + (target.y + offset.y - ship.y) / hours,
  };
  const speedKt = clamp(distanceNm(ORIGIN, wanted), leastKtOf(situation), ship.topSpeedKt);
  return (
    goRound({ x: target.x + offset.x, y: target.y + offset.y }, speedKt, situation) ??
    helmOrders(wanted, speedKt)
  );
}

/** Plan to brake with only this share of the thrust, since turning uses some. */
const BRAKING_SHARE = 0.5;

/** Closes to the stand-off range and holds it. Once in reach, it turns to bring the mount to bear. */
function holdInArc(mount: Mount, standOff: number, situation: Situation, target: Motion): Order[] {
  const { ship } = situation;
  const { reachNm, minRangeNm } = mount.weapon;
  const toward = directionTo(ship, target);
  const gapNm = distanceNm(ship, target) - Math.max(standOff * reachNm, Math.min(reachNm, 2 * minRangeNm));
  const velocity = velocityKt(target);
  const openingKt = velocity.x * toward.x + velocity.y * toward.y;
  const closingKt = Math.sqrt(
    2 * BRAKING_SHARE * hoursToSeconds(ship.accelerationKtPerS) * Math.max(0, gapNm),
  );
  const speedKt = clamp(openingKt + closingKt, leastKtOf(situation), ship.topSpeedKt);
  // Only as far round as it takes to bring the target well inside the arc.
  const mountDeg = wrapDegrees(mount.rotationDeg + 180) - 180;
  const offBowDeg = Math.sign(mountDeg) * Math.max(0, Math.abs(mountDeg) - mount.arcDeg / 4);
  const isInReach = distanceNm(ship, target) <= reachNm;
  const heading =
    isInReach && mount.arcDeg < 360 ? headingOf(courseOf(toward.x, toward.y) - offBowDeg) : toward;
  return [
    { kind: 'course', heading },
    { kind: 'speed', speedKt },
  ];
}

/** Null when the station has served its purpose, or its track is gone. */
export function keepStation(station: Station, situation: Situation): Order[] | null {
  const { ship, book, tick } = situation;
  const track = book.tracks.get(station.track);
  if (!track || !isPlotted(track) || track.status === 'destroyed') return null;
  const target = believedMotion(track, tick);

  if (station.kind === 'arc') {
    const mount = mountToBear(track, station.weapon, situation, distanceNm(ship, target));
    if (!mount) return null;
    const {
      land,
      theatre: { rules },
    } = situation;
    const isClearToFire =
      crossesLand(mount.weapon, track.domain, rules) ||
      !isBehindLand(land, rules, ship, viewedAt(track, target));
    const isInPlace = isClearToFire && distanceNm(ship, target) <= station.standOff * mount.weapon.reachNm;
    return (
      (isInPlace ? null : goRound(target, ship.topSpeedKt, situation)) ??
      holdInArc(mount, station.standOff, situation, target)
    );
  }

  if (station.kind === 'close') {
    if (track.seenThrough) return null;
    const meeting = predictIntercept(ship, ship.topSpeedKt, target);
    return (
      goRound(isAshore(situation.land, meeting) ? target : meeting, ship.topSpeedKt, situation) ??
      helmOrders({ x: meeting.x - ship.x, y: meeting.y - ship.y }, ship.topSpeedKt)
    );
  }

  return steerFor(situation, target, station.offBow ? fromBow(target, station.offset) : station.offset);
}
