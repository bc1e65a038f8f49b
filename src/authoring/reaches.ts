/** The map's rings: how far the ship and one contact shoot, hold each other and hear each other, as they start. */
import { dealContact } from '../content/model/deals.js';
import type { Mission } from '../content/model/mission.js';
import { allContacts } from '../content/model/walk.js';
import type { Contact } from '../content/schema/contact.js';
import { addContact, addOwnship, createSim } from '../sim/populate.js';
import { reachFor } from '../sim/sensing/detect/gain.js';
import { earshotOf } from '../sim/sensing/detect/hearing.js';
import { hearingOf, sensorsOf } from '../sim/sensing/detect/sensors.js';
import { daylightOf, limitNmOf, signalOf, visibilityNmOf } from '../sim/sensing/detect/signal.js';
import { createObserver, receiversOf } from '../sim/sensing/observer.js';
import type { Entity } from '../sim/world/entity.js';
import { steadyEmissionsOf } from '../sim/world/signature/emissions.js';
import { wake, type World } from '../sim/world/world.js';

export interface Ring {
  readonly name: string;
  readonly nm: number;
  readonly isWeapon: boolean;
}

export interface Reaches {
  readonly ship: readonly Ring[];
  readonly contact: readonly Ring[];
}

/** The gear whose reach is the same against anything. Light and weather shorten the lookouts'. */
const fixedRings = ({ design }: Entity, world: World): Ring[] =>
  design.fit.flatMap(({ gear }) => {
    if (gear.kind === 'sensor' || gear.kind === 'lamp' || !('reachNm' in gear) || !gear.reachNm) return [];
    const isByEye = gear.kind === 'instrument' && gear.serves === world.theatre.automatic.look?.id;
    const nm = isByEye ? Math.min(gear.reachNm * daylightOf(world), visibilityNmOf(world)) : gear.reachNm;
    return { name: gear.name, nm, isWeapon: gear.kind === 'weapon' };
  });

/** Where each of her sensors would first hold `other`, with no land between. */
function holdingRings(ship: Entity, other: Entity, world: World): Ring[] {
  const observer = createObserver(ship, null, Infinity);
  return sensorsOf(ship, receiversOf(ship), world)
    .filter(({ domains, reachNm }) => reachNm > 0 && domains.includes(other.design.domain.id))
    .map((sensor) => ({
      name: sensor.name,
      nm: Math.min(
        limitNmOf(sensor, other, world),
        reachFor(signalOf(observer, sensor, other, world), sensor.reachNm, sensor.falloff),
      ),
      isWeapon: false,
    }));
}

/** Her sensors that cannot hold a ship like her, such as an air search radar, at their rated reach. */
const ratedRings = (ship: Entity, world: World): Ring[] =>
  sensorsOf(ship, receiversOf(ship), world)
    .filter(({ gear, domains }) => gear && !domains.includes(ship.design.domain.id))
    .map(({ name, reachNm }) => ({ name: `${name}, rated`, nm: reachNm, isWeapon: false }));

/** How far off `listener` would hear the loudest of what she has switched on. */
function heardRing(ship: Entity, listener: Entity, name: string, world: World): Ring {
  const observer = createObserver(listener, null, Infinity);
  observer.sensors = { ...observer.sensors, hearing: hearingOf(listener, observer.receivers) };
  const earshotsNm = steadyEmissionsOf(ship, world.tick).map((each) =>
    earshotOf(observer, ship, each, world),
  );
  return { name, nm: Math.max(0, ...earshotsNm), isWeapon: false };
}

const behaviorRings = ({ behavior }: Contact): Ring[] => [
  ...(behavior.kind === 'attack' ? [{ name: 'firesAt', nm: behavior.firesAt, isWeapon: true }] : []),
  ...(behavior.weaponRange ? [{ name: 'weaponRange', nm: behavior.weaponRange, isWeapon: true }] : []),
];

const distinct = (rings: Ring[]): Ring[] => [
  ...new Map(rings.filter(({ nm }) => nm > 0).map((ring) => [`${ring.nm} ${ring.isWeapon}`, ring])).values(),
];

/** With no contact, the ship is measured against another like herself. One that the deal leaves out is taken as listed. */
export function reachesOf(mission: Mission, contactId: string | null, dealId: string | null = null): Reaches {
  const listed = allContacts(mission).find(({ value }) => value.id === contactId)?.value;
  const deal = mission.deals.find(({ id }) => id === dealId) ?? mission.deals[0];
  const contact = listed && (dealContact(listed, deal) ?? listed);
  const sim = createSim(mission, '1', undefined);
  const { world } = sim;
  const ship = addOwnship(sim);
  const other = contact && addContact(sim, contact);
  if (other) wake(world, other);
  const ringsOf = (one: Entity, another: Entity, anotherName: string): Ring[] => [
    heardRing(one, another, `Heard by ${anotherName}`, world),
    ...holdingRings(one, another, world),
  ];
  if (!contact || !other)
    return {
      ship: distinct([
        ...fixedRings(ship, world),
        ...ratedRings(ship, world),
        ...ringsOf(ship, ship, 'a like ship'),
      ]),
      contact: [],
    };
  // A contact that has no design is given gear only so that its behaviour can work.
  const isFitted = contact.design !== undefined || contact.hull !== undefined;
  return {
    ship: distinct([...fixedRings(ship, world), ...ringsOf(ship, other, contact.id)]),
    contact: distinct([
      ...(isFitted ? fixedRings(other, world) : []),
      ...ringsOf(other, ship, 'the ship'),
      ...behaviorRings(contact),
    ]),
  };
}
