/** The shots that a crew takes without being told each time. The player's crew and a captain's are the same. */
import { closestApproach, distanceNm } from '../../../math/geometry.js';
import { insertSorted } from '../../../math/scalar.js';
import type { Mount } from '../../belief/own-ship.js';
import { believedMotion, isPlotted, type Plotted, type Track } from '../../belief/track.js';
import { bears } from '../../combat/solution/arc.js';
import type { Engagement } from '../orders/command.js';
import { canTarget, chooseMount, refuseByRoe, refuseOutright, TEMPORARY } from '../orders/engagement.js';
import { admit } from '../orders/gate.js';
import type { Order } from '../orders/order.js';
import { isRefusal, type Refusal } from '../orders/refusal.js';
import type { Situation } from '../orders/situation.js';
import { solve } from '../orders/solution.js';

/** Fire despite poor odds once sensor × spread reaches this, since waiting would gain little. */
const NEAR_IDEAL = 0.7;

function isWorthFiring(mount: Mount, track: Plotted, leastOdds: number, situation: Situation): boolean {
  const { chance, factors } = solve(mount, track, situation);
  return chance >= leastOdds || factors.sensor * factors.spread >= NEAR_IDEAL;
}

/** The lock is on nothing, or on a target of standing fire that no shot is flying at and no weapon can reach or bear on. */
function isLockFree(situation: Situation): boolean {
  const { book, command } = situation;
  if (book.lock === null) return true;
  const track = book.tracks.get(book.lock.track);
  if (!track || command.shots.some((shot) => shot.track === track.number)) return false;
  const engagements = command.engagements.filter((engagement) => engagement.track === track.number);
  const isStalled = ({ weapon }: Engagement): boolean => {
    const mount = chooseMount(track, weapon, situation);
    return isRefusal(mount) && (mount.why === 'out-of-reach' || mount.why === 'out-of-arc');
  };
  return engagements.length > 0 && engagements.every(isStalled);
}

/**
 * Whether the gate's answer for that mount could only be to wait, which saves asking. That is so while the mount is fit
 * to fire and is too far off, does not bear, or has the lock and is busy.
 */
function canOnlyWait(mount: Mount, track: Track, isAwaiting: boolean, situation: Situation): boolean {
  const { ship, book, tick } = situation;
  if (!isPlotted(track) || track.status === 'destroyed') return false;
  const isBusy = book.lock?.track === track.number && (isAwaiting || mount.readyTick > tick);
  const target = believedMotion(track, tick);
  return (
    (isBusy || distanceNm(ship, target) > mount.weapon.reachNm || !bears(ship, mount, target)) &&
    !refuseOutright(mount, track) &&
    !refuseByRoe(track, situation)
  );
}

/** Fires one weapon, then waits for the result. Returns an order, null to wait, or a final refusal. */
function pressWith(
  weapon: string | null,
  { track: number, leastOdds }: Engagement,
  situation: Situation,
): Order | Refusal | null {
  const { command, book, ship } = situation;
  const track = book.tracks.get(number);
  const awaitingResult = command.shots.some(
    (shot) => shot.track === number && (weapon === null || shot.weapon === weapon),
  );
  const named = ship.mounts.find(({ id }) => id === weapon);
  if (named && track && canOnlyWait(named, track, awaitingResult, situation)) return null;
  const answer = admit({ kind: 'engage', track: number, weapon, untilDestroyed: false }, situation);
  if (isRefusal(answer)) {
    if (answer.why === 'no-lock' && isLockFree(situation)) return { kind: 'lock', track: number };
    const isHot =
      answer.why === 'out-of-action' && ship.gear.some(({ id, halt }) => id === weapon && halt !== null);
    return TEMPORARY.includes(answer.why) || isHot || (answer.why === 'none-left' && awaitingResult)
      ? null
      : answer;
  }
  const mount = ship.mounts.find(({ id }) => answer.kind === 'engage' && id === answer.weapon);
  // Fire on a stale track could not be seen to work, and would go on until the magazine was empty.
  if (awaitingResult || !mount || !track || !isPlotted(track) || track.status !== 'held') return null;
  if (mount.weapon.projectile && situation.isCovered(number)) return null;
  return leastOdds === 0 || isWorthFiring(mount, track, leastOdds, situation) ? answer : null;
}

/** The orders to give now, or the refusal that ends the engagement once no weapon can go on with it. */
export function pressEngagement(engagement: Engagement, situation: Situation): Order[] | Refusal {
  const { ship, theatre } = situation;
  const mounts = ship.mounts
    .filter(({ weapon }) => !weapon.pointDefence && !weapon.byOrderOnly)
    .map(({ id }) => id);
  const isBroadside = engagement.weapon === null && theatre.rules.fire.broadsides && mounts.length > 0;
  const answers = (isBroadside ? mounts : [engagement.weapon]).map((weapon) =>
    pressWith(weapon, engagement, situation),
  );
  const refusals = answers.filter((answer) => answer !== null && isRefusal(answer));
  const [first] = refusals;
  return first && refusals.length === answers.length
    ? first
    : answers.filter((answer): answer is Order => answer !== null && !isRefusal(answer));
}

/** A shot at the munition that is in reach and will get here first, from each mount that is ready. */
export function pointDefence({ ship, book, command, theatre, tick }: Situation): Order<'engage'>[] {
  const threats: { track: Plotted; closestInS: number }[] = [];
  for (const track of book.inbound) {
    if (track.status !== 'held') continue;
    const { closureKt, closestNm, closestInS } = closestApproach(ship, track.fix);
    if (closureKt > 0 && closestNm <= theatre.rules.fire.pointDefenceMissNm)
      insertSorted(threats, { track, closestInS }, (a, b) => a.closestInS - b.closestInS);
  }
  if (threats.length === 0) return [];
  return ship.mounts.flatMap((mount) => {
    const { pointDefence: isAutomatic, reachNm, triesEach, cooldownSeconds } = mount.weapon;
    if (!isAutomatic || mount.readyTick > tick) return [];
    const open = threats.filter(
      ({ track }) =>
        (command.defended.get(track.number) ?? 0) < triesEach &&
        distanceNm(ship, track.fix) <= reachNm &&
        canTarget(mount, track),
    );
    return open
      .slice(0, cooldownSeconds > 0 ? 1 : Infinity)
      .map(({ track }) => ({ kind: 'engage', track: track.number, weapon: mount.id, untilDestroyed: false }));
  });
}
