/** A ship's sensors as they now stand. Whatever kind of gear an author wrote, each comes down to a reach on a channel. */
import { channelOf, mediumOf } from '../../../content/model/channels.js';
import { evaluate } from '../../../content/model/stat.js';
import type { GearOf } from '../../../content/schema/gear.js';
import type { Rung } from '../../../content/schema/rung.js';
import { fromBow, type Point } from '../../../math/geometry.js';
import { lerp } from '../../../math/scalar.js';
import type { SensorReach } from '../../belief/own-ship.js';
import type { Emission, Entity } from '../../world/entity.js';
import { isWorking, itemsOf, type Item } from '../../world/items.js';
import { searchReachNm } from '../../world/signature/emissions.js';
import type { World } from '../../world/world.js';
import { gain, reachPerLightNm } from './gain.js';

export interface Sensor extends SensorReach {
  /** The ship or the aircraft that carries it. */
  readonly platform: Entity;
  /** Null for an imager. */
  readonly gear: GearOf<'sensor'> | null;
  readonly falloff: number;
  /** It holds a subject the moment its gain passes the threshold. Any other sensor builds up info, step by step. */
  readonly isAtOnce: boolean;
  /** Where it looks, and the share of its reach that is left directly behind that. Null if it sees equally well all round. */
  readonly aim: { readonly axis: Point; readonly astern: number } | null;
}

/** Null for gear that keeps no continuous watch. */
function sensorOf(ship: Entity, item: Item, { theatre: { rules }, tick }: World): Sensor | null {
  const { gear, name, facing } = item.fitting;
  const { falloff, settlesAtOnce } = rules.sensing;
  if (gear.kind === 'imager') {
    const reachNm = isWorking(ship, item)
      ? reachPerLightNm(evaluate(gear.sensitivity, item), rules.sensing)
      : 0;
    const aim = gear.astern === 1 ? null : { axis: fromBow(ship, facing), astern: gear.astern };
    return {
      name,
      platform: ship,
      gear: null,
      domains: [],
      jammable: false,
      reachNm,
      blindArc: null,
      channel: 'light',
      falloff: falloff.light,
      isAtOnce: false,
      aim,
    };
  }
  if (gear.kind !== 'sensor') return null;
  const { domains, jammable, degraded } = gear;
  const channel = channelOf(gear);
  const offsetDeg = ship.damage.blindOffsetDeg;
  const blindArc =
    degraded && offsetDeg !== null && item.on && !isWorking(ship, item)
      ? { offsetDeg, widthDeg: degraded.blindArcDeg }
      : null;
  const reachNm = searchReachNm(ship, item, gear, tick);
  return {
    name,
    platform: ship,
    gear,
    domains,
    jammable,
    reachNm,
    blindArc,
    channel,
    falloff: falloff[channel],
    isAtOnce: settlesAtOnce.includes(channel),
    aim: null,
  };
}

export const sensorsOf = (ship: Entity, receivers: readonly Item[], world: World): Sensor[] =>
  receivers.map((item) => sensorOf(ship, item, world)).filter((sensor) => sensor !== null);

export function lookNmOf(ship: Entity, rung: Rung | undefined): number {
  const lookouts =
    rung &&
    itemsOf(ship, 'instrument').find((item) => item.fitting.gear.serves === rung.id && isWorking(ship, item));
  return lookouts?.fitting.gear.reachNm ?? 0;
}

/** Any working receiver hears a little on its own medium. A listener hears more. */
export function hearingOf(ship: Entity, receivers: readonly Item[]): Record<Emission['channel'], number> {
  const hearing = { radio: 0, sound: 0 };
  for (const item of receivers) {
    const { gear } = item.fitting;
    const medium = mediumOf(gear);
    const isDeaf = gear.kind === 'sensor' && ['sight', 'beacon'].includes(channelOf(gear));
    if (isWorking(ship, item) && !isDeaf)
      hearing[medium] = Math.max(
        hearing[medium],
        gear.kind === 'listener' ? evaluate(gear.hearing, item) : 1,
      );
  }
  return hearing;
}

/** The gain of the best of these imagers on a light of 1 from that subject, before clouds. A second one never makes a ship see less. */
export function lightGain(
  sensors: readonly Sensor[],
  ship: Entity,
  subject: Entity,
  rangeNm: number,
): number {
  let best = 0;
  for (const { reachNm, falloff, aim } of sensors) {
    const cosine =
      aim && rangeNm > 0
        ? (aim.axis.x * (subject.x - ship.x) + aim.axis.y * (subject.y - ship.y)) / rangeNm
        : 1;
    const towardNm = aim ? lerp(reachNm * aim.astern, reachNm, (1 + cosine) / 2) : reachNm;
    best = Math.max(best, gain(1, towardNm, rangeNm, falloff, 1));
  }
  return best;
}
