/** Brings the ship and the mission's contacts into the world. */
import { namesOfContact } from '../content/roles.js';
import { dealContact } from '../content/deals.js';
import { designOfContact } from '../content/designs.js';
import type { Mission } from '../content/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Contact } from '../content/schema/contact.js';
import type { Design } from '../content/design.js';
import type { Motion, Point } from '../math/geometry.js';
import { headingOf } from '../math/angles.js';
import { secondsToTicks } from '../math/units.js';

import { setDeception } from '../world/claims.js';
import { createEntity, type Entity } from '../world/entity.js';
import { manHelm } from '../world/helm.js';
import { itemsOf } from '../world/items.js';
import { switchGear } from '../world/switches.js';
import { startWarm } from '../world/warm-start.js';
import { admit, destroy, wake, type World } from '../world/world.js';
import { setZoneHp, switchOff, zonesOf } from '../world/zones.js';
import { directGear } from './handling.js';
import { manPost } from './posts.js';
import type { Actor, Stage } from './stage.js';

function startingMotion({ x, y }: Point, courseDeg: number, speedKt: number): Motion {
  const heading = headingOf(courseDeg);
  return { x, y, headingX: heading.x, headingY: heading.y, speedKt };
}

export function launchOwnship({ ownship, ownDesign, theatre }: Mission, world: World): Entity {
  const truth = { allegiance: 'friendly', type: null, name: ownship.name ?? theatre.ownship.name } as const;
  const ship = createEntity(
    theatre,
    OWNSHIP,
    ownDesign,
    truth,
    startingMotion(ownship.pos, ownship.course, ownship.speed ?? theatre.ownship.speedKt),
    { faction: ownship.faction },
  );
  startWarm(world, ship);
  for (const name of ownship.off) switchGear(world, ship, name, false);
  for (const [id, { stock }] of theatre.magazines) ship.stock.set(id, ownship.magazines?.get(id) ?? stock);
  for (const [zone, hp] of ownship.integrity ?? []) setZoneHp(ship, zone, hp);
  for (const { hp, system } of zonesOf(ship)) if (hp === 0 && system !== undefined) switchOff(ship, system);
  for (const system of ownship.systemsDisabled) switchOff(ship, system);
  admit(world, ship);
  wake(world, ship);
  if (ship.hullHp === 0 || ship.systemsDown.includes(ownDesign.hull.provides ?? ''))
    destroy(world, ship, null);
  return ship;
}

/** Contacts that are built alike share one design. */
export type Shipyard = Map<string, Design>;

/** Adds the contact, asleep, as the deal has it. Does nothing if its id is taken or the deal leaves it out. */
export function castContact(stage: Stage, authored: Contact, shipyard?: Shipyard): Actor | undefined {
  const { world, story, deal, mission } = stage;
  const contact = dealContact(authored, deal);
  if (!contact || story.cast.has(contact.id)) return undefined;
  const { id, name, truth, domain, hp, sensor } = contact;
  const build = [
    domain,
    hp,
    contact.design,
    contact.hull && id,
    contact.carries,
    sensor.rcs,
    sensor.emitting,
    sensor.iffMode,
  ].join();
  const design =
    shipyard?.get(build) ??
    designOfContact(contact, world.theatre, { seed: world.seed, sellers: mission.sellers });
  shipyard?.set(build, design);

  const start = startingMotion(contact.pos, contact.course, contact.speed);
  const entity = createEntity(
    world.theatre,
    id,
    design,
    { allegiance: truth.allegiance, type: truth.type, name },
    start,
    {
      altitudeFt: contact.alt,
      faction: contact.faction,
    },
  );
  if (itemsOf(entity, 'drive', 'thruster').length > 0) manHelm(entity);
  startWarm(world, entity);
  if (itemsOf(entity, 'weapon').some(({ fitting }) => fitting.gear.magazine !== undefined))
    for (const [magazine, { stock }] of world.theatre.magazines) entity.stock.set(magazine, stock);
  entity.answersHail = contact.answersHail ?? null;
  if (contact.deception) setDeception(world, entity, contact.deception);
  admit(world, entity);
  manPost(stage, entity, contact.doctrine);

  const actor = {
    entity,
    wakeTick: secondsToTicks(contact.spawnAt),
    behavior: contact.doctrine ? { kind: 'cruise' as const } : contact.behavior,
    waypoint: 0,
    thinkTick: 0,
    target: null,
    habits: null,
  };
  directGear(stage, actor, { on: contact.on, off: contact.off, pingSeconds: contact.pingSeconds });
  for (const each of namesOfContact(id, deal)) story.cast.set(each, entity);
  story.actors.push(actor);
  return actor;
}
