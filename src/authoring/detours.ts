/** The ways that ships take round land, as the game plans them. */
import type { Mission } from '../content/model/mission.js';
import { routeThrough } from '../content/model/routes.js';
import { hasLand, isAfloat } from '../content/model/terrain.js';
import { allContacts } from '../content/model/walk.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Contact } from '../content/schema/contact.js';
import type { Point } from '../math/geometry.js';
import { legKey, type Detours } from './legs.js';

function stopsOf({ pos, behavior, doctrine }: Contact, { contacts, ownship }: Mission): Point[] {
  if (doctrine) return [pos, ...doctrine.waypoints, ...doctrine.waypoints.slice(0, 1)];
  const aim = 'targetId' in behavior && behavior.kind !== 'evade' ? behavior.targetId : undefined;
  const target = aim === OWNSHIP ? ownship : contacts.find(({ id }) => id === aim);
  const last = (behavior.kind === 'attack' && behavior.afterwards) || behavior;
  const waypoints = ('waypoints' in last && last.waypoints) || [];
  return [
    pos,
    ...(target ? [target.pos] : []),
    ...waypoints,
    ...('loop' in last && last.loop ? waypoints.slice(0, 1) : []),
  ];
}

function detoursOfContact(contact: Contact, mission: Mission): Detours {
  const stops = stopsOf(contact, mission);
  const detours = new Map<string, Point[]>();
  let reached: Point = contact.pos;
  for (const [index, stop] of stops.slice(1).entries()) {
    const way = routeThrough(mission.land, reached, [stop]) ?? [stop];
    detours.set(legKey(stops[index] ?? stop, stop), way);
    reached = way.at(-1) ?? stop;
  }
  return detours;
}

/** By the contact's id. Aircraft have none. */
export const detoursOf = (mission: Mission): Map<string, Detours> =>
  new Map(
    (hasLand(mission.land) ? allContacts(mission) : []).flatMap(({ value: contact }) => {
      const domain = mission.theatre.domains.get(contact.domain);
      return domain && isAfloat(domain) ? [[contact.id, detoursOfContact(contact, mission)] as const] : [];
    }),
  );
