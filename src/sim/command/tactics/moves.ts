/** Where a captain takes its ship: after an enemy, away from one, about its task, and home. */
import { onWater, openHeading, seaRoomNm } from '../../../content/model/routes.js';
import { hasLand, isAfloat } from '../../../content/model/terrain.js';
import { headingOf } from '../../../math/angles.js';
import {
  coasted,
  directionTo,
  distanceNm,
  fromBow,
  pointAlong,
  stillAt,
  type Point,
} from '../../../math/geometry.js';
import { believedDirection, believedMotion, isPlotted, type Track } from '../../belief/track.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { firstBearing, ping } from './attack.js';
import type { Captain } from './captain-state.js';
import { isPeeking } from './emissions.js';
import { isOnLine } from './launch.js';
import { goRound, steerFor } from './station.js';

/** A fleeing ship keeps her course while it is within about 45° of straight away. */
const ESCAPE_COSINE = 0.7;

/** A ship leaves the mission from this near her home. */
const HOME_NM = 1;

export interface Manoeuvre {
  readonly orders: Order[];
  /** She goes dark, and passes for a chunk if she can. */
  readonly isHiding?: boolean;
  /** She keeps her radars off, and otherwise looks as she did. */
  readonly isSilent?: boolean;
  /** She has no use for a range. */
  readonly isLeaving?: boolean;
}

export const quietly = ({ temperament }: Captain, speedKt: number): number =>
  Math.min(speedKt, temperament.quietKt ?? Infinity);

/** Along a bearing of her own. One that another ship took is a line on the chart, which she first joins at 45°. */
function wayTo(track: Track, { ship, tick }: Situation, isCued: boolean): Point {
  const { strobe } = track;
  if (!isCued || !strobe || isOnLine(ship, strobe)) return believedDirection(track, ship, tick);
  const { from, toward } = strobe;
  const alongNm = (ship.x - from.x) * toward.x + (ship.y - from.y) * toward.y;
  const offNm = distanceNm(ship, pointAlong(from, toward, alongNm));
  return directionTo(ship, pointAlong(from, toward, alongNm + offNm));
}

/** Chases a contact toward its plot or along its bearing, and pings for it. */
export function pursue(captain: Captain, track: Track, situation: Situation): Order[] {
  const { ship, tick, command, theatre } = situation;
  const isCued = captain.tasking.errand?.track === track.number;
  const share = isCued ? 1 : theatre.rules.tactics.pursuitSpeed;
  const speedKt = quietly(captain, Math.max(captain.cruiseKt, ship.topSpeedKt * share));
  const detour =
    isPlotted(track) && !track.strobe && goRound(believedMotion(track, tick), speedKt, situation);
  const chase: Order[] = detour || [
    { kind: 'course', heading: wayTo(track, situation, isCued) },
    { kind: 'speed', speedKt },
  ];
  return [
    ...(command.station?.track === track.number && !track.strobe ? [] : chase),
    ...ping(captain, track, situation),
  ];
}

/** Burns away from the enemy, and coasts once she is going fast enough the right way. */
export function flee(enemy: Track, { ship, tick, theatre }: Situation, mostKt = Infinity): Manoeuvre {
  const toward = believedDirection(enemy, ship, tick);
  const away = { x: -toward.x, y: -toward.y };
  const isAway = ship.orderedHeading.x * away.x + ship.orderedHeading.y * away.y > ESCAPE_COSINE;
  const speedKt = Math.min(mostKt, ship.topSpeedKt * theatre.rules.tactics.escapeSpeed);
  const orders: Order[] = [
    { kind: 'ceaseFire', track: null },
    { kind: 'lock', track: null },
  ];
  const isOffPace = ship.orderedSpeedKt < speedKt || ship.orderedSpeedKt > mostKt;
  if (!isAway || isOffPace || ship.waypoints.length > 0)
    orders.push({ kind: 'course', heading: away }, { kind: 'speed', speedKt });
  return { orders, isHiding: isAway && ship.speedKt >= speedKt && !ship.disguise, isLeaving: true };
}

/** Makes for home at her best speed. The strike is over once she is there and her weapons have run. */
export function goHome(captain: Captain, { ship, land, command }: Situation): Manoeuvre {
  const home = hasLand(land) && isAfloat(ship.design.domain) ? onWater(land, captain.home) : captain.home;
  const isThere = distanceNm(ship, home) <= HOME_NM;
  const isStarting = captain.leg !== 'homebound';
  captain.leg = isThere && command.shots.length === 0 ? 'over' : 'homebound';
  const orders: Order[] = isStarting ? [{ kind: 'ceaseFire', track: null }] : [];
  if (isStarting || (ship.waypoints.length === 0 && !isThere))
    orders.push(
      { kind: 'route', waypoints: [home], append: false },
      { kind: 'speed', speedKt: quietly(captain, ship.topSpeedKt) },
    );
  return { orders, isSilent: true, isLeaving: true };
}

/** Where the player has sent it, or abeam of the ship that it escorts. Null if it has neither. */
function keepPlace({ place, anchor, side, doctrine }: Captain, situation: Situation): Order[] | null {
  const { theatre, tick } = situation;
  if (place && 'pos' in place) return steerFor(situation, stillAt(place.pos), { x: 0, y: 0 });
  if (!anchor || (!place && doctrine.task !== 'escort')) return null;
  const ward = coasted(anchor, tick);
  const way = place ? headingOf(place.bearing) : fromBow(ward, { x: side, y: 0 });
  const nm = place?.nm ?? theatre.rules.stationNm;
  return steerFor(situation, ward, { x: way.x * nm, y: way.y * nm });
}

export function followTask(captain: Captain, situation: Situation): Order[] {
  const { ship, book, command } = situation;
  const { waypoints, task } = captain.doctrine;
  const cruiseKt = quietly(captain, captain.cruiseKt);
  const orders: Order[] = book.lock ? [{ kind: 'lock', track: null }] : [];
  if (task === 'hunt') {
    const heard = firstBearing(situation, captain.temperament.trustsCivilians);
    orders.push(...ping(captain, heard, situation));
    if (heard?.strobe)
      return [
        ...orders,
        { kind: 'course', heading: heard.strobe.toward },
        { kind: 'speed', speedKt: cruiseKt },
      ];
  }
  const keeping = keepPlace(captain, situation);
  if (keeping) return [...orders, ...keeping];
  if (command.station || ship.orderedSpeedKt !== cruiseKt) orders.push({ kind: 'speed', speedKt: cruiseKt });
  if (waypoints.length > 0 && ship.waypoints.length === 0)
    orders.push({ kind: 'route', waypoints, append: false });
  return orders;
}

/** Under the layer in a submarine, and in an aircraft under the horizon except for a peek. */
export function keepAltitude(captain: Captain, situation: Situation): Order[] {
  const { ship, environment } = situation;
  const { belowLayerFt, fliesAt } = captain.temperament;
  const { symbol } = ship.design.domain;
  const altitudeFt =
    symbol === 'air'
      ? fliesAt?.[isPeeking(captain, situation) ? 'peekFt' : 'lowFt']
      : symbol === 'subsurface' && belowLayerFt && -(environment.layerFt + belowLayerFt);
  return altitudeFt && altitudeFt !== ship.orderedAltitudeFt ? [{ kind: 'altitude', altitudeFt }] : [];
}

/** A bare course is turned as far as it must be to keep open water ahead. */
export function keepOffLand(order: Order, { land, ship }: Situation): Order {
  if (order.kind !== 'course' || !hasLand(land) || !isAfloat(ship.design.domain)) return order;
  return { ...order, heading: openHeading(land, ship, order.heading, seaRoomNm(land)) };
}
