/** A captain for a ship that is not the player's. It reads its own belief, and gives the orders that a player could. */
import { headingOf } from '../../../math/angles.js';
import { coasted, fromBow, type Point } from '../../../math/geometry.js';
import { secondsToTicks } from '../../../math/units.js';
import { believedDirection, isPlotted, type Plotted, type Track } from '../../belief/track.js';
import { mountToBear, refuseByRoe } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { aimedAt } from '../orders/solution.js';
import { chooseEnemy, chooseSuspect, rangeTo } from './assess.js';
import type { Captain } from './captain-state.js';
import { evade, findHunter, jam, lieLow, manageHeat, masquerade } from './countermeasures.js';
import { chooseQuarry, isTimeToSpring, isUnderCover, pointBowAt } from './cover.js';
import { steerFor } from './station.js';
/** Where it goes to look at a suspect: this far round from her bow, which is outside most stories' arcs. */
const FLANK_DEG = 120;

/** A ship that is running cuts her drive and goes dark once she has this share of her top speed. */
const ESCAPE_SPEED = 0.7;
const ESCAPE_COSINE = 0.7;
const UNMASK: Order = { kind: 'claim', disguise: null };

function ping(captain: Captain, toward: Point, { tick }: Situation): Order[] {
  if (tick < captain.pingTick) return [];
  captain.pingTick = tick + secondsToTicks(captain.temperament.pingSeconds);
  return [{ kind: 'ping', toward }];
}

/** It leaves the helm alone. */
function openFire(
  { temperament: { leastOdds, aimsAt } }: Captain,
  track: Track,
  situation: Situation,
): Order[] {
  const { number } = track;
  const orders: Order[] = [];
  if (!aimedAt(track, situation)) {
    const [wanted] = aimsAt.flatMap((kind) => track.reveals.filter((reveal) => reveal.kind === kind));
    if (wanted) orders.push({ kind: 'aim', track: number, item: wanted.serial });
  }
  if (situation.command.engagements.some((engagement) => engagement.track === number)) return orders;
  if (refuseByRoe(track, situation)) orders.push({ kind: 'declare', track: number });
  if (situation.book.lock?.track !== number) orders.push({ kind: 'lock', track: null });
  return [
    ...orders,
    { kind: 'ceaseFire', track: null },
    { kind: 'engage', track: number, weapon: null, untilDestroyed: true, leastOdds },
  ];
}

function attack(captain: Captain, track: Track, situation: Situation): Order[] {
  const { command, ship } = situation;
  const orders: Order[] = ship.disguise?.background ? [UNMASK] : [];
  if (command.station?.kind !== 'arc' || command.station.track !== track.number)
    orders.push({
      kind: 'keepInArc',
      track: track.number,
      weapon: null,
      standOff: captain.temperament.standOff,
    });
  return [...orders, ...openFire(captain, track, situation)];
}

/** Toward where it last was, or down its bearing, pinging. */
function pursue(captain: Captain, track: Track, situation: Situation): Order[] {
  const { ship, tick, command } = situation;
  const toward = believedDirection(track, ship, tick);
  const chase: Order[] = [
    { kind: 'course', heading: toward },
    { kind: 'speed', speedKt: Math.max(captain.cruiseKt, ship.topSpeedKt / 2) },
  ];
  return [
    ...(command.station?.track === track.number && !track.strobe ? [] : chase),
    ...ping(captain, toward, situation),
  ];
}

/** Burns away from the enemy, and coasts once she is going fast enough the right way. */
function flee(enemy: Track, { ship, tick }: Situation): { orders: Order[]; isCoasting: boolean } {
  const toward = believedDirection(enemy, ship, tick);
  const away = { x: -toward.x, y: -toward.y };
  const isAway = ship.orderedHeading.x * away.x + ship.orderedHeading.y * away.y > ESCAPE_COSINE;
  const speedKt = ship.topSpeedKt * ESCAPE_SPEED;
  const orders: Order[] = [
    { kind: 'ceaseFire', track: null },
    { kind: 'lock', track: null },
  ];
  if (!isAway || ship.orderedSpeedKt < speedKt || ship.waypoints.length > 0)
    orders.push({ kind: 'course', heading: away }, { kind: 'speed', speedKt });
  return { orders, isCoasting: isAway && ship.speedKt >= speedKt };
}

/** Paints her, and goes round to one side. Two ships of a faction take a side each. */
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
      offBowDeg: captain.side * FLANK_DEG,
    });
  return orders;
}

/** Where the player has sent it, or abeam of the ship that it escorts. Null if it has neither. */
function keepPlace(
  { place, anchor, side, doctrine }: Captain,
  { ship, theatre, tick }: Situation,
): Order[] | null {
  if (place && 'pos' in place)
    return steerFor(ship, { ...place.pos, headingX: 0, headingY: 1, speedKt: 0 }, { x: 0, y: 0 });
  if (!anchor || (!place && doctrine.task !== 'escort')) return null;
  const ward = coasted(anchor, tick);
  const way = place ? headingOf(place.bearing) : fromBow(ward, { x: side, y: 0 });
  const nm = place?.nm ?? theatre.rules.stationNm;
  return steerFor(ship, ward, { x: way.x * nm, y: way.y * nm });
}

function goAbout(captain: Captain, situation: Situation): Order[] {
  const { ship, book, command } = situation;
  const { waypoints, task } = captain.doctrine;
  const orders: Order[] = book.lock ? [{ kind: 'lock', track: null }] : [];
  if (task === 'hunt') {
    const [heard] = [...book.tracks.values()].filter((track) => !isPlotted(track));
    orders.push(
      ...ping(
        captain,
        heard ? believedDirection(heard, ship, situation.tick) : { x: ship.headingX, y: ship.headingY },
        situation,
      ),
    );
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
    ...(quarry ? pointBowAt(captain, quarry, situation) : goAbout(captain, situation)),
    ...(snipes && target?.status === 'held' ? openFire(captain, target, situation) : []),
  ];
}

function plan(
  captain: Captain,
  enemy: Track | undefined,
  situation: Situation,
): { orders: Order[]; isHiding: boolean } {
  const { doctrine, temperament } = captain;
  const mount = enemy && mountToBear(enemy, null, situation);
  if (enemy && (doctrine.task === 'flee' || !mount || situation.ship.integrity < temperament.fleesBelow)) {
    const { orders, isCoasting } = flee(enemy, situation);
    return { orders, isHiding: isCoasting && !situation.ship.disguise };
  }
  if (isUnderCover(captain)) {
    captain.isSprung = !!enemy && !!mount && isTimeToSpring(captain, enemy, mount, situation);
    if (!captain.isSprung && doctrine.task === 'ambush') return { orders: [], isHiding: true };
    if (doctrine.task !== 'ambush')
      return { orders: captain.isSprung ? [UNMASK] : pose(captain, enemy, situation), isHiding: false };
  }

  // An escort, or a consort with a station, does not go chasing after what is out of its reach.
  const isLeashed =
    (doctrine.task === 'escort' || captain.place !== null) &&
    (!enemy || !mount || rangeTo(enemy, situation) > mount.weapon.reachNm);
  if (enemy && !isLeashed)
    return {
      orders: enemy.status === 'held' ? attack(captain, enemy, situation) : pursue(captain, enemy, situation),
      isHiding: false,
    };
  const suspect =
    temperament.doubtsWithinNm > 0 && !captain.place ? chooseSuspect(captain, situation) : undefined;
  return {
    orders: suspect ? examine(captain, suspect, situation) : goAbout(captain, situation),
    isHiding: false,
  };
}

/** Those of its orders that the gate refuses are simply not carried out. */
export function think(captain: Captain, situation: Situation): Order[] {
  const enemy = chooseEnemy(captain, situation);
  captain.target = enemy?.number ?? null;
  const { orders, isHiding } = plan(captain, enemy, situation);
  const hunter =
    captain.temperament.jams || captain.temperament.passesFor ? findHunter(situation) : undefined;
  const { disguise } = situation.ship;
  // To pass for a ship she must glow like one, and her disguise needs the cooling.
  const wantsCold = disguise ? disguise.background !== null : isHiding;
  return [
    ...orders,
    ...(isHiding ? lieLow(situation) : masquerade(captain, hunter, situation)),
    ...manageHeat(wantsCold, situation),
    ...jam(captain, hunter, isHiding || disguise !== null || isUnderCover(captain), situation),
    ...evade(captain, situation),
  ];
}
