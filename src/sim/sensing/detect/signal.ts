/** The terms of a search sensor's gain that do not depend on range: the subject's signal, what is lost on the way, and noise. */
import {
  daylightIn,
  limitNmOn,
  loudnessAt,
  shareAcrossLayer,
  shareOverClutter,
  sightSignal,
  visibilityNmIn,
} from '../../../content/model/signal.js';
import { heightOf } from '../../../content/model/terrain.js';
import type { Entity } from '../../world/entity.js';
import { workingGear } from '../../world/items.js';
import { speedBoundKt } from '../../world/motion.js';
import { isBroadcasting, steadyEmissionsOf } from '../../world/signature/emissions.js';
import { jammingOn } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { apparentCrossSection } from './appearance.js';
import type { Sensor } from './sensors.js';

const isPinging = (subject: Entity, tick: number): boolean =>
  subject.signature.emitters.length > 0 &&
  steadyEmissionsOf(subject, tick).some(({ channel }) => channel === 'sound');

function noiseOf({ gear }: Sensor, subject: Entity, speedKt: number, { tick }: World): number {
  const { noise, loudAtKt } = subject.design.hull;
  const pingNoise = gear?.pingNoise && isPinging(subject, tick) ? gear.pingNoise : 0;
  return noise * loudnessAt(speedKt, loudAtKt) + pingNoise;
}

const pastLayer = ({ gear, platform }: Sensor, subject: Entity, { environment, theatre }: World): number =>
  shareAcrossLayer(gear?.depthFt ?? -platform.altitudeFt, -subject.altitudeFt, environment, theatre.rules);

export const daylightOf = ({ environment, theatre }: World): number => daylightIn(environment, theatre.rules);

export const visibilityNmOf = ({ environment, theatre }: World): number =>
  visibilityNmIn(environment, theatre.rules);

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
    case 'sight':
      return sightSignal(
        share * subject.design.hull.crossSection,
        daylightOf(world),
        lightsNmOf(subject, world),
        reachNm,
        falloff,
      );
    case 'beacon':
      return isBroadcasting(subject) ? share : 0;
    case 'radar': {
      if (!world.theatre.rules.sensing.echoesBySize) return share;
      const crossSection = apparentCrossSection(observer, subject, world);
      return (
        share *
        crossSection *
        shareOverClutter(crossSection, heightOf(subject), world.environment, world.theatre.rules)
      );
    }
    default:
      return share;
  }
}

/** The range beyond which the sensor holds nothing of the subject, however strong its signal. */
export const limitNmOf = (
  { channel, platform }: Sensor,
  subject: Entity,
  { environment, theatre }: World,
): number => limitNmOn(channel, heightOf(platform), heightOf(subject), environment, theatre.rules);
