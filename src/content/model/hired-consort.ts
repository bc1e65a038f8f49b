/** Adds to a mission the consort that was hired in a refit. */
import { headingOf } from '../../math/angles.js';
import { pointAlong } from '../../math/geometry.js';
import { isClear } from '../../math/land/legs.js';
import { OWNSHIP } from '../schema/common.js';
import { listedContact, type Contact } from '../schema/contact.js';
import type { HiredConsort } from '../schema/yard.js';
import type { Mission } from './mission.js';
import { named } from './theatre.js';

/** From the bow, in the order in which they are tried. */
const STATIONS_DEG = [90, 270, 180, 0];

function contactOfConsort(id: string, hired: HiredConsort, { ownship, theatre, land }: Mission): Contact {
  const { name, type, design, temperament, offNm, altitudeFt } = hired;
  const stations = STATIONS_DEG.map((deg) => pointAlong(ownship.pos, headingOf(ownship.course + deg), offNm));
  return listedContact.parse({
    id,
    name,
    design,
    domain: named(theatre.designs, design).domain.id,
    truth: { allegiance: 'friendly', type },
    faction: ownship.faction ?? OWNSHIP,
    doctrine: { temperament, task: 'escort', escorts: OWNSHIP },
    pos: stations.find((station) => isClear(land, ownship.pos, station)) ?? ownship.pos,
    course: ownship.course,
    speed: ownship.speed ?? theatre.ownship.speedKt,
    sensor: { iffMode: 'mil' },
    ...(altitudeFt !== undefined && { alt: altitudeFt }),
  });
}

/** She takes the place of any that the mission's earlier carry brought. Allies must share a faction. */
export function withConsort(mission: Mission, id: string | undefined): Pick<Mission, 'ownship' | 'contacts'> {
  const { ownship, theatre, carry } = mission;
  const contacts = mission.contacts.filter((contact) => contact.id !== carry?.consort);
  // A mission that lists her itself has given her a part of her own.
  if (id === undefined || contacts.some((contact) => contact.id === id)) return { ownship, contacts };
  return {
    ownship: { ...ownship, faction: ownship.faction ?? OWNSHIP },
    contacts: [...contacts, contactOfConsort(id, named(theatre.yard.consorts, id), mission)],
  };
}
