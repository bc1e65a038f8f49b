/** The only source of emissions. Whatever sends out energy in order to sense, or to jam, can be heard doing it. */
import { channelOf } from '../../../content/model/channels.js';
import type { GearOf } from '../../../content/schema/gear.js';
import type { Emission, Entity } from '../entity.js';
import { isWorking, type Item } from '../items.js';
import { claimedClass } from './disguise.js';

export type Pulsed = Item<GearOf<'pinger' | 'director' | 'jammer'>>;

/** A pulse lasts until observers next sample, so that none falls between two samples. */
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

/** Its running radars, and its sonar while that is pinging. */
export const steadyEmissionsOf = (entity: Entity, tick: number): Emission[] =>
  entity.signature.emitters.flatMap((item): Emission | [] => {
    const { gear } = item.fitting;
    const claimed = claimedClass(entity, item);
    // A contact's plain `emitter` has no range of its own. Only an `emitter` rung detects it.
    if (gear.kind === 'emitter')
      return isWorking(entity, item) ? { item, claimed, channel: 'radio', carriesNm: 0 } : [];
    const isRadar = channelOf(gear) === 'radar';
    const carriesNm = searchReachNm(entity, item, gear, tick) / gear.interceptFactor;
    const isActive = carriesNm > 0 && (isRadar || tick < item.readyTick);
    return isActive ? { item, claimed, channel: isRadar ? 'radio' : 'sound', carriesNm } : [];
  });

/** How far a search sensor reaches as it now stands: farther while it pings, less once it is damaged, and not at all when it is off. */
export function searchReachNm(ship: Entity, item: Item, gear: GearOf<'sensor'>, tick: number): number {
  const { ping, degraded, reachNm } = gear;
  const fullNm = ping && tick < item.readyTick ? Math.max(reachNm, ping.reachNm) : reachNm;
  return isWorking(ship, item) ? fullNm : item.on && degraded ? fullNm * degraded.reachFactor : 0;
}
