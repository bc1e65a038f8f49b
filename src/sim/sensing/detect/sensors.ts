/** A ship's sensors as they now stand. Whatever kind of gear an author wrote, each comes down to a reach on a channel. */
import { channelOf, type Channel } from '../../../content/model/channels.js';
import { evaluate } from '../../../content/model/stat.js';
import { isInArc } from '../../../math/angles.js';
import { fromBow, type Point } from '../../../math/geometry.js';
import { pow } from '../../../math/portable.js';
import { lerp } from '../../../math/scalar.js';
import type { SensorReach } from '../../belief/own-ship.js';
import type { Emission, Entity } from '../../world/entity.js';
import { isWorking, type Item } from '../../world/items.js';
import { searchReachNm } from '../../world/signature/emissions.js';
import { jammingOn } from '../../world/signature/jamming.js';
import type { World } from '../../world/world.js';
import { gain, reachPerLightNm } from './gain.js';

export interface Sensor extends SensorReach {
  readonly channel: Channel;
  readonly falloff: number;
  /** It holds a subject the moment its gain passes the threshold. Any other sensor builds up info, step by step. */
  readonly isAtOnce: boolean;
  /** Where it looks, and the share of its reach that is left directly behind that. Null if it sees equally well all round. */
  readonly aim: { readonly axis: Point; readonly astern: number } | null;
}

/** Null for gear that keeps no continuous watch. An empty list of domains means all of them. */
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
  receivers.flatMap((item) => sensorOf(ship, item, world) ?? []);

/** Any working receiver hears a little on its own medium. A listener hears more. */
export function hearingOf(ship: Entity, receivers: readonly Item[]): Record<Emission['channel'], number> {
  const hearing = { radio: 0, sound: 0 };
  for (const item of receivers) {
    const { gear } = item.fitting;
    const medium = gear.kind === 'sensor' && channelOf(gear) === 'sound' ? 'sound' : 'radio';
    if (isWorking(ship, item))
      hearing[medium] = Math.max(
        hearing[medium],
        gear.kind === 'listener' ? evaluate(gear.hearing, item) : 1,
      );
  }
  return hearing;
}

const covers = ({ domains }: Sensor, { design }: Entity): boolean =>
  domains.length === 0 || domains.includes(design.domain.id);

/** The gain of the best of these sensors on a signal of 1 from that subject, before clouds. A second sensor never makes a ship see less. */
export function bestGain(
  sensors: readonly Sensor[],
  ship: Entity,
  subject: Entity,
  rangeNm: number,
  world: World,
): number {
  let best = 0;
  for (const sensor of sensors) {
    const { reachNm, falloff, blindArc, jammable, aim } = sensor;
    if (
      !covers(sensor, subject) ||
      (blindArc && isInArc(ship, subject, blindArc.offsetDeg, blindArc.widthDeg))
    )
      continue;
    const cosine =
      aim && rangeNm > 0
        ? (aim.axis.x * (subject.x - ship.x) + aim.axis.y * (subject.y - ship.y)) / rangeNm
        : 1;
    const towardNm = aim ? lerp(reachNm * aim.astern, reachNm, (1 + cosine) / 2) : reachNm;
    best = Math.max(best, gain(1, towardNm, rangeNm, falloff, jammable ? jammingOn(world, ship) : 1));
  }
  return best;
}

/** How far the range must change before any of these sensors can gain or lose a subject that gives that signal. */
export function marginNm(
  sensors: readonly Sensor[],
  subject: Entity,
  signal: number,
  rangeNm: number,
): number {
  let leastNm = Infinity;
  for (const sensor of sensors) {
    if (!covers(sensor, subject)) continue;
    const edgeNm = sensor.reachNm * (signal === 1 ? 1 : pow(signal, 1 / sensor.falloff));
    // A mere turn can move a subject into or out of a blind arc.
    leastNm = Math.min(leastNm, sensor.blindArc && rangeNm <= edgeNm ? 0 : Math.abs(rangeNm - edgeNm));
  }
  return leastNm;
}
