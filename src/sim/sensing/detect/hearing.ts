/** An emission is heard far off. That gives a bearing and reveals the gear, but adds no info. */
import { clarityAlong } from '../../../math/clouds.js';
import { distanceNm } from '../../../math/geometry.js';
import type { Emission, Entity } from '../../world/entity.js';
import { steadyEmissionsOf } from '../../world/signature/emissions.js';
import { isJammedBy } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import { reveal } from '../identify/reveals.js';
import { notice, type Observer } from '../observer.js';
import { areAllies } from '../sides.js';
import { hasRoomForBearing } from './attention.js';
import { gain } from './gain.js';

const NONE: readonly Emission[] = Object.freeze([]);

/** Pulses are sampled only on a step. */
export function emissionsOf(subject: Entity, isStep: boolean, { tick }: World): readonly Emission[] {
  const { pulses, emitters } = subject.signature;
  const pulsed = isStep ? pulses : NONE;
  return emitters.length === 0 ? pulsed : [...pulsed, ...steadyEmissionsOf(subject, tick)];
}

export const earshotNm = ({ sensors }: Observer, { channel, carriesNm }: Emission): number =>
  carriesNm * sensors.hearing[channel];

export const isHeardWithin = (reachNm: number, ship: Entity, subject: Entity, world: World): boolean =>
  gain(
    1,
    reachNm,
    distanceNm(ship, subject),
    world.theatre.rules.sensing.falloff.radio,
    clarityAlong(world.cloudDiscs, ship, subject),
  ) >= 1;

export function hear(observer: Observer, subject: Entity, emission: Emission, world: World): void {
  const { ship } = observer;
  const { item, claimed } = emission;
  if (
    !hasRoomForBearing(observer, subject) ||
    !isHeardWithin(earshotNm(observer, emission), ship, subject, world)
  )
    return;
  const { track } = reveal(observer, subject, item, claimed, 'emission', world);
  if (item.fitting.kind !== 'jammer' || track.aggressor || areAllies(ship, subject)) return;
  // A ship that jams this one counts as an aggressor.
  track.aggressor = world.jamming.some((jam) => jam.item === item && isJammedBy(jam, ship));
  if (track.aggressor) notice(observer, { type: 'jammed', track: track.number });
}
