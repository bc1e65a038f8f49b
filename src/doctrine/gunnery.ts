/** The shots that a crew takes without being told each time. */
import { closestApproach, distanceNm } from '../math/geometry.js';
import type { Engagement } from '../orders/command.js';
import { canTarget } from '../orders/engagement.js';
import { admit } from '../orders/gate.js';
import type { Order } from '../orders/order.js';
import { isRefusal, type Refusal } from '../orders/refusal.js';
import type { Situation } from '../orders/situation.js';

/** Shoot, look, shoot. Gives the next shot, null to wait, or the refusal that ends the engagement. */
export function pressEngagement({ track, weapon }: Engagement, situation: Situation): Order | Refusal | null {
  const answer = admit({ kind: 'engage', track, weapon, untilDestroyed: false }, situation);
  const awaitingResult = situation.command.shots.some((shot) => shot.track === track);
  if (isRefusal(answer)) {
    const willPass =
      answer.why === 'not-ready' ||
      answer.why === 'out-of-reach' ||
      (answer.why === 'none-left' && awaitingResult);
    return willPass ? null : answer;
  }
  // Fire on a stale track could not be seen to work, and would go on until the magazine was empty.
  return awaitingResult || situation.book.tracks.get(track)?.status !== 'held' ? null : answer;
}

/** One shot at each munition that is in reach and coming at this ship. */
export function pointDefence({ ship, book, command, theatre, tick }: Situation): Order<'engage'>[] {
  return book.inbound.flatMap((track) => {
    if (track.status !== 'held' || command.defended.includes(track.number)) return [];
    const rangeNm = distanceNm(ship, track.fix);
    const mount = ship.mounts.find(
      (fitted) =>
        fitted.weapon.pointDefence &&
        fitted.readyTick <= tick &&
        rangeNm <= fitted.weapon.reachNm &&
        canTarget(fitted, track),
    );
    if (!mount) return [];
    const { closestNm, closureKt } = closestApproach(ship, track.fix);
    const isComing = closureKt > 0 && closestNm <= theatre.rules.pointDefenceMissNm;
    return isComing ? { kind: 'engage', track: track.number, weapon: mount.id, untilDestroyed: false } : [];
  });
}
