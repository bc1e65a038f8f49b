import type { Contact } from './schema/contact.js';
import type { Deal } from './schema/mission.js';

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
