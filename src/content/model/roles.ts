/** A role is a second name for a contact. Each deal says who has it. */
import type { Deal, MissionFile } from '../schema/mission.js';
import { allContacts, type Entries } from './walk.js';

/** For each role, the ids of the contacts that have it in one deal or another. */
export function holdersOfRoles(deals: Entries<Deal>): Map<string, string[]> {
  const holders = new Map<string, Set<string>>();
  for (const deal of deals)
    for (const [role, id] of deal?.roles ?? []) holders.set(role, (holders.get(role) ?? new Set()).add(id));
  return new Map([...holders].map(([role, ids]) => [role, [...ids]]));
}

/** Every name that can stand for a contact: the ids of listed and spawned contacts, and the roles. */
export const contactNamesOf = (
  mission: Pick<MissionFile, 'contacts' | 'nodes' | 'events' | 'deals'>,
): string[] => [
  ...allContacts(mission).map(({ value }) => value.id),
  ...holdersOfRoles(mission.deals).keys(),
];

/** Returns a function from an id, a role or a group's name to the ids of the contacts that it can stand for. */
export function createNameResolver({
  deals,
  groups,
}: {
  readonly deals: Entries<Deal>;
  readonly groups: MissionFile['groups'];
}): (name: string) => readonly string[] {
  const holders = holdersOfRoles(deals);
  return (name) => (groups.get(name) ?? [name]).flatMap((member) => holders.get(member) ?? member);
}

/** The contact's id, and then its roles in that deal. */
export function namesOfContact(id: string, deal: Deal | undefined): string[] {
  const names = [id];
  for (const [role, holder] of deal?.roles ?? []) if (holder === id) names.push(role);
  return names;
}
