/** The terms of a search sensor's gain that do not depend on range: the subject's signal, what is lost on the way, and noise. */
import { heightOf, horizonNm } from '../../../content/model/terrain.js';
import type { Entity } from '../../world/entity.js';
import { workingGear } from '../../world/items.js';
import { speedBoundKt } from '../../world/motion.js';
import { isBroadcasting, steadyEmissionsOf } from '../../world/signature/emissions.js';
import { jammingOn } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { apparentCrossSection } from './appearance.js';
import { gain } from './gain.js';
import type { Sensor } from './sensors.js';

/** Noise rises with the fourth power of speed, and has doubled at `doubledAtKt`. */
function loudnessAt(speedKt: number, doubledAtKt: number | undefined): number {
  const ratio = doubledAtKt === undefined ? 0 : speedKt / doubledAtKt;
  return 1 + ratio * ratio * ratio * ratio;
}

const isPinging = (subject: Entity, tick: number): boolean =>
  subject.signature.emitters.length > 0 &&
  steadyEmissionsOf(subject, tick).some(({ channel }) => channel === 'sound');

function noiseOf({ gear }: Sensor, subject: Entity, speedKt: number, { tick }: World): number {
  const { noise, loudAtKt } = subject.design.hull;
  const pingNoise = gear?.pingNoise && isPinging(subject, tick) ? gear.pingNoise : 0;
  return noise * loudnessAt(speedKt, loudAtKt) + pingNoise;
}

/** The share of a sound that is left after the layer, if it lies between the two. */
function pastLayer(
  { gear, platform }: Sensor,
  subject: Entity,
  { environment: { layerFt }, theatre }: World,
): number {
  const isAcross = (gear?.depthFt ?? -platform.altitudeFt) > layerFt !== -subject.altitudeFt > layerFt;
  return isAcross && layerFt > 0 ? (theatre.rules.sensing.weather?.layerShare ?? 1) : 1;
}

/** The share of a low echo that stands out from the waves. */
function pastClutter(
  crossSection: number,
  subject: Entity,
  { environment: { seaState }, theatre }: World,
): number {
  const { weather } = theatre.rules.sensing;
  if (!weather || crossSection === 0 || heightOf(subject) > weather.clutterBelowFt) return 1;
  return crossSection / (crossSection + weather.clutter * seaState * seaState * seaState);
}

/** The share of their daylight reach that lookouts have on an unlit ship. */
export const daylightOf = ({ environment: { light }, theatre }: World): number =>
  light === 'day' ? 1 : (theatre.rules.sensing.weather?.[light] ?? 1);

export const visibilityNmOf = ({ environment, theatre }: World): number =>
  theatre.rules.sensing.weather ? environment.visibilityNm : Infinity;

/** How far off her lights can be seen. By day that is not at all. */
export const lightsNmOf = (subject: Entity, world: World): number =>
  daylightOf(world) < 1 ? (workingGear(subject, 'lamp')?.reachNm ?? 0) : 0;

/**
 * The subject's signal as it reaches the sensor, over the sensor's noise, where 1 is held at its reach. With `isAtMost`,
 * it is the most that any change in their speeds could bring it to.
 */
export function signalOf(
  observer: Observer,
  sensor: Sensor,
  subject: Entity,
  world: World,
  isAtMost = false,
): number {
  const { channel, gear, platform, jammable, reachNm, falloff } = sensor;
  const ownNoise = isAtMost ? 1 : loudnessAt(platform.speedKt, gear?.deafAtKt);
  const share = (jammable ? jammingOn(world, platform) : 1) / (ownNoise * (gear?.ratedFor ?? 1));
  switch (channel) {
    case 'sound':
      return (
        share *
        noiseOf(sensor, subject, isAtMost ? speedBoundKt(subject) : subject.speedKt, world) *
        pastLayer(sensor, subject, world)
      );
    case 'sonar': {
      const oneWay = pastLayer(sensor, subject, world);
      return share * oneWay * oneWay;
    }
    case 'sight': {
      const hull = gain(share * subject.design.hull.crossSection, daylightOf(world), 1, falloff, 1);
      return Math.max(hull, gain(1, lightsNmOf(subject, world), reachNm, falloff, 1));
    }
    case 'beacon':
      return isBroadcasting(subject) ? share : 0;
    case 'radar': {
      if (!world.theatre.rules.sensing.echoesBySize) return share;
      const crossSection = apparentCrossSection(observer, subject, world);
      return share * crossSection * pastClutter(crossSection, subject, world);
    }
    default:
      return share;
  }
}

/** The range beyond which the sensor holds nothing of the subject, however strong its signal. */
export function limitNmOf({ channel, platform }: Sensor, subject: Entity, world: World): number {
  if (channel !== 'radar' && channel !== 'sight' && channel !== 'beacon') return Infinity;
  const overNm = horizonNm(
    world.theatre.rules.sensing.horizon[channel],
    heightOf(platform),
    heightOf(subject),
  );
  return channel === 'sight' ? Math.min(overNm, visibilityNmOf(world)) : overNm;
}
