/** When to shed heat, hide, put on a disguise, jam and launch decoys. */
import { isBroken } from '../../../content/model/envelope.js';
import { angleBetweenDeg } from '../../../math/angles.js';
import { closestApproach } from '../../../math/geometry.js';
import type { OwnGear } from '../../belief/own-ship.js';
import { believedDirection, isPainting, type Plotted, type Track } from '../../belief/track.js';
import { chargesLeft } from '../orders/gear.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import type { Captain, Tactician } from './captain-state.js';

const launcher = ({ ship }: Situation, carriesHeat: boolean, threat?: Track): OwnGear | undefined =>
  ship.gear.find(
    (item) =>
      item.kind === 'deployer' &&
      item.gear.kind === 'deployer' &&
      item.gear.carries.best > 0 === carriesHeat &&
      (!threat || (item.gear.lures?.includes(threat.domain.id) ?? true)) &&
      chargesLeft(item) > 0,
  );

/** A ship that wants to be cold sheds heat by tender or vent, and opens her radiators only when she has neither. */
export function manageHeat({ temperament }: Tactician, wantsCold: boolean, situation: Situation): Order[] {
  const { gear, disguise } = situation.ship;
  const running = gear.filter(({ on, wrecked }) => on && !wrecked);
  const worst = running.reduce((least, { performance }) => Math.min(least, performance), 1);
  // Disguise gear stops at its limit with no loss of performance beforehand, so its temperature is watched.
  const { temperatureK = 0, limitK } = running.find(({ id }) => id === disguise?.item) ?? {};
  const isDisguiseHot = temperatureK > (temperament.coolsDisguiseAt ?? Infinity) * (limitK ?? Infinity);
  const isOpen = gear.some((item) => item.kind === 'radiator' && item.on);
  if (wantsCold && worst > situation.theatre.rules.tactics.shedsHeatAt && !isDisguiseHot)
    return worst === 1 && isOpen ? [{ kind: 'switch', item: 'radiator', on: false }] : [];
  const tender = wantsCold && launcher(situation, true);
  if (tender) return [{ kind: 'deploy', item: tender.id }];
  if (wantsCold && gear.some((item) => item.kind === 'vent' && chargesLeft(item) > 0))
    return [{ kind: 'vent' }];
  return isOpen ? [] : [{ kind: 'switch', item: 'radiator', on: true }];
}

export function isComing({ fix }: Plotted, { ship, theatre }: Situation, withinS = Infinity): boolean {
  const { closestNm, closestInS } = closestApproach(ship, fix);
  return closestNm < theatre.rules.tactics.threatNm && closestInS > 0 && closestInS < withinS;
}

/** Switches off the transponder, and passes for a chunk while there are real ones near. */
export function lieLow({ ship, theatre }: Situation): Order[] {
  const silence: Order = { kind: 'switch', item: 'transponder', on: false };
  if (ship.disguise)
    return ship.disguise.limits.some((limit) => limit.name === 'belt' && isBroken(limit))
      ? [silence, { kind: 'claim', disguise: null }]
      : [silence];
  const background = [...theatre.backgrounds.keys()].find((kind) => ship.chunksNear(kind));
  return background === undefined ? [silence] : [silence, { kind: 'claim', disguise: { background } }];
}

/** Launches one decoy for each weapon that is about to hit, or failing that a tender, or else vents a cloud. */
export function evade(tactician: Tactician, situation: Situation): Order[] {
  const { temperament, decoyed } = tactician;
  const { inbound, tracks } = situation.book;
  const threat = inbound.find(
    (track) => isComing(track, situation, temperament.decoysAtSeconds) && !decoyed.includes(track.number),
  );
  if (!threat) return [];
  tactician.decoyed = [...decoyed.filter((number) => tracks.has(number)), threat.number];
  const body = launcher(situation, false, threat) ?? launcher(situation, true, threat);
  return [body ? { kind: 'deploy', item: body.id } : { kind: 'vent' }];
}

/** The last ship, other than a friend, to have pinged or painted this one. */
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

/** A jammer is heard from far off, so it runs only against a ship that has pinged or painted this one. */
export function jam(
  { temperament }: Tactician,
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

/** Puts on the `passesFor` disguise when hunted, unless the hunter already has a lock. */
export function masquerade(
  { temperament: { passesFor } }: Captain,
  hunter: Track | undefined,
  { ship, tick }: Situation,
): Order[] {
  const isLocked = hunter?.paint?.kind === 'track' && isPainting(hunter.paint, tick);
  if (!passesFor || ship.disguise || !hunter || isLocked) return [];
  return [{ kind: 'claim', disguise: { ...passesFor, iff: passesFor.allegiance } }];
}
