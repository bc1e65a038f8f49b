/** A captain for a ship that is not the player's. It reads its own belief, and gives the orders that a player could. */
import {
  believedDirection,
  believedMotion,
  isPlotted,
  shownAllegiance,
  type Track,
} from '../belief/track.js';
import type { Doctrine } from '../content/schema/doctrine.js';
import { named } from '../content/theatre.js';
import { distanceNm } from '../math/geometry.js';
import { secondsToTicks } from '../math/units.js';
import { refuseByRoe } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { aimedAt } from '../orders/solution.js';

export interface Mind {
  readonly doctrine: Doctrine;
  /** The speed at which it goes about its business. */
  readonly cruiseKt: number;
  target: number | null;
  pingTick: number;
}

/** It stays with its target until another is this much nearer, so that it does not dither. */
const LOYALTY = 1.5;

function isEnemy(track: Track, { theatre }: Situation): boolean {
  const side = shownAllegiance(track, theatre.rules);
  return (
    track.status !== 'destroyed' &&
    !track.munition &&
    (side === 'hostile' || (track.aggressor && side !== 'friendly'))
  );
}

function chooseTarget(mind: Mind, situation: Situation): Track | undefined {
  const { book, ship, tick } = situation;
  let best: Track | undefined;
  let bestNm = Infinity;
  for (const track of book.tracks.values()) {
    if (!isEnemy(track, situation)) continue;
    const rangeNm = isPlotted(track) ? distanceNm(ship, believedMotion(track, tick)) : Number.MAX_VALUE;
    const feltNm =
      rangeNm * (track.number === mind.target ? 1 / LOYALTY : 1) +
      (track.status === 'held' ? 0 : rangeNm / 2);
    if (!best || feltNm < bestNm) [best, bestNm] = [track, feltNm];
  }
  return best;
}

function attack(mind: Mind, track: Track, situation: Situation): Order[] {
  const { command, theatre } = situation;
  const { leastOdds, standOff, aimsAt } = named(theatre.temperaments, mind.doctrine.temperament);
  const { number } = track;
  const orders: Order[] = [];
  if (command.station?.kind !== 'arc' || command.station.track !== number)
    orders.push({ kind: 'keepInArc', track: number, weapon: null, standOff });
  if (!aimedAt(track, situation)) {
    const [wanted] = aimsAt.flatMap((kind) => track.reveals.filter((reveal) => reveal.kind === kind));
    if (wanted) orders.push({ kind: 'aim', track: number, item: wanted.serial });
  }
  if (command.engagements.some((engagement) => engagement.track === number)) return orders;
  if (refuseByRoe(track, situation)) orders.push({ kind: 'declare', track: number });
  return [
    ...orders,
    { kind: 'ceaseFire', track: null },
    { kind: 'lock', track: null },
    { kind: 'engage', track: number, weapon: null, untilDestroyed: true, leastOdds },
  ];
}

function patrol({ doctrine: { waypoints }, cruiseKt }: Mind, { ship }: Situation): Order[] {
  const route: Order[] =
    waypoints.length > 0 && ship.waypoints.length === 0 ? [{ kind: 'route', waypoints, append: false }] : [];
  return ship.orderedSpeedKt === cruiseKt ? route : [...route, { kind: 'speed', speedKt: cruiseKt }];
}

/** Those of its orders that the gate refuses are simply not carried out. */
export function think(mind: Mind, situation: Situation): Order[] {
  const { ship, tick, theatre } = situation;
  const target = chooseTarget(mind, situation);
  mind.target = target?.number ?? null;
  if (!target) return patrol(mind, situation);
  if (target.status === 'held') return attack(mind, target, situation);

  const toward = believedDirection(target, ship, tick);
  const orders: Order[] = isPlotted(target) ? [] : [{ kind: 'course', heading: toward }];
  if (tick < mind.pingTick) return orders;
  mind.pingTick = tick + secondsToTicks(named(theatre.temperaments, mind.doctrine.temperament).pingSeconds);
  return [...orders, { kind: 'ping', toward }];
}
