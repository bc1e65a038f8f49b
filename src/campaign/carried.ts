/** The part of a carry that a campaign passes on. */
import type { Mission } from '../content/model/mission.js';
import { HULL_ZONE } from '../content/model/theatre.js';
import type { CarriedPart } from '../content/schema/campaign.js';
import type { Carry } from '../content/schema/carry.js';

const KEYS: Record<CarriedPart, readonly (keyof Carry)[]> = {
  damage: ['hull', 'damage'],
  magazines: ['hull', 'magazines', 'launched'],
  fit: ['hull', 'fit'],
  consorts: ['consort', 'survivors', 'absent'],
  flags: ['flags'],
  conduct: ['conduct'],
};

/** Whether every mission must have the same hull. */
export const carriesShip = (parts: readonly CarriedPart[]): boolean =>
  parts.some((part) => KEYS[part].includes('hull'));

export function keepParts(carry: Carry, parts: readonly CarriedPart[]): Carry {
  const kept = parts.flatMap((part) => KEYS[part]).filter((key) => key in carry);
  const { format, version } = carry;
  return { format, version, ...Object.fromEntries(kept.map((key) => [key, carry[key]])) };
}

/** Where the fit is not carried, the next ship may lack an item or a magazine. Its wear is then left behind. */
export function suitedTo({ theatre }: Mission, carry: Carry): Carry {
  if (carry.fit) return carry;
  const items = theatre.ownship.design.fit.map(({ id }) => id);
  const only = (known: readonly string[], given: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(given).filter(([name]) => known.includes(name)));
  const { damage, magazines, launched } = carry;
  return {
    ...carry,
    ...(damage && { damage: only([HULL_ZONE, ...items], damage) }),
    ...(magazines && { magazines: only(theatre.vocabulary.magazine, magazines) }),
    ...(launched && { launched: only(items, launched) }),
  };
}

/**
 * A generator gives the same id to a different ship in each mission, such as the one to be escorted. Such a ship must
 * not inherit the last one's damage, or be left out because that one sank. A consort has a captain, and is nobody's charge.
 */
export function withoutStrangers({ contacts, objectives, groups }: Mission, carry: Carry): Carry {
  const charges = objectives.flatMap((objective) =>
    objective.type === 'protect'
      ? [objective.params.contactId, ...(groups.get(objective.params.groupId ?? '') ?? [])]
      : [],
  );
  const strangers = contacts.flatMap(({ id, doctrine }) => (doctrine && !charges.includes(id) ? [] : id));
  const { survivors, absent } = carry;
  return {
    ...carry,
    ...(survivors && {
      survivors: Object.fromEntries(Object.entries(survivors).filter(([id]) => !strangers.includes(id))),
    }),
    ...(absent && { absent: absent.filter((id) => !strangers.includes(id)) }),
  };
}
