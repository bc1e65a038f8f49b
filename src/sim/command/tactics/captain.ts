/** A captain for a ship that is not the player's. It reads its own belief, and gives the orders that a player could. */
import { openHeading, seaRoomNm } from '../../../content/model/routes.js';
import { hasLand, isAfloat } from '../../../content/model/terrain.js';
import { headingOf } from '../../../math/angles.js';
import { coasted, fromBow, stillAt } from '../../../math/geometry.js';
import {
  believedDirection,
  believedMotion,
  isPlotted,
  type Plotted,
  type Track,
} from '../../belief/track.js';
import { mountToBear } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { chooseEnemy, chooseSuspect, rangeTo } from './assess.js';
import { firstBearing, keepInArc, openFire, ping } from './attack.js';
import type { Captain } from './captain-state.js';
import { evade, findHunter, jam, lieLow, manageHeat, masquerade } from './countermeasures.js';
import { chooseQuarry, isTimeToSpring, isUnderCover, pointBowAt } from './cover.js';
import { goRound, steerFor } from './station.js';

/** A fleeing ship keeps her course while it is within about 45° of straight away. */
const ESCAPE_COSINE = 0.7;
const UNMASK: Order = { kind: 'claim', disguise: null };

interface Manoeuvre {
  readonly orders: Order[];
  /** She goes dark, and passes for a chunk if she can. */
  readonly isHiding?: boolean;
}

const attack = (captain: Captain, track: Track, situation: Situation): Order[] => [
  ...(situation.ship.disguise?.background ? [UNMASK] : []),
  ...keepInArc(captain, track.number, situation),
  ...openFire(captain, track, situation),
];

/** Chases a lost enemy toward its last plot or along its bearing, and pings for it. */
function pursue(captain: Captain, track: Track, situation: Situation): Order[] {
  const { ship, tick, command, theatre } = situation;
  const speedKt = Math.max(captain.cruiseKt, ship.topSpeedKt * theatre.rules.tactics.pursuitSpeed);
  const detour =
    isPlotted(track) && !track.strobe && goRound(believedMotion(track, tick), speedKt, situation);
  const chase: Order[] = detour || [
    { kind: 'course', heading: believedDirection(track, ship, tick) },
    { kind: 'speed', speedKt },
  ];
  return [
    ...(command.station?.track === track.number && !track.strobe ? [] : chase),
    ...ping(captain, track, situation),
  ];
}

/** Burns away from the enemy, and coasts once she is going fast enough the right way. */
function flee(enemy: Track, { ship, tick, theatre }: Situation): Manoeuvre {
  const toward = believedDirection(enemy, ship, tick);
  const away = { x: -toward.x, y: -toward.y };
  const isAway = ship.orderedHeading.x * away.x + ship.orderedHeading.y * away.y > ESCAPE_COSINE;
  const speedKt = ship.topSpeedKt * theatre.rules.tactics.escapeSpeed;
  const orders: Order[] = [
    { kind: 'ceaseFire', track: null },
    { kind: 'lock', track: null },
  ];
  if (!isAway || ship.orderedSpeedKt < speedKt || ship.waypoints.length > 0)
    orders.push({ kind: 'course', heading: away }, { kind: 'speed', speedKt });
  return { orders, isHiding: isAway && ship.speedKt >= speedKt && !ship.disguise };
}

/** Paints a suspect, and goes round to her flank, which most disguises do not cover. */
function examine(
  captain: Captain,
  { number }: Plotted,
  { command, book, theatre, tick }: Situation,
): Order[] {
  if (!captain.doubted.has(number)) captain.doubted.set(number, tick);
  const paint = theatre.ladder.find(({ probe, automatic }) => probe === 'paint' && !automatic);
  const orders: Order[] = paint ? [{ kind: 'rung', rung: paint.id, track: number }] : [];
  if (book.lock?.track !== number) orders.push({ kind: 'lock', track: number });
  if (command.station?.track !== number)
    orders.push({
      kind: 'shadow',
      track: number,
      nm: theatre.rules.stationNm,
      offBowDeg: captain.side * theatre.rules.tactics.flankDeg,
    });
  return orders;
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

function followTask(captain: Captain, situation: Situation): Order[] {
  const { ship, book, command } = situation;
  const { waypoints, task } = captain.doctrine;
  const orders: Order[] = book.lock ? [{ kind: 'lock', track: null }] : [];
  if (task === 'hunt') {
    const heard = firstBearing(situation);
    orders.push(...ping(captain, heard, situation));
    if (heard?.strobe)
      return [
        ...orders,
        { kind: 'course', heading: heard.strobe.toward },
        { kind: 'speed', speedKt: captain.cruiseKt },
      ];
  }
  const keeping = keepPlace(captain, situation);
  if (keeping) return [...orders, ...keeping];
  if (command.station || ship.orderedSpeedKt !== captain.cruiseKt)
    orders.push({ kind: 'speed', speedKt: captain.cruiseKt });
  if (waypoints.length > 0 && ship.waypoints.length === 0)
    orders.push({ kind: 'route', waypoints, append: false });
  return orders;
}

function pose(captain: Captain, nearest: Track | undefined, situation: Situation): Order[] {
  const { task, snipes } = captain.doctrine;
  const quarry = task === 'stalk' ? chooseQuarry(captain, situation) : undefined;
  const target = quarry ?? nearest;
  return [
    ...(quarry ? pointBowAt(captain, quarry, situation) : followTask(captain, situation)),
    ...(snipes && target?.status === 'held' ? openFire(captain, target, situation) : []),
  ];
}

function manoeuvre(captain: Captain, enemy: Track | undefined, situation: Situation): Manoeuvre {
  const { doctrine, temperament } = captain;
  const mount = enemy && mountToBear(enemy, null, situation);
  if (enemy && (doctrine.task === 'flee' || !mount || situation.ship.integrity < temperament.fleesBelow))
    return flee(enemy, situation);
  if (isUnderCover(captain)) {
    captain.isSprung = !!enemy && !!mount && isTimeToSpring(captain, enemy, mount, situation);
    if (!captain.isSprung && doctrine.task === 'ambush') return { orders: [], isHiding: true };
    if (doctrine.task !== 'ambush')
      return { orders: captain.isSprung ? [UNMASK] : pose(captain, enemy, situation) };
  }

  // An escort, or a consort with a station, does not go chasing after what is out of its reach.
  const isLeashed =
    (doctrine.task === 'escort' || captain.place !== null) &&
    (!enemy || !mount || rangeTo(enemy, situation) > mount.weapon.reachNm);
  if (enemy && !isLeashed)
    return { orders: (enemy.status === 'held' ? attack : pursue)(captain, enemy, situation) };
  const suspect =
    temperament.doubtsWithinNm > 0 && !captain.place ? chooseSuspect(captain, situation) : undefined;
  return { orders: suspect ? examine(captain, suspect, situation) : followTask(captain, situation) };
}

/** A bare course is turned as far as it must be to keep open water ahead. */
function keepOffLand(order: Order, { land, ship }: Situation): Order {
  if (order.kind !== 'course' || !hasLand(land) || !isAfloat(ship.design.domain)) return order;
  return { ...order, heading: openHeading(land, ship, order.heading, seaRoomNm(land)) };
}

/** The captain's orders for this second. Any that the gate refuses are dropped. */
export function think(captain: Captain, situation: Situation): Order[] {
  const enemy = chooseEnemy(captain, situation);
  captain.target = enemy?.number ?? null;
  const { orders, isHiding = false } = manoeuvre(captain, enemy, situation);
  const hunter =
    captain.temperament.jams || captain.temperament.passesFor ? findHunter(situation) : undefined;
  const { disguise } = situation.ship;
  // Disguised as a ship, she keeps her radiators open: a cold ship would look wrong, and the gear needs cooling.
  const wantsCold = disguise ? disguise.background !== null : isHiding;
  return [
    ...orders.map((order) => keepOffLand(order, situation)),
    ...(isHiding ? lieLow(situation) : masquerade(captain, hunter, situation)),
    ...manageHeat(captain, wantsCold, situation),
    ...jam(captain, hunter, isHiding || disguise !== null || isUnderCover(captain), situation),
    ...evade(captain, situation),
  ];
}
