/** What the ship is giving away, and the switches that stop it. */
import type { Offer } from './rail.js';

export interface SwitchView extends Offer {
  /** The word that `order:switch` takes, such as "radar". The offer turns it off if it is on, and on if it is off. */
  readonly item: string;
  /** The names of the gear that it works. */
  readonly gear: readonly string[];
  /** Counting the orders that are still pending. */
  readonly on: boolean;
  /** What that gear is for. */
  readonly sort: 'radar' | 'sonar' | 'radio' | 'lamp' | 'transponder' | 'other';
  /** The domains that it searches. */
  readonly finds: readonly string[];
  /** While it is on, how far it searches and how far off it can be heard or seen, in nm, with no horizon. */
  readonly reach: number;
  readonly noticedAt: number;
  /** Switching it off is part of going silent. A radio need not be, since it is heard only while it sends. */
  readonly givesAway: boolean;
}

/** Ranges are in nm, take no account of land, and are 0 where there is nothing to notice. */
export interface EmissionsView {
  /** Empty for a ship with a plant, whose switches are in `plant.gear`. */
  readonly switches: readonly SwitchView[];
  /** How far off her radio waves can be heard by a ship of her own height. */
  readonly heardByShips: number;
  /** How far off a high aircraft can hear them. */
  readonly heardByAircraft: number;
  /** How far off her pings can be heard under water. */
  readonly heardUnderWater: number;
  /** How far off her lights can be seen. */
  readonly lightsSeenAt: number;
  /** The name of a transponder that is telling everyone where she is. */
  readonly broadcast: string | null;
}
