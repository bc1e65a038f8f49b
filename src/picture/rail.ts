/** What can be ordered for the selected track, and at what odds. */
import { rungIntent, type Payloads } from '../content/schema/order.js';
import { courseOf } from '../math/angles.js';
import { wrapDegrees } from '../math/geometry.js';
import { isPlotted, type Track } from '../sim/belief/track.js';
import type { Factors } from '../sim/combat/solution/odds.js';
import { chooseMount, mountToBear } from '../sim/command/orders/engagement.js';
import { admit } from '../sim/command/orders/gate.js';
import { lockedTrack } from '../sim/command/orders/gear.js';
import { readOwn, readRung } from '../sim/command/orders/parse.js';
import { isRefusal } from '../sim/command/orders/refusal.js';
import { selectedTrack, type Situation } from '../sim/command/orders/situation.js';
import { aimedAt, solve } from '../sim/command/orders/solution.js';
import { offer, offerOf } from './offer.js';
import type { Offer, Rail, WeakestFactor, WeaponOffer } from './types.js';

/** A factor of the odds that is above this is not reported as the limit. */
const LIMITING_FACTOR = 0.9;

function weakestFactorOf(factors: Factors, { ship, theatre }: Situation): WeakestFactor | null {
  const [name, least] = (Object.entries(factors) as [keyof Factors, number][]).reduce((a, b) =>
    b[1] < a[1] ? b : a,
  );
  if (least > LIMITING_FACTOR) return null;
  return name === 'accuracy' && ship.targeting === theatre.rules.fire.unaided ? 'unaided' : name;
}

function oddsAgainst(
  track: Track | undefined,
  weaponId: string | null,
  situation: Situation,
): Pick<WeaponOffer, 'name' | 'mount' | 'odds' | 'limit'> {
  const chosen = track && chooseMount(track, weaponId, situation);
  if (track && isPlotted(track) && chosen && !isRefusal(chosen)) {
    const { salvoChance, factors } = solve(chosen, track, situation);
    return {
      name: chosen.name,
      mount: chosen.id,
      odds: salvoChance,
      limit: weakestFactorOf(factors, situation),
    };
  }
  const named = situation.ship.mounts.find(({ id }) => id === weaponId);
  return {
    name: named?.name ?? null,
    mount: (named ?? (track && mountToBear(track, null, situation)))?.id ?? null,
    odds: null,
    limit: null,
  };
}

function viewAims(track: Track, situation: Situation): Rail['aims'] {
  return track.reveals.map((reveal) => {
    const aimed = aimedAt(track, situation) === reveal;
    const { name, cells, serial } = reveal;
    const namesakes = track.reveals.filter((other) => other.name === name);
    return {
      ...offer(situation, 'order:aim', { track: track.number, item: aimed ? null : serial }),
      name,
      label: namesakes.length > 1 ? `${name} ${namesakes.indexOf(reveal) + 1}` : name,
      cells,
      aimed,
    };
  });
}

function viewOnBearing(
  payload: Payloads['order:fireOnBearing'],
  situation: Situation,
): WeaponOffer['onBearing'] {
  const order = { intent: 'order:fireOnBearing', payload } as const;
  const read = readOwn(order.intent, payload, situation);
  const answer = isRefusal(read) ? read : admit(read, situation);
  return isRefusal(answer)
    ? { order, refusal: answer, mount: null }
    : { order, refusal: null, mount: answer.kind === 'fireOnBearing' ? answer.weapon : null };
}

/** The offer is for the way that the mount faces, so that it is refused only if no bearing would do. */
function viewOnAnyBearing(weapon: string | null, situation: Situation): Offer | null {
  const { mounts, headingX, headingY } = situation.ship;
  const mount = mounts.find(({ id }) => id === weapon);
  if (!mount?.weapon.projectile) return null;
  const bearing = wrapDegrees(courseOf(headingX, headingY) + mount.rotationDeg);
  return offer(situation, 'order:fireOnBearing', { weapon: mount.id, bearing });
}

export function viewRail(situation: Situation): Rail {
  const { ladder } = situation.theatre;
  const track = situation.book.tracks.get(selectedTrack(situation) ?? 0);
  const target = track ? { track: track.number } : {};
  const onTrack = (
    intent: `order:${'lock' | 'close' | 'shadow' | 'ignore' | 'declare' | 'station'}`,
  ): Offer => offer(situation, intent, target);
  const station = onTrack('order:station');
  const lock = (): Offer =>
    (track && lockedTrack(situation) !== track.number) || lockedTrack(situation) === null
      ? onTrack('order:lock')
      : offer(situation, 'order:unlock', {});
  const withWeapon = (weapon: string | null): WeaponOffer => {
    // Node 20 is slow to add a key to an object that began as a spread, and this runs for every weapon in every picture.
    const payload = Object.assign({}, target, weapon === null ? null : { weapon });
    const { order, refusal } = offer(situation, 'order:engage', payload);
    const { name, mount, odds, limit } = oddsAgainst(track, weapon, situation);
    return {
      order,
      refusal,
      name,
      mount,
      odds,
      limit,
      weapon,
      keepInArc: situation.ship.mounts.some(({ arcDeg }) => arcDeg < 360)
        ? offer(situation, 'order:keepInArc', payload)
        : null,
      onBearing: track && track.status !== 'held' ? viewOnBearing(payload, situation) : null,
      onAnyBearing: viewOnAnyBearing(weapon, situation),
      untilDestroyed: offer(situation, 'order:engage', Object.assign({}, payload, { untilDestroyed: true })),
    };
  };
  return {
    rungs: ladder
      .filter(({ automatic }) => !automatic)
      .map(({ id }) => ({
        ...offerOf(
          { intent: rungIntent(id), payload: target },
          readRung(id, target, { situation, lookUp: undefined }),
          situation,
        ),
        rung: id,
      })),
    close: situation.theatre.automatic.look ? onTrack('order:close') : null,
    lock: situation.ship.gear.some(({ gear }) => gear.kind === 'director') ? lock() : null,
    station,
    release: track?.takesStation ? station : null,
    shadow: onTrack('order:shadow'),
    ignore: onTrack('order:ignore'),
    declare: onTrack('order:declare'),
    ceaseFire: offer(situation, 'order:ceaseFire', {}),
    engage: withWeapon(null),
    weapons: situation.ship.partNames.weapon.map(withWeapon),
    hull: track?.status === 'destroyed' ? null : (track?.hull?.cells ?? null),
    aims: track ? viewAims(track, situation) : [],
  };
}
