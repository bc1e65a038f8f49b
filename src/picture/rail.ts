/** The orders on offer. Each is put to the same gate that would judge it if it were given. */
import type { Track } from '../belief/track.js';
import { rungIntent } from '../content/schema/order.js';
import { chooseMount } from '../orders/engagement.js';
import { admit } from '../orders/gate.js';
import { lockedTrack } from '../orders/gear.js';
import { parseOrder } from '../orders/parse.js';
import { isRefusal } from '../orders/refusal.js';
import { selectedTrack, type Situation } from '../orders/situation.js';
import { hitProbability } from '../solution/odds.js';
import type { Offer, Rail, WeaponOffer } from './types.js';

export function offer(situation: Situation, intent: string, payload: object): Offer {
  const order = { intent, payload };
  const parsed = parseOrder(order, situation);
  const answer = isRefusal(parsed) ? parsed : admit(parsed, situation);
  return { order, refusal: isRefusal(answer) ? answer : null };
}

/** From the hull that the return suggests; the roll will use the true one. */
function oddsAgainst(
  track: Track | undefined,
  weaponId: string | null,
  situation: Situation,
): Pick<WeaponOffer, 'name' | 'odds'> {
  const mount = track && chooseMount(track, weaponId, situation);
  if (!track || !mount || isRefusal(mount))
    return { name: situation.ship.mounts.find(({ id }) => id === weaponId)?.weapon.name ?? null, odds: null };
  const hull = situation.theatre.contactHulls[track.size ?? 'medium'];
  const odds = hitProbability(mount.weapon, {
    domain: track.domain.id,
    hull,
    aim: hull.centre,
    tracked: track.status === 'held',
  });
  return { name: mount.weapon.name, odds };
}

export function viewRail(situation: Situation): Rail {
  const { ladder, vocabulary } = situation.theatre;
  const track = situation.book.tracks.get(selectedTrack(situation) ?? 0);
  const target = track ? { track: track.number } : {};
  const onTrack = (intent: string): Offer => offer(situation, intent, target);
  const lock = (): Offer =>
    (track && lockedTrack(situation) !== track.number) || lockedTrack(situation) === null
      ? onTrack('order:lock')
      : offer(situation, 'order:unlock', {});
  const withWeapon = (weapon: string | null): WeaponOffer => {
    const payload = weapon === null ? target : { ...target, weapon };
    return {
      ...offer(situation, 'order:engage', payload),
      ...oddsAgainst(track, weapon, situation),
      weapon,
      untilDestroyed: offer(situation, 'order:engage', { ...payload, untilDestroyed: true }),
    };
  };
  return {
    rungs: ladder
      .filter(({ automatic }) => !automatic)
      .map(({ id }) => ({ ...onTrack(rungIntent(id)), rung: id })),
    close: situation.theatre.automatic.look ? onTrack('order:close') : null,
    lock: situation.ship.gear.some(({ gear }) => gear.kind === 'director') ? lock() : null,
    shadow: onTrack('order:shadow'),
    ignore: onTrack('order:ignore'),
    declare: onTrack('order:declare'),
    ceaseFire: offer(situation, 'order:ceaseFire', {}),
    engage: withWeapon(null),
    weapons: vocabulary.weapon.map(withWeapon),
  };
}
