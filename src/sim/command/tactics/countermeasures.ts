/** How a captain manages heat, and when it hides, lies, jams and launches bodies. */
import { isBroken } from '../../../content/envelope.js';
import { angleBetweenDeg } from '../../../math/angles.js';
import { closestApproach, type Motion } from '../../../math/geometry.js';
import type { OwnGear } from '../../belief/own-ship.js';
import { believedDirection, isPainting, type Plotted, type Track } from '../../belief/track.js';
import { chargesLeft } from '../orders/gear.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import type { Captain } from './captain-state.js';
/** It sheds heat when its worst item has fallen this far, and goes cold again only once all are well. */
const TOO_HOT = 0.5;

/** A weapon that will pass farther off than this is somebody else's. */
const THREAT_NM = 2;

const launcher = ({ ship }: Situation, carriesHeat: boolean): OwnGear | undefined =>
  ship.gear.find(
    (item) =>
      item.kind === 'deployer' &&
      'carries' in item.gear &&
      item.gear.carries.best > 0 === carriesHeat &&
      chargesLeft(item) > 0,
  );

/** A ship that wants to be dark throws her heat overboard if she can, and shows her fins only if she must. */
export function heatRemedy(
  wantsCold: boolean,
  gear: readonly Pick<OwnGear, 'on' | 'wrecked' | 'performance'>[],
  { isOpen, hasTender, hasVent }: Record<'isOpen' | 'hasTender' | 'hasVent', boolean>,
): 'open' | 'shut' | 'tender' | 'vent' | null {
  const worst = gear.reduce(
    (least, item) => (item.on && !item.wrecked ? Math.min(least, item.performance) : least),
    1,
  );
  if (wantsCold && worst > TOO_HOT) return worst === 1 && isOpen ? 'shut' : null;
  if (wantsCold && (hasTender || hasVent)) return hasTender ? 'tender' : 'vent';
  return isOpen ? null : 'open';
}

export function manageHeat(wantsCold: boolean, situation: Situation): Order[] {
  const { gear } = situation.ship;
  const tender = launcher(situation, true);
  const remedy = heatRemedy(wantsCold, gear, {
    isOpen: gear.some((item) => item.kind === 'radiator' && item.on),
    hasTender: tender !== undefined,
    hasVent: gear.some((item) => item.kind === 'vent' && chargesLeft(item) > 0),
  });
  if (remedy === 'tender') return [{ kind: 'deploy', item: tender?.id ?? null }];
  if (remedy === 'vent') return [{ kind: 'vent' }];
  return remedy ? [{ kind: 'switch', item: 'radiator', on: remedy === 'open' }] : [];
}

export const isAboutToHit = (closestNm: number, closestInS: number, withinS: number): boolean =>
  closestNm < THREAT_NM && closestInS > 0 && closestInS < withinS;

export function isComing({ fix }: Plotted, ship: Motion, withinS = Infinity): boolean {
  const { closestNm, closestInS } = closestApproach(ship, fix);
  return isAboutToHit(closestNm, closestInS, withinS);
}

/** Beacon off, and a rock's story if she has the gear for one and there are rocks about. */
export function lieLow({ ship, theatre }: Situation): Order[] {
  const silence: Order = { kind: 'switch', item: 'transponder', on: false };
  if (ship.disguise)
    return ship.disguise.limits.some((limit) => limit.name === 'belt' && isBroken(limit))
      ? [silence, { kind: 'claim', disguise: null }]
      : [silence];
  const background = [...theatre.backgrounds.keys()].find((kind) => ship.chunksNear(kind));
  return background === undefined ? [silence] : [silence, { kind: 'claim', disguise: { background } }];
}

/** A body for each weapon that is coming, and a cloud when the bodies have run out. */
export function evade(captain: Captain, situation: Situation): Order[] {
  const { ship, book } = situation;
  const threat = book.inbound.find(
    (track) =>
      isComing(track, ship, captain.temperament.decoysAtSeconds) && !captain.decoyed.includes(track.number),
  );
  if (!threat) return [];
  captain.decoyed = [...captain.decoyed.filter((number) => book.tracks.has(number)), threat.number];
  const body = launcher(situation, false) ?? launcher(situation, true);
  return [body ? { kind: 'deploy', item: body.id } : { kind: 'vent' }];
}

export function findHunter({ book }: Situation): Track | undefined {
  let hunter: Track | undefined;
  for (const track of book.tracks.values())
    if (
      track.paint &&
      track.status !== 'destroyed' &&
      track.allegiance !== 'friendly' &&
      track.paint.tick > (hunter?.paint?.tick ?? -1)
    )
      hunter = track;
  return hunter;
}

/** A jammer is heard from far off, so it runs only against somebody who has been looking. */
export function jam(
  { temperament }: Captain,
  hunter: Track | undefined,
  isHiding: boolean,
  situation: Situation,
): Order[] {
  const { ship, tick } = situation;
  const jammer = temperament.jams ? ship.gear.find(({ kind }) => kind === 'jammer') : undefined;
  if (jammer?.gear.kind !== 'jammer') return [];
  if (!hunter || isHiding) return jammer.on ? [{ kind: 'jam', toward: null }] : [];
  const toward = believedDirection(hunter, ship, tick);
  const isAimed =
    jammer.on && ship.jamToward && angleBetweenDeg(toward, ship.jamToward) < jammer.gear.coneDeg / 4;
  return isAimed ? [] : [{ kind: 'jam', toward }];
}

/** A story is no use against somebody who already has a lock. */
export function masquerade(
  { temperament: { passesFor } }: Captain,
  hunter: Track | undefined,
  { ship, tick }: Situation,
): Order[] {
  const isLocked = hunter?.paint?.kind === 'track' && isPainting(hunter.paint, tick);
  if (!passesFor || ship.disguise || !hunter || isLocked) return [];
  return [{ kind: 'claim', disguise: { ...passesFor, iff: passesFor.allegiance } }];
}
