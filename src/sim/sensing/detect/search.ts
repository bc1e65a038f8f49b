/** Radar, sonar, lookouts and beacons: whether they hold a subject, and for how far that cannot change. */
import type { Channel } from '../../../content/model/channels.js';
import { isBehindLand, landMarginNm, type Viewed } from '../../../content/model/terrain.js';
import { isInArc } from '../../../math/angles.js';
import { clarityAlong } from '../../../math/clouds.js';
import { NEVER_TICK } from '../../../math/units.js';
import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import { earliestCrossingTick, speedBoundKt } from '../../world/motion.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';
import { gain, reachFor } from './gain.js';
import type { Sensor } from './sensors.js';
import { limitNmOf, signalOf } from './signal.js';

/** While a turn or a change of speed could decide a sonar's hold, it is checked this often. */
const LISTEN_TICKS = 30;
/** Land is checked no more often than this, since a line that grazes it has next to no margin. */
const LAND_TICKS = 10;

export const covers = ({ domains, reachNm }: Sensor, { design }: Entity): boolean =>
  reachNm > 0 && domains.includes(design.domain.id);

function isOutOfArc({ platform, blindArc, gear }: Sensor, subject: Entity): boolean {
  if (blindArc && isInArc(platform, subject, blindArc.offsetDeg, blindArc.widthDeg)) return true;
  return !!gear?.deafAsternDeg && isInArc(platform, subject, 180, gear.deafAsternDeg);
}

/** A chart is not sensed at all, so no land hides what is on it. */
const isScreened = ({ channel, platform }: Sensor, subject: Entity, { land, theatre }: World): boolean =>
  channel !== 'chart' && isBehindLand(land, theatre.rules, underWater(platform, channel), subject);

/** An aircraft's sonar hangs in the sea, however high she flies. */
const underWater = (platform: Entity, channel: Channel): Viewed =>
  platform.altitudeFt > 0 && (channel === 'sound' || channel === 'sonar')
    ? { x: platform.x, y: platform.y, altitudeFt: 0, design: platform.design }
    : platform;

function gainOf(observer: Observer, sensor: Sensor, subject: Entity, rangeNm: number, world: World): number {
  const { platform, reachNm, falloff } = sensor;
  if (rangeNm > limitNmOf(sensor, subject, world) || isOutOfArc(sensor, subject)) return 0;
  const clarity = clarityAlong(world.cloudDiscs, platform, subject);
  return gain(signalOf(observer, sensor, subject, world), reachNm, rangeNm, falloff, clarity);
}

/** The gain of the best of these sensors. A second sensor never makes a ship see less. */
export function searchGain(
  observer: Observer,
  sensors: readonly Sensor[],
  subject: Entity,
  world: World,
): number {
  let best = 0;
  for (const sensor of sensors) {
    if (!covers(sensor, subject)) continue;
    const found = gainOf(observer, sensor, subject, rangeBetweenNm(sensor.platform, subject), world);
    if (found > best && !isScreened(sensor, subject, world)) best = found;
  }
  return best;
}

export interface Hold {
  isHeld: boolean;
  /** The first tick on which steady motion could change that. */
  wakeTick: number;
}

/** What the sensor makes of the subject, leaving land aside. */
function holdWith(observer: Observer, sensor: Sensor, subject: Entity, world: World): Hold {
  const { platform, channel, reachNm, falloff, blindArc, gear } = sensor;
  const { tick } = world;
  const rangeNm = rangeBetweenNm(platform, subject);
  const signal = signalOf(observer, sensor, subject, world, true);
  const edgeNm = Math.min(limitNmOf(sensor, subject, world), reachFor(signal, reachNm, falloff));
  const crossingTick =
    edgeNm > 0 ? tickAfter(Math.abs(rangeNm - edgeNm), platform, subject, tick) : NEVER_TICK;
  if (rangeNm > edgeNm) return { isHeld: false, wakeTick: crossingTick };
  const isFickle =
    !!gear?.deafAtKt || !!gear?.deafAsternDeg || (channel === 'sound' && !!subject.design.hull.loudAtKt);
  // A mere turn can move a subject into or out of a blind arc.
  const wakeTick = blindArc ? tick + 1 : isFickle ? tick + LISTEN_TICKS : crossingTick;
  return { isHeld: gainOf(observer, sensor, subject, rangeNm, world) >= 1, wakeTick };
}

const tickAfter = (gapNm: number, platform: Entity, subject: Entity, tick: number): number =>
  earliestCrossingTick(tick, gapNm, speedBoundKt(platform) + speedBoundKt(subject));

/** A subject is held until its surest sensor could lose it, and unseen until any could gain it. */
export function holdOn(observer: Observer, sensors: readonly Sensor[], subject: Entity, world: World): Hold {
  const { tick, land, theatre } = world;
  let heldTick = 0;
  let unseenTick = NEVER_TICK;
  // Most of a ship's sensors look from one place, and share one test of the land.
  let viewpoint: Viewed | undefined;
  let landNm = Infinity;
  for (const sensor of sensors) {
    if (!covers(sensor, subject)) continue;
    const { isHeld, wakeTick } = holdWith(observer, sensor, subject, world);
    if (!isHeld) {
      unseenTick = Math.min(unseenTick, wakeTick);
    } else if (sensor.channel === 'chart') {
      heldTick = Math.max(heldTick, wakeTick);
    } else {
      const from = underWater(sensor.platform, sensor.channel);
      if (from !== viewpoint) landNm = landMarginNm(land, theatre.rules, from, subject);
      viewpoint = from;
      const landTick = Math.max(
        tickAfter(Math.abs(landNm), sensor.platform, subject, tick),
        tick + LAND_TICKS,
      );
      if (landNm < 0) unseenTick = Math.min(unseenTick, landTick);
      else heldTick = Math.max(heldTick, Math.min(wakeTick, landTick));
    }
  }
  return heldTick > 0 ? { isHeld: true, wakeTick: heldTick } : { isHeld: false, wakeTick: unseenTick };
}
