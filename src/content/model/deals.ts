import { entriesAt, type Entries } from './walk.js';
import type { Contact } from '../schema/contact.js';
import type { Deal } from '../schema/mission.js';

/** The contact as the deal has it, or undefined if the deal leaves it out. */
export function dealContact(contact: Contact, deal: Deal | undefined): Contact | undefined {
  const override = deal?.contacts?.get(contact.id);
  if (!override) return contact;
  const { absent, truth, sensor, ...replaced } = override;
  if (absent) return undefined;
  return {
    ...contact,
    ...replaced,
    truth: { ...contact.truth, ...truth },
    sensor: { ...contact.sensor, ...sensor },
  };
}

/** Returns a function that lists a contact's versions across the deals, with undefined where a deal leaves it out. */
export function versionsIn({
  deals,
}: {
  readonly deals: Entries<Deal>;
}): (contact: Contact) => (Contact | undefined)[] {
  const changing = new Map<string, Deal[]>();
  for (const { value: deal } of entriesAt([], deals))
    for (const id of deal.contacts?.keys() ?? []) {
      if (!changing.has(id)) changing.set(id, []);
      changing.get(id)?.push(deal);
    }
  return (contact) => {
    const versions = (changing.get(contact.id) ?? []).map((deal) => dealContact(contact, deal));
    return versions.length < Math.max(1, deals.length) ? [contact, ...versions] : versions;
  };
}
