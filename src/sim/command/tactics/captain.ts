/** A captain for a ship that is not the player's. It reads its own belief, and gives the orders that a player could. */
import { secondsToTicks } from '../../../math/units.js';
import type { Track } from '../../belief/track.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { chooseOpponent, mayFireOn } from './assess.js';
import { ping } from './attack.js';
import type { Captain } from './captain-state.js';
import { evade, findHunter, jam, lieLow, manageHeat, masquerade } from './countermeasures.js';
import { isUnderCover } from './cover.js';
import { controlEmissions, isPeeking, planPeek } from './emissions.js';
import { comeBack, reviewErrand } from './errands.js';
import { identify, scout } from './identify.js';
import { intercept, isMidSalvo } from './launch.js';
import { manoeuvre } from './manoeuvre.js';
import { keepAltitude, keepOffLand } from './moves.js';

/** Whatever a tactic asks for, the flagship's orders on weapons and silence stand. */
function isAllowed(order: Order, { tasking }: Captain, { book }: Situation): boolean {
  if (order.kind === 'ping') return tasking.radiates !== false;
  if (order.kind !== 'engage' && order.kind !== 'fireOnBearing') return true;
  const track = book.tracks.get(order.track ?? 0);
  return track !== undefined && mayFireOn(tasking, track);
}

/** When it must next think, if no news comes first. */
function restTickOf(captain: Captain, enemy: Track | undefined, situation: Situation): number {
  const { tick, book, ship, theatre } = situation;
  const isUrgent =
    book.inbound.some(({ status }) => status === 'held') ||
    (ship.design.domain.symbol === 'air' &&
      captain.doctrine.task !== 'shadow' &&
      (!!enemy || captain.leg === 'homebound')) ||
    (!!enemy && isMidSalvo(captain, enemy, situation));
  if (isUrgent) return 0;
  const restTick = tick + secondsToTicks(theatre.rules.tactics.restSeconds);
  return isPeeking(captain, situation) ? Math.min(restTick, captain.peekEndTick) : restTick;
}

/** The captain's orders for this second. Any that the gate refuses are dropped. */
export function think(captain: Captain, situation: Situation, isInCrowd = false): Order[] {
  const { temperament } = captain;
  const errand = reviewErrand(captain, situation);
  const enemy =
    captain.tasking.errand?.kind === 'attack' ? errand : chooseOpponent(captain, situation, isInCrowd);
  captain.target = enemy?.number ?? null;
  const returning = comeBack(captain);
  const move = manoeuvre(captain, enemy, errand, situation);
  const { isHiding = false, isSilent = isHiding, isLeaving = false } = move;
  const sought = errand ?? enemy;
  planPeek(captain, sought, !isLeaving && (!isSilent || temperament.radiates === 'briefly'), situation);
  const hunter = temperament.jams || temperament.passesFor ? findHunter(situation) : undefined;
  const { disguise, design } = situation.ship;
  const { radiates } = captain.tasking;
  // Disguised as a ship, she keeps her radiators open: a cold ship would look wrong, and the gear needs cooling.
  const wantsCold = disguise ? disguise.background !== null : isHiding;
  const orders = [
    ...[...returning, ...move.orders].map((order) => keepOffLand(order, situation)),
    ...keepAltitude(captain, situation),
    ...controlEmissions(captain, sought, isSilent, situation),
    ...(radiates ? ping(captain, sought, situation) : []),
    ...(isLeaving ? [] : identify(captain, isSilent && !isPeeking(captain, situation), situation)),
    ...scout(captain, isSilent || isLeaving ? undefined : sought, situation),
    ...intercept(captain, situation),
    ...(isHiding ? lieLow(situation) : masquerade(captain, hunter, situation)),
    ...(design.thermal ? manageHeat(captain, wantsCold, situation) : []),
    ...jam(
      captain,
      hunter,
      isHiding || disguise !== null || isUnderCover(captain) || radiates === false,
      situation,
    ),
    ...evade(captain, situation),
  ].filter((order) => isAllowed(order, captain, situation));
  const isLaunching = orders.some(({ kind }) => kind === 'engage' || kind === 'fireOnBearing');
  captain.restTick = isLaunching ? 0 : restTickOf(captain, enemy, situation);
  return orders;
}
