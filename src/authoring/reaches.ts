/** The map's rings: how far the ship and a contact shoot, hold each other and hear each other, as they start. */
import { dealContact } from '../content/model/deals.js';
import type { Mission } from '../content/model/mission.js';
import { createNameResolver } from '../content/model/roles.js';
import { allContacts, allEffects } from '../content/model/walk.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Contact } from '../content/schema/contact.js';
import type { EffectArgs } from '../content/schema/effect.js';
import { addContact, addOwnship, createSim } from '../sim/populate.js';
import { reachFor } from '../sim/sensing/detect/gain.js';
import { earshotOf } from '../sim/sensing/detect/hearing.js';
import { hearingOf, sensorsOf } from '../sim/sensing/detect/sensors.js';
import { daylightOf, limitNmOf, signalOf, visibilityNmOf } from '../sim/sensing/detect/signal.js';
import { createObserver, receiversOf } from '../sim/sensing/observer.js';
import type { Entity } from '../sim/world/entity.js';
import { steadyEmissionsOf } from '../sim/world/signature/emissions.js';
import { wake, type World } from '../sim/world/world.js';
import type { Part } from './parts.js';

/** Each is measured in a world of its own, and the rings of more could not be told apart. */
const MOST_RINGED = 20;
const HEARD = 'Heard by';

export interface Ring {
  readonly name: string;
  readonly nm: number;
  readonly isWeapon: boolean;
}

export interface Reaches {
  readonly ship: readonly Ring[];
  readonly contact: readonly Ring[];
}

export interface PartReaches {
  readonly ship: readonly Ring[];
  /** By the contact's id. */
  readonly contacts: ReadonlyMap<string, readonly Ring[]>;
}

/** What an order changes that a ring depends on. */
type Ordered = Partial<Pick<Contact, 'alt' | 'speed' | 'behavior'>>;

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
export function reachesOf(
  mission: Mission,
  contactId: string | null,
  dealId: string | null = null,
  ordered: Ordered = {},
): Reaches {
  const listed = allContacts(mission).find(({ value }) => value.id === contactId)?.value;
  const deal = mission.deals.find(({ id }) => id === dealId) ?? mission.deals[0];
  const contact = listed && { ...(dealContact(listed, deal) ?? listed), ...ordered };
  const sim = createSim(mission, '1', undefined);
  const { world } = sim;
  const ship = addOwnship(sim);
  const other = contact && addContact(sim, contact);
  if (other) wake(world, other);
  const ringsOf = (one: Entity, another: Entity, anotherName: string): Ring[] => [
    heardRing(one, another, `${HEARD} ${anotherName}`, world),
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

const changesIn = ({ alt, speed, behavior }: EffectArgs['orderContact']): Ordered => ({
  ...(alt !== undefined && { alt }),
  ...(speed !== undefined && { speed }),
  ...(behavior && { behavior }),
});

/** The contact that the part is, or those that it spawns or orders, each with what it orders. */
function subjectsOf(
  mission: Mission,
  { section, name }: Pick<Part, 'section' | 'name'>,
): Map<string, Ordered> {
  const subjects = new Map<string, Ordered>();
  if (section === 'contacts') subjects.set(name, {});
  if (section !== 'nodes' && section !== 'events') return subjects;
  const idsFor = createNameResolver(mission);
  const index = mission[section].findIndex(({ id }) => id === name);
  for (const { value: effect, path } of allEffects(mission)) {
    if (path[0] !== section || path[1] !== index) continue;
    if (effect.name === 'spawnContact') subjects.set(effect.args.id, {});
    if (effect.name === 'orderContact')
      for (const id of idsFor(effect.args.id))
        subjects.set(id, { ...subjects.get(id), ...changesIn(effect.args) });
  }
  subjects.delete(OWNSHIP);
  return subjects;
}

/** The rings for whatever is selected. A ring of the ship's that holds for only some of the contacts names the first. */
export function reachesOfPart(
  mission: Mission,
  part: Pick<Part, 'section' | 'name'>,
  dealId: string | null,
): PartReaches {
  const measured = [...subjectsOf(mission, part)]
    .slice(0, MOST_RINGED)
    .map(([id, ordered]) => ({ id, ...reachesOf(mission, id, dealId, ordered) }));
  if (measured.length === 0) return { ship: reachesOf(mission, null, dealId).ship, contacts: new Map() };
  const needsId = ({ name, nm }: Ring): boolean =>
    !name.startsWith(HEARD) && !measured.every(({ ship }) => ship.some((ring) => ring.nm === nm));
  const rings = measured
    .toReversed()
    .flatMap(({ id, ship }) =>
      ship.map((ring) => (needsId(ring) ? { ...ring, name: `${ring.name} on ${id}` } : ring)),
    );
  return { ship: distinct(rings), contacts: new Map(measured.map(({ id, contact }) => [id, contact])) };
}
