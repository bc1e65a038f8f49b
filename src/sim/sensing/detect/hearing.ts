/** An emission is heard far off. That gives a bearing and reveals the gear, but adds no info. */
import { heightOf, horizonNm, isBehindLand } from '../../../content/model/terrain.js';
import { clarityAlong } from '../../../math/clouds.js';
import { rangeBetweenNm, type Emission, type Entity } from '../../world/entity.js';
import { steadyEmissionsOf } from '../../world/signature/emissions.js';
import { isJammedBy } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import { reveal, revealOf } from '../identify/reveals.js';
import { notice, type Observer } from '../observer.js';
import { areAllies } from '../sides.js';
import { hasRoomForBearing } from './attention.js';
import { gain } from './gain.js';

/** All that can be heard of the subject on a step, which is when pulses are sampled. */
export const emissionsOn = (subject: Entity, stepTick: number): Emission[] => [
  ...subject.signature.pulses,
  ...steadyEmissionsOf(subject, stepTick),
];

const withinHorizon = (reachNm: number, ship: Entity, subject: Entity, { theatre }: World): number =>
  Math.min(reachNm, horizonNm(theatre.rules.sensing.horizon.radio, heightOf(ship), heightOf(subject)));

/** How far off the observer can hear that emission, with nothing but the horizon in the way. */
export function earshotOf(
  { ship, sensors }: Observer,
  subject: Entity,
  { channel, carriesNm }: Emission,
  world: World,
): number {
  const reachNm = carriesNm * sensors.hearing[channel];
  return channel === 'radio' && reachNm > 0 ? withinHorizon(reachNm, ship, subject, world) : reachNm;
}

function isHeardWithin(
  reachNm: number,
  ship: Entity,
  subject: Entity,
  { theatre: { rules }, cloudDiscs, land }: World,
): boolean {
  const clarity = clarityAlong(cloudDiscs, ship, subject);
  return (
    gain(1, reachNm, rangeBetweenNm(ship, subject), rules.sensing.falloff.radio, clarity) >= 1 &&
    !isBehindLand(land, rules, ship, subject)
  );
}

/** Whether a receiver of that reach could hear the subject's radars, were they running. */
export const isInEarshot = (reachNm: number, ship: Entity, subject: Entity, world: World): boolean =>
  isHeardWithin(withinHorizon(reachNm, ship, subject, world), ship, subject, world);

/**
 * A steady emitter is listened to again at fixed times, and less often while a track gives her place. Any other timing
 * would show in a bearing's age, and give away her range or her speed.
 */
const listenTicks = (isHeld: boolean): number => (isHeld ? 200 : 50);

export const nextListenTick = (tick: number, isHeld: boolean): number =>
  tick - (tick % listenTicks(isHeld)) + listenTicks(isHeld);

function isHeardAlready(observer: Observer, subject: Entity, { item }: Emission, tick: number): boolean {
  const association = subject.signature.emitters.some((emitter) => emitter === item)
    ? observer.bySubject.get(subject)
    : undefined;
  if (!association) return false;
  const last = revealOf(association, item);
  return !!last && nextListenTick(last.tick, association.track.status === 'held') > tick;
}

export function hear(observer: Observer, subject: Entity, emission: Emission, world: World): void {
  const { ship } = observer;
  const { item, claimed } = emission;
  if (
    isHeardAlready(observer, subject, emission, world.tick) ||
    !hasRoomForBearing(observer, subject) ||
    !isHeardWithin(earshotOf(observer, subject, emission, world), ship, subject, world)
  )
    return;
  const { track } = reveal(observer, subject, item, claimed, 'emission', world);
  if (item.fitting.kind !== 'jammer' || track.aggressor || areAllies(ship, subject)) return;
  // A ship that jams this one counts as an aggressor.
  track.aggressor = world.jamming.some((jam) => jam.item === item && isJammedBy(jam, ship));
  if (track.aggressor) notice(observer, { type: 'jammed', track: track.number });
}
