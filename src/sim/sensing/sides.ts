import type { Allegiance } from '../../content/schema/common.js';
import type { Entity } from '../world/entity.js';

/** A mission names sides from the player's point of view. Each book holds them from its owner's. */
export function asSeenBy({ truth }: Entity, allegiance: Allegiance): Allegiance {
  if (truth.allegiance === 'neutral' || allegiance === 'neutral') return 'neutral';
  return allegiance === truth.allegiance ? 'friendly' : 'hostile';
}

export const areAllies = (one: Entity, other: Entity): boolean =>
  one.faction !== null && one.faction === other.faction;

/** A ship keeps no track on itself, on its own aircraft, or on what it or an ally has launched. */
export const isOwn = (ship: Entity, subject: Entity): boolean =>
  subject === ship ||
  subject.carrier === ship ||
  (subject.launchedBy !== null && (subject.launchedBy === ship || areAllies(ship, subject)));
