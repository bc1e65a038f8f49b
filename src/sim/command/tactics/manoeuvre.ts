/** What a captain does about its enemy, or about its task when it has none. */
import { secondsToTicks } from '../../../math/units.js';
import type { Mount } from '../../belief/own-ship.js';
import type { Track } from '../../belief/track.js';
import { mountToBear } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { chooseSuspect, isArmedFor, isHurt, rangeTo } from './assess.js';
import { keepInArc, openFire } from './attack.js';
import type { Captain } from './captain-state.js';
import { isComing } from './countermeasures.js';
import { chooseQuarry, isFoundOut, isTimeToSpring, isUnderCover, pointBowAt } from './cover.js';
import { takeLook } from './errands.js';
import { examine } from './identify.js';
import { hasFreshPlot, launch, salvoTickOf } from './launch.js';
import { flee, followTask, goHome, pursue, quietly, type Manoeuvre } from './moves.js';
import { takeShelter } from './shelter.js';

const UNMASK: Order = Object.freeze({ kind: 'claim', disguise: null });

/** Keeping a track in arc takes whatever speed the ship has, so a captain that must be quiet steers for itself. */
function close(captain: Captain, enemy: Track, situation: Situation): Order[] {
  const { firesOn, quietKt } = captain.temperament;
  const isPlaced = enemy.status === 'held' || (firesOn !== 'track' && hasFreshPlot(enemy, situation));
  return isPlaced && quietKt === undefined
    ? keepInArc(captain, enemy.number, situation)
    : pursue(captain, enemy, situation);
}

const fire = (captain: Captain, enemy: Track, mount: Mount, situation: Situation): Order[] => [
  ...(enemy.status === 'held' ? openFire(captain, enemy, situation) : []),
  ...launch(captain, enemy, mount, situation),
];

const attack = (captain: Captain, enemy: Track, mount: Mount, situation: Situation): Order[] => [
  ...(enemy.status === 'held' && situation.ship.disguise?.background ? [UNMASK] : []),
  ...close(captain, enemy, situation),
  ...fire(captain, enemy, mount, situation),
];

function pose(captain: Captain, nearest: Track | undefined, situation: Situation): Order[] {
  const { task, snipes } = captain.doctrine;
  const quarry = task === 'stalk' ? chooseQuarry(captain, situation) : undefined;
  const target = quarry ?? nearest;
  return [
    ...(quarry ? pointBowAt(captain, quarry, situation) : followTask(captain, situation)),
    ...(snipes && target?.status === 'held' ? openFire(captain, target, situation) : []),
  ];
}

function shadow(captain: Captain, enemy: Track, situation: Situation): Order[] {
  const { station } = situation.command;
  const nm = captain.temperament.shadowsNm;
  if (enemy.status !== 'held' && !hasFreshPlot(enemy, situation)) return pursue(captain, enemy, situation);
  // A station on a suspect is much nearer, and is measured from her bow.
  const isKept = station?.kind === 'shadow' && station.track === enemy.number && !station.offBow;
  return isKept ? [] : [{ kind: 'shadow', track: enemy.number, nm, offBowDeg: null }];
}

function watch(captain: Captain, situation: Situation): Order[] {
  const suspect =
    captain.temperament.doubtsWithinNm > 0 && !captain.place ? chooseSuspect(captain, situation) : undefined;
  return suspect ? examine(captain, suspect, situation) : followTask(captain, situation);
}

/** Null once she has left her cover for the attack. */
function keepCover(
  captain: Captain,
  enemy: Track | undefined,
  mount: Mount | undefined,
  situation: Situation,
): Manoeuvre | null {
  const { task } = captain.doctrine;
  captain.isSprung = !!enemy && !!mount && isTimeToSpring(captain, enemy, mount, situation);
  if (task !== 'ambush' && task !== 'hide')
    return { orders: captain.isSprung ? [UNMASK] : pose(captain, enemy, situation) };
  if (captain.isSprung) return null;
  if (captain.place) return { orders: followTask(captain, situation), isSilent: true };
  if (task === 'hide') return { orders: takeShelter(captain, enemy, situation), isSilent: true };
  const speedKt = quietly(captain, situation.ship.orderedSpeedKt);
  return {
    orders: speedKt < situation.ship.orderedSpeedKt ? [{ kind: 'speed', speedKt }] : [],
    isHiding: true,
  };
}

/** A ship that fights with guided weapons, and has launched her last. */
const isSpent = (enemy: Track, mount: Mount | undefined, situation: Situation): boolean =>
  !mount || (!mount.weapon.projectile && isArmedFor(enemy, situation, true));

/** A strike goes out once, and turns for home after one salvo, or at the end of a route on which it found nothing. */
function isStrikeDone(
  captain: Captain,
  enemy: Track | undefined,
  mount: Mount | undefined,
  situation: Situation,
): boolean {
  if (captain.leg === 'homebound' || isHurt(captain, situation)) return true;
  if (enemy) {
    captain.leg = 'ready';
    return isSpent(enemy, mount, situation) || salvoTickOf(captain, enemy, situation) !== undefined;
  }
  const { ship, command } = situation;
  if (command.lastShotId > 0 && captain.leg === 'ready') return true;
  const isRouteRun = captain.leg === 'outbound' && ship.waypoints.length === 0 && !command.station;
  captain.leg = 'outbound';
  return isRouteRun && captain.doctrine.waypoints.length > 0 && !captain.place;
}

/** For a captain that evades: from a torpedo as fast as she can, and from where she last fired as quietly. */
function getClear(
  captain: Captain,
  enemy: Track | undefined,
  mount: Mount | undefined,
  situation: Situation,
): Manoeuvre | null {
  const { evadeSeconds, quietKt } = captain.temperament;
  const torpedo = situation.book.inbound.find(
    (track) => track.domain.symbol === 'subsurface' && isComing(track, situation),
  );
  if (torpedo) return flee(torpedo, situation);
  if (!enemy) return null;
  const firedTick = salvoTickOf(captain, enemy, situation);
  if (firedTick !== undefined) captain.evadeTick = firedTick + secondsToTicks(evadeSeconds);
  const isRunning = situation.tick < captain.evadeTick || isSpent(enemy, mount, situation);
  return isRunning ? flee(enemy, situation, quietKt) : null;
}

/** `errand` is the track that the flagship has sent her to attack or to look at. */
export function manoeuvre(
  captain: Captain,
  enemy: Track | undefined,
  errand: Track | undefined,
  situation: Situation,
): Manoeuvre {
  const { doctrine, temperament } = captain;
  const mount = enemy && mountToBear(enemy, null, situation);
  if (errand && captain.tasking.errand?.kind === 'look') {
    const firing = enemy?.status === 'held' && mount ? fire(captain, enemy, mount, situation) : [];
    return { orders: [...takeLook(captain, errand, situation), ...firing] };
  }
  if (errand) return { orders: mount ? attack(captain, errand, mount, situation) : [] };
  if (doctrine.task === 'strike' && isStrikeDone(captain, enemy, mount, situation))
    return goHome(captain, situation);
  if (doctrine.task === 'shadow' && !captain.isSprung) {
    captain.isSprung = !!enemy && (isFoundOut(captain, enemy, situation) || isHurt(captain, situation));
    if (!captain.isSprung)
      return {
        orders: enemy && !captain.place ? shadow(captain, enemy, situation) : watch(captain, situation),
      };
  }
  const evasion = temperament.evadeSeconds > 0 ? getClear(captain, enemy, mount, situation) : null;
  if (evasion) return evasion;
  if (enemy && (doctrine.task === 'flee' || !mount || isHurt(captain, situation)))
    return flee(enemy, situation);
  const cover = isUnderCover(captain) ? keepCover(captain, enemy, mount, situation) : null;
  if (cover) return cover;

  // An escort, or a consort with a station, does not go chasing after what is out of its reach.
  const isLeashed = doctrine.task === 'escort' || captain.place !== null;
  if (!enemy || !mount || (isLeashed && rangeTo(enemy, situation) > mount.weapon.reachNm))
    return { orders: watch(captain, situation) };
  return { orders: attack(captain, enemy, mount, situation) };
}
