/** Who is in a game, and in each group, once a deal has been picked. */
import type { Deal } from '../schema/mission.js';
import type { Mission } from './mission.js';
import { holdersOfRoles } from './roles.js';

/** Returns a function from an id or a role to its contact's id. That is undefined if the deal has no such contact. */
export function createCasting(
  { deals, carry }: Pick<Mission, 'deals' | 'carry'>,
  deal: Deal | undefined,
): (name: string) => string | undefined {
  const roles = holdersOfRoles(deals);
  return (name) => {
    const id = roles.has(name) ? deal?.roles?.get(name) : name;
    return id === undefined || deal?.contacts?.get(id)?.absent || carry?.absent?.includes(id)
      ? undefined
      : id;
  };
}

/** The ids of each group's members. One that is named twice, by id and by role, is there once. */
export function dealGroups(
  mission: Pick<Mission, 'deals' | 'groups' | 'carry'>,
  deal: Deal | undefined,
): Map<string, readonly string[]> {
  const idOf = createCasting(mission, deal);
  return new Map(
    [...mission.groups].map(([name, members]) => [
      name,
      [...new Set(members.flatMap((member) => idOf(member) ?? []))],
    ]),
  );
}
