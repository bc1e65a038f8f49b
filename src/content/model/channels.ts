/** The channels on which things are sensed, and which one a piece of gear works by. */
import type { Gear, GearOf } from '../schema/gear.js';
import type { Rules } from '../schema/rules.js';

export type Channel = keyof Rules['sensing']['falloff'];

export const channelOf = ({ channel, jammable, ping }: GearOf<'sensor'>): NonNullable<typeof channel> =>
  channel ?? (jammable ? 'radar' : ping ? 'sound' : 'chart');

/** The one word that switches all gear of its sort. A sonar that only listens needs no switch. */
export function switchWordOf(gear: Gear): string | undefined {
  if (gear.switch !== undefined || gear.kind !== 'sensor') return gear.switch;
  const channel = channelOf(gear);
  return channel === 'radar' ? 'radar' : channel === 'sonar' || gear.ping ? 'sonar' : undefined;
}

export function canEmit(gear: GearOf<'sensor' | 'emitter' | 'radio' | 'instrument'>): boolean {
  if (gear.kind !== 'sensor') return gear.kind === 'emitter' || gear.heardAtNm > 0;
  return ['radar', 'sonar'].includes(channelOf(gear)) || gear.ping !== undefined;
}

/** What an item's signal travels through, and what it can hear. */
export const mediumOf = (gear: Gear): 'radio' | 'sound' =>
  gear.kind === 'sensor' && ['sound', 'sonar'].includes(channelOf(gear)) ? 'sound' : 'radio';
