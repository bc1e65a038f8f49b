/** Whether a track may be fired on, and with what. */
import { crossesLand, isBehindLand } from '../../../content/model/terrain.js';
import { named } from '../../../content/model/theatre.js';
import type { RoeLevel } from '../../../content/schema/theatre.js';
import { bearingDeg, courseOf } from '../../../math/angles.js';
import { formatBearing, formatList, formatNm, formatTrack, formatWait } from '../../../math/format.js';
import { distanceNm, type Motion, type Point } from '../../../math/geometry.js';
import { insertSorted } from '../../../math/scalar.js';
import { ticksToSeconds } from '../../../math/units.js';
import { LOCKED_ABOVE } from '../../belief/book.js';
import type { Mount } from '../../belief/own-ship.js';
import {
  believedMotion,
  isPlotted,
  shownAllegiance,
  viewedAt,
  type Plotted,
  type Track,
} from '../../belief/track.js';
import { bears } from '../../combat/solution/arc.js';
import type { Order } from './order.js';
import { plannedMount } from './planned.js';
import { isRefusal, noRange, outOfReach, refuse, type Refusal } from './refusal.js';
import { isDeclared, type Situation } from './situation.js';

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

export const refuseClutter = ({ number, background }: Track): Refusal =>
  refuse(
    'wrong-domain',
    `${formatTrack(number)} reads as ${background}, which is not a target. Illuminate it if you doubt that.`,
  );

export function refuseByRoe(track: Track, situation: Situation): Refusal | null {
  if (track.background !== null) return refuseClutter(track);
  const { roe, theatre } = situation;
  const { name, clears } = named(theatre.roe, roe);
  for (const clearance of clears) if (CLEARANCES[clearance].holds(track, situation)) return null;
  const unmet: string[] = [];
  for (const clearance of clears) unmet.unshift(CLEARANCES[clearance].needs(situation));
  const needs = formatList(unmet, 'or');
  const reads = shownAllegiance(track, theatre.rules) ?? 'unknown';
  const reason = needs
    ? `${name}: ${formatTrack(track.number)} must be ${needs}. It reads ${reads} at ${track.confidence}%.`
    : `${name}: nothing may be fired on.`;
  return refuse('roe', reason, { roe, confidence: track.confidence });
}

export const canTarget = ({ weapon }: Mount, track: Track): boolean =>
  weapon.killChance.has(track.domain.id) && (weapon.engagesMunitions || !track.munition);

/** Why a mount cannot engage the track at any range or bearing. */
export function refuseOutright(mount: Mount, track: Track | undefined): Refusal | null {
  const { name, weapon, stock } = mount;
  if (track && !canTarget(mount, track))
    return refuse('wrong-domain', `${name} cannot engage this kind of target.`);
  if (!mount.working) return refuse('out-of-action', `${name} is out of action.`);
  const isShort = stock !== null && stock < weapon.rounds;
  return isShort
    ? refuse('none-left', `${name} has ${stock} rounds left, and a shot takes ${weapon.rounds}.`)
    : null;
}

function refuseGeometry(
  mount: Mount,
  track: Plotted,
  { ship, tick, land, theatre: { rules } }: Situation,
): Refusal | null {
  const { name, weapon } = mount;
  const target = believedMotion(track, tick);
  const [rangeNm, label] = [distanceNm(ship, target), formatTrack(track.number)];
  if (rangeNm > weapon.reachNm) return outOfReach(track.number, rangeNm, name, weapon.reachNm);
  if (rangeNm < weapon.minRangeNm)
    return refuse(
      'out-of-reach',
      `${label} is at ${formatNm(rangeNm)}, and ${name} needs ${formatNm(weapon.minRangeNm)} or more.`,
      { rangeNm },
    );
  // A sea-skimmer flies at its own height, however high the aircraft that launches it.
  const altitudeFt = weapon.projectile?.altitudeFt ?? ship.altitudeFt;
  const from = { x: ship.x, y: ship.y, altitudeFt, design: ship.design };
  if (!crossesLand(weapon, track.domain, rules) && isBehindLand(land, rules, from, viewedAt(track, target)))
    return refuse('land', `Land lies between the ship and ${label}, and ${name} cannot fire over it.`);
  return refuseArc(mount, ship, target, label);
}

export function refuseArc(mount: Mount, ship: Motion, target: Point, label: string): Refusal | null {
  const { name, rotationDeg, arcDeg } = mount;
  if (bears(ship, mount, target)) return null;
  const middleDeg = courseOf(ship.headingX, ship.headingY) + rotationDeg + 360;
  const covered = `${formatBearing(middleDeg - arcDeg / 2)} to ${formatBearing(middleDeg + arcDeg / 2)}`;
  return refuse(
    'out-of-arc',
    `${label} bears ${formatBearing(bearingDeg(ship, target))}, and ${name} covers ${covered}.`,
  );
}

function refuseUnlocked({ name, weapon }: Mount, track: Track, { book }: Situation): Refusal | null {
  const lock = book.lock?.track === track.number ? book.lock.strength : 0;
  if (weapon.needsLock && lock <= LOCKED_ABOVE) {
    const elsewhere = book.lock && book.lock.track !== track.number && formatTrack(book.lock.track);
    const has = elsewhere ? `the lock is on ${elsewhere}` : `has ${Math.floor(100 * lock)}% of one`;
    return refuse('no-lock', `${name} needs a lock on ${formatTrack(track.number)}, and ${has}.`);
  }
  return null;
}

export function refuseUnpowered({ name, weapon, isStarved }: Mount, { ship }: Situation): Refusal | null {
  if (isStarved) return refuse('no-power', `${name} is short of power.`);
  const stored = ship.storedEnergy;
  return stored < weapon.shotEnergy
    ? refuse(
        'no-power',
        `${name} takes ${weapon.shotEnergy} from the capacitors, which hold ${Math.floor(stored)}.`,
      )
    : null;
}

/** Why a mount will not serve, leaving aside that it may be reloading. */
const refuseMount = (mount: Mount, track: Track, situation: Situation): Refusal | null =>
  refuseOutright(mount, track) ??
  (isPlotted(track) ? refuseGeometry(mount, track, situation) : noRange(track.number)) ??
  refuseUnlocked(mount, track, situation) ??
  refuseUnpowered(mount, situation);

/** With no weapon named, any mount counts but point defence and those that are `byOrderOnly`. */
export const isCandidate = (mount: Mount, track: Track, weaponId: string | null): boolean =>
  weaponId === null
    ? !mount.weapon.pointDefence && !mount.weapon.byOrderOnly && canTarget(mount, track)
    : mount.id === weaponId;

/** The named mount, or else the one with the longest reach that can still fire. One for which `rangeNm` is too near comes last. */
export function mountToBear(
  track: Track,
  weaponId: string | null,
  { ship }: Situation,
  rangeNm = Infinity,
): Mount | undefined {
  const able: Mount[] = [];
  for (const mount of ship.mounts)
    if (isCandidate(mount, track, weaponId) && !refuseOutright(mount, track))
      insertSorted(able, mount, (a, b) => b.weapon.reachNm - a.weapon.reachNm);
  return able.find(({ weapon }) => weapon.minRangeNm <= rangeNm) ?? able[0];
}

/** Ranks refusals for display: lock or power first, then arc, then range by the longest reach. */
const usefulness = ({ why, reachNm }: Refusal): number =>
  why === 'no-lock' || why === 'no-power'
    ? 3e6
    : why === 'out-of-arc' || why === 'land'
      ? 2e6
      : (reachNm ?? 0);

/** The named mount, or the first that will serve, in the order they are fitted. In a broadside, a loaded one comes first. */
export function chooseMount(track: Track, weaponId: string | null, situation: Situation): Mount | Refusal {
  const refusals: Refusal[] = [];
  let reloading: Mount | undefined;
  for (const fitted of situation.ship.mounts) {
    if (!isCandidate(fitted, track, weaponId)) continue;
    const mount = plannedMount(fitted, situation);
    const refusal = refuseMount(mount, track, situation);
    if (refusal) insertSorted(refusals, refusal, (a, b) => usefulness(b) - usefulness(a));
    else if (mount.readyTick <= situation.tick || !situation.theatre.rules.fire.broadsides) return mount;
    else reloading ??= mount;
  }
  return (
    reloading ??
    refusals[0] ??
    refuse('wrong-domain', `No weapon aboard can engage ${formatTrack(track.number)}.`)
  );
}

/** Refusals that waiting or manoeuvring can clear. */
export const TEMPORARY: readonly Refusal['why'][] = [
  'not-ready',
  'out-of-reach',
  'out-of-arc',
  'land',
  'no-lock',
  'no-power',
  'no-range',
];

export function refuseReloading({ name, readyTick }: Mount, { tick }: Situation): Refusal | null {
  const readyInS = ticksToSeconds(readyTick - tick);
  return readyInS > 0
    ? refuse('not-ready', `${name} is reloading: ready in ${formatWait(readyInS)}.`, { readyInS })
    : null;
}

/** A single shot comes back with its weapon chosen. A standing engagement can wait for a reload. */
export function admitEngagement(
  order: Order<'engage'>,
  track: Track,
  situation: Situation,
): Order<'engage'> | Refusal {
  const mount = refuseByRoe(track, situation) ?? chooseMount(track, order.weapon, situation);
  const canWait = order.untilDestroyed && situation.theatre.rules.fire.broadsides;
  if (isRefusal(mount)) return canWait && TEMPORARY.includes(mount.why) ? order : mount;
  if (order.untilDestroyed) return order;
  return refuseReloading(mount, situation) ?? { ...order, weapon: mount.id };
}
