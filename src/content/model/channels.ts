/** The channels on which things are sensed, and which one a piece of gear works by. */
import type { Gear, GearOf } from '../schema/gear.js';
import type { Rules } from '../schema/rules.js';

export type Channel = keyof Rules['sensing']['falloff'];

export const channelOf = ({ channel, jammable, ping }: GearOf<'sensor'>): NonNullable<typeof channel> =>
  channel ?? (jammable ? 'radar' : ping ? 'sound' : 'chart');

const SWITCHES = { radar: 'radar', sound: 'sonar', chart: undefined };

/** The one word that switches every search sensor on its channel. */
export const sensorSwitchOf = (gear: Gear): string | undefined =>
  gear.kind === 'sensor' ? SWITCHES[channelOf(gear)] : undefined;
