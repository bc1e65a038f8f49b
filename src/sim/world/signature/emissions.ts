/** The only source of emissions. Whatever sends out energy in order to sense, or to jam, can be heard doing it. */
import { channelOf, mediumOf } from '../../../content/model/channels.js';
import type { GearOf } from '../../../content/schema/gear.js';
import type { Emission, Entity } from '../entity.js';
import { isWorking, workingGear, type Item } from '../items.js';
import { touch, type World } from '../world.js';
import { claimedClass } from './disguise.js';

export type Pulsed = Item<GearOf<'pinger' | 'director' | 'jammer'>>;

/** A pulse lasts until the next step, so that none falls between two steps. Only a ship in a crowd can miss one. */
export function emit(entity: Entity, item: Pulsed): void {
  const { pulses } = entity.signature;
  const { reachNm, interceptFactor } = item.fitting.gear;
  if (!pulses.some((pulse) => pulse.item === item))
    pulses.push({
      item,
      claimed: claimedClass(entity, item),
      channel: 'radio',
      carriesNm: reachNm / interceptFactor,
    });
}

/** How far off the item is heard now. Null if it is silent. */
function carryOf(entity: Entity, item: Entity['signature']['emitters'][number], tick: number): number | null {
  const { gear } = item.fitting;
  const isSending = tick < item.readyTick;
  // An `emitter` that is heard at no range still answers an `emitter` rung.
  if (gear.kind !== 'sensor')
    return isWorking(entity, item) && (isSending || gear.kind === 'emitter') ? gear.heardAtNm : null;
  const reachNm = isSending || channelOf(gear) !== 'sound' ? searchReachNm(entity, item, gear, tick) : 0;
  return reachNm > 0 ? reachNm / gear.interceptFactor : null;
}

/** Its running radars and active sonars, and whatever else is sending now. */
export function steadyEmissionsOf(entity: Entity, tick: number): Emission[] {
  const emissions: Emission[] = [];
  for (const item of entity.signature.emitters) {
    const carriesNm = carryOf(entity, item, tick);
    if (carriesNm !== null)
      emissions.push({
        item,
        claimed: claimedClass(entity, item),
        channel: mediumOf(item.fitting.gear),
        carriesNm,
      });
  }
  return emissions;
}

/** A radio or an instrument is heard until that tick, if it can be heard at all. */
export function transmit(world: World, entity: Entity, item: Item, untilTick: number): void {
  if (!entity.signature.emitters.some((emitter) => emitter === item)) return;
  item.readyTick = Math.max(item.readyTick, untilTick);
  touch(world, entity);
}

/** Whether her transponder gives her out as a civilian, to anyone who is listening. */
export const isBroadcasting = (entity: Entity): boolean =>
  workingGear(entity, 'transponder')?.mode === 'civil' ||
  (entity.claim?.squawks === true && entity.claim.allegiance === 'neutral');

/** How far a search sensor reaches as it now stands: farther while it pings, less once it is damaged, and not at all when it is off. */
export function searchReachNm(ship: Entity, item: Item, gear: GearOf<'sensor'>, tick: number): number {
  const { ping, degraded, reachNm } = gear;
  const fullNm = ping && tick < item.readyTick ? Math.max(reachNm, ping.reachNm) : reachNm;
  return isWorking(ship, item) ? fullNm : item.on && degraded ? fullNm * degraded.reachFactor : 0;
}
