/** Whether a track may be fired on, and with what. */
import type { Mount } from '../belief/own-ship.js';
import { believedMotion, isPlotted, type Track } from '../belief/track.js';
import type { RoeLevel } from '../content/schema/theatre.js';
import { named } from '../content/theatre.js';
import { formatList, formatTrack, formatWait } from '../math/format.js';
import { distanceNm } from '../math/geometry.js';
import { secondsToTicks, ticksToSeconds } from '../math/units.js';
import type { Order } from './order.js';
import { isRefusal, noRange, outOfReach, refuse, type Refusal } from './refusal.js';
import { isDeclared, pendingOf, type Situation } from './situation.js';

interface Clearance {
  readonly holds: (track: Track, situation: Situation) => boolean;
  readonly needs: (situation: Situation) => string;
}

const CLEARANCES: Readonly<Record<RoeLevel['clears'][number], Clearance>> = {
  aggressor: {
    holds: (track) => track.aggressor || track.munition || track.domain.isWeapon,
    needs: () => 'seen to fire',
  },
  confirmed: {
    holds: (track, { theatre }) =>
      track.allegiance === 'hostile' && track.confidence >= theatre.rules.confirmedFrom,
    needs: ({ theatre }) => `read hostile at ${theatre.rules.confirmedFrom}% or more`,
  },
  released: {
    holds: (track, { released }) => released.includes(track.number),
    needs: () => 'authorised as a target',
  },
  declared: {
    holds: (track, situation) => isDeclared(situation, track.number),
    needs: () => 'declared hostile',
  },
};

export function refuseByRoe(track: Track, situation: Situation): Refusal | null {
  const { roe, theatre } = situation;
  const { name, clears } = named(theatre.roe, roe);
  if (clears.some((clearance) => CLEARANCES[clearance].holds(track, situation))) return null;
  const needs = formatList(
    clears.toReversed().map((clearance) => CLEARANCES[clearance].needs(situation)),
    'or',
  );
  const reads = track.confidence >= theatre.rules.probableFrom ? (track.allegiance ?? 'unknown') : 'unknown';
  const reason = needs
    ? `${name}: ${formatTrack(track.number)} must be ${needs}. It reads ${reads} at ${track.confidence}%.`
    : `${name}: nothing may be fired on.`;
  return refuse('roe', reason, { roe, confidence: track.confidence });
}

export const canTarget = ({ weapon }: Mount, track: Track): boolean =>
  weapon.killChance.has(track.domain.id) && (weapon.engagesMunitions || !track.munition);

/** A mount as it will be once the pending shots have left it. */
function afterPending(mount: Mount, situation: Situation): Mount {
  const shots = pendingOf(situation, 'engage').filter(
    ({ weapon, untilDestroyed }) => weapon === mount.id && !untilDestroyed,
  ).length;
  if (shots === 0) return mount;
  const stock = mount.stock === null ? null : mount.stock - shots * mount.weapon.rounds;
  return { ...mount, stock, readyTick: situation.tick + secondsToTicks(mount.weapon.cooldownSeconds) };
}

/** Why a mount will not serve, leaving aside that it may be reloading. */
function refuseMount(mount: Mount, track: Track, { ship, tick }: Situation): Refusal | null {
  const { name, reachNm, rounds } = mount.weapon;
  if (!canTarget(mount, track)) return refuse('wrong-domain', `${name} cannot engage this kind of target.`);
  if (!mount.working) return refuse('out-of-action', `${name} is out of action.`);
  if (mount.stock !== null && mount.stock < rounds)
    return refuse('none-left', `${name} has ${mount.stock} rounds left, and a shot takes ${rounds}.`);
  if (!isPlotted(track)) return noRange(track.number);
  return outOfReach(track.number, distanceNm(ship, believedMotion(track, tick)), name, reachNm);
}

/** The named mount, or the first that will serve, in the order they are fitted. */
export function chooseMount(track: Track, weaponId: string | null, situation: Situation): Mount | Refusal {
  const refusals: Refusal[] = [];
  for (const fitted of situation.ship.mounts) {
    if (weaponId === null ? fitted.weapon.pointDefence || !canTarget(fitted, track) : fitted.id !== weaponId)
      continue;
    const mount = afterPending(fitted, situation);
    const refusal = refuseMount(mount, track, situation);
    if (!refusal) return mount;
    refusals.push(refusal);
  }
  // The most useful thing to hear is how near the longest weapon that could fire comes to reaching.
  refusals.sort((a, b) => (b.reachNm ?? 0) - (a.reachNm ?? 0));
  return refusals[0] ?? refuse('wrong-domain', `No weapon aboard can engage ${formatTrack(track.number)}.`);
}

/** A single shot comes back with its weapon chosen. A standing engagement can wait for a reload. */
export function admitEngagement(
  order: Order<'engage'>,
  track: Track,
  situation: Situation,
): Order<'engage'> | Refusal {
  const mount = refuseByRoe(track, situation) ?? chooseMount(track, order.weapon, situation);
  if (isRefusal(mount)) return mount;
  if (order.untilDestroyed) return order;
  const readyInS = ticksToSeconds(mount.readyTick - situation.tick);
  if (readyInS > 0)
    return refuse('not-ready', `${mount.weapon.name} is reloading: ready in ${formatWait(readyInS)}.`, {
      readyInS,
    });
  return { kind: 'engage', track: order.track, weapon: mount.id, untilDestroyed: false };
}
