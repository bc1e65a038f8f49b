/** The helm orders that keep a ship on a track: shadowing it, or closing it to look. */
import { believedMotion, isPlotted } from '../belief/track.js';
import { distanceNm, velocityKt, type Motion, type Point } from '../math/geometry.js';
import { secondsToHours } from '../math/units.js';
import type { Station } from '../orders/command.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { predictIntercept } from '../solution/intercept.js';

/** The time in which to make up an error of station. Much less, and the ship overshoots while it slows. */
const CATCH_UP_S = 120;

/** Below this, the direction of the wanted velocity is noise, and following it would spin the ship. */
const STEERAGE_KT = 0.5;

const ORIGIN = { x: 0, y: 0 };

function helmOrders(direction: Point, speedKt: number): Order[] {
  const length = distanceNm(ORIGIN, direction);
  if (speedKt < STEERAGE_KT || length === 0) return [{ kind: 'speed', speedKt: 0 }];
  return [
    { kind: 'course', heading: { x: direction.x / length, y: direction.y / length } },
    { kind: 'speed', speedKt },
  ];
}

/** Stays on the present bearing from the track, at the given range. */
export function stationOffset(ship: Motion, track: Motion, rangeNm: number): Point {
  const presentNm = distanceNm(track, ship);
  if (presentNm === 0) return { x: -track.headingX * rangeNm, y: -track.headingY * rangeNm };
  return { x: ((ship.x - track.x) * rangeNm) / presentNm, y: ((ship.y - track.y) * rangeNm) / presentNm };
}

/** Null when the station has served its purpose, or its track is gone. */
export function keepStation(station: Station, { ship, book, tick }: Situation): Order[] | null {
  const track = book.tracks.get(station.track);
  if (!track || !isPlotted(track) || track.status === 'destroyed') return null;
  const target = believedMotion(track, tick);

  if (station.kind === 'close') {
    if (track.seenThrough) return null;
    const meeting = predictIntercept(ship, ship.topSpeedKt, target);
    return helmOrders({ x: meeting.x - ship.x, y: meeting.y - ship.y }, ship.topSpeedKt);
  }

  const hours = secondsToHours(CATCH_UP_S);
  const velocity = velocityKt(target);
  const wanted = {
    x: velocity.x + (target.x + station.offset.x - ship.x) / hours,
    y: velocity.y + (target.y + station.offset.y - ship.y) / hours,
  };
  return helmOrders(wanted, Math.min(ship.topSpeedKt, distanceNm(ORIGIN, wanted)));
}
