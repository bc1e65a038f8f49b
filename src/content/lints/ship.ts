/** What the lints need to know of the player's ship. */
import type { Design } from '../design.js';
import type { Contact } from '../schema/contact.js';
import type { MissionFile } from '../schema/mission.js';
import { dealContact } from '../deals.js';

export const topSpeedKtOf = ({ fit }: Design): number =>
  Math.max(0, ...fit.map(({ gear }) => ('topSpeedKt' in gear ? gear.topSpeedKt : 0)));

/** How far off a contact of that domain is sure to be held, and how far off it possibly could be. */
export function reachOf({ fit }: Design, domain: string): { sureNm: number; mostNm: number } {
  const sensors = fit.flatMap(({ gear }) =>
    gear.kind === 'sensor' && gear.domains.includes(domain) ? gear : [],
  );
  const seesLight = fit.some(({ kind }) => kind === 'imager' || kind === 'pinger' || kind === 'listener');
  return {
    sureNm: Math.max(0, ...sensors.map(({ reachNm }) => reachNm)),
    mostNm: seesLight
      ? Infinity
      : Math.max(0, ...sensors.flatMap(({ reachNm, ping }) => [reachNm, ping?.reachNm ?? 0])),
  };
}

/** The contact as each deal has it. Undefined where one leaves it out. */
export const versionsOf = (contact: Contact, { deals }: MissionFile): (Contact | undefined)[] =>
  deals.length > 0 ? [...new Set(deals.map((deal) => dealContact(contact, deal)))] : [contact];
