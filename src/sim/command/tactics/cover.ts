/** A captain that is waiting for its moment: in ambush, in hiding, posing as something harmless, or stalking. */
import type { Mount } from '../../belief/own-ship.js';
import { believedDirection, type Track } from '../../belief/track.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { chooseEnemy, rangeTo } from './assess.js';
import type { Captain } from './captain-state.js';
import { isComing } from './countermeasures.js';

const UNDER_COVER: readonly Captain['doctrine']['task'][] = ['ambush', 'hide', 'pose', 'stalk'];

/** A stalker follows only what is within 45° of her bow. To swing round after another would show her flank to the first. */
const AHEAD_COSINE = Math.SQRT1_2;

export const isUnderCover = ({ doctrine, isSprung }: Captain): boolean =>
  !isSprung && UNDER_COVER.includes(doctrine.task);

/** A lock ends an ambush. Other cover ends only when an aggressor locks or damages the ship, or a weapon is coming at her. */
export function isFoundOut({ doctrine }: Captain, enemy: Track, situation: Situation): boolean {
  const { ship, book } = situation;
  const isLocked = enemy.paint?.kind === 'track';
  if (doctrine.task === 'ambush') return isLocked;
  return (
    (enemy.aggressor && (isLocked || ship.integrity < 1)) ||
    book.inbound.some((track) => isComing(track, situation))
  );
}

export function isTimeToSpring(
  captain: Captain,
  enemy: Track,
  { weapon }: Mount,
  situation: Situation,
): boolean {
  const springsNm = captain.doctrine.springsNm ?? captain.temperament.standOff * weapon.reachNm;
  return rangeTo(enemy, situation) <= springsNm || isFoundOut(captain, enemy, situation);
}

export function chooseQuarry(captain: Captain, situation: Situation): Track | undefined {
  const { ship, tick } = situation;
  return chooseEnemy(captain, situation, (track) => {
    const { x, y } = believedDirection(track, ship, tick);
    return x * ship.headingX + y * ship.headingY >= AHEAD_COSINE;
  });
}

/** A disguise covers only an arc round the bow. A ship that passes for a chunk must drift, so she does not turn. */
export function pointBowAt({ cruiseKt }: Captain, enemy: Track, { ship, tick }: Situation): Order[] {
  if (ship.disguise?.background) return [];
  return [
    { kind: 'course', heading: believedDirection(enemy, ship, tick) },
    { kind: 'speed', speedKt: cruiseKt },
  ];
}
