/** Starts a simulation, and brings the mission's ships into it. */
import { dealContact } from '../content/model/deals.js';
import type { Design } from '../content/model/design.js';
import type { Mission } from '../content/model/mission.js';
import { namesOfContact } from '../content/model/roles.js';
import { designOfContact } from '../content/model/ship-designs.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Contact } from '../content/schema/contact.js';
import type { Deal } from '../content/schema/mission.js';
import { headingOf } from '../math/angles.js';
import { motionAt } from '../math/geometry.js';
import { secondsToTicks } from '../math/units.js';
import { createBattle } from './combat/battle.js';
import { directGear } from './command/scripted/gear.js';
import { addSeat, changeCaptain, type SeatLog } from './seats.js';
import { receiversOf } from './sensing/observer.js';
import { createSenses } from './sensing/senses.js';
import type { Sim } from './state.js';
import { scatterChunks } from './world/chunks.js';
import { createEntity, type Entity } from './world/entity.js';
import { manHelm } from './world/helm.js';
import { itemsOf, itemsOfAny } from './world/items.js';
import { startWarm } from './world/plant/warm-start.js';
import { setDisguise } from './world/signature/disguise.js';
import { switchGear } from './world/switches.js';
import { applyWear } from './world/wear.js';
import { addEntity, createWorld, destroy, wake } from './world/world.js';
import { setZoneHp, disableSystem, zonesOf } from './world/zones.js';

export function addOwnship({ mission, world, cast }: Sim): Entity {
  const { ownship, ownDesign, theatre } = mission;
  const truth = {
    allegiance: 'friendly',
    type: ownship.type ?? null,
    name: ownship.name ?? theatre.ownship.name,
  } as const;
  const ship = createEntity(
    theatre,
    OWNSHIP,
    ownDesign,
    truth,
    motionAt(ownship.pos, headingOf(ownship.course), ownship.speed ?? theatre.ownship.speedKt),
    { id: OWNSHIP, faction: ownship.faction },
  );
  startWarm(world, ship);
  for (const name of ownship.off) switchGear(world, ship, name, false);
  for (const [id, { stock }] of theatre.magazines) ship.stock.set(id, ownship.magazines?.get(id) ?? stock);
  for (const [zone, hp] of ownship.integrity ?? []) setZoneHp(ship, zone, hp);
  if (mission.carry) applyWear(ship, mission.carry);
  for (const { hp, system } of zonesOf(ship))
    if (hp === 0 && system !== undefined) disableSystem(ship, system);
  for (const system of ownship.systemsDisabled) disableSystem(ship, system);
  addEntity(world, ship);
  wake(world, ship);
  const isWrecked = zonesOf(ship).some(({ isVital, hp }) => isVital && hp === 0);
  if (isWrecked || ship.damage.systemsDown.includes(ownDesign.hull.provides ?? ''))
    destroy(world, ship, null);
  cast.set(OWNSHIP, ship);
  return ship;
}

/** Dice go by where and when a thing starts, so that no rename, and no change to another contact, alters a roll. */
function diceKeyFor({ starts }: Sim, ...start: unknown[]): string {
  const spelt = JSON.stringify(start);
  const twins = starts.get(spelt) ?? 0;
  starts.set(spelt, twins + 1);
  return spelt + String(twins);
}

/** Contacts that are built alike share one design. */
export type DesignCache = Map<string, Design>;

/**
 * Adds the contact, asleep, as the deal has it. Does nothing if its id is taken or the deal leaves it out.
 * With a `log` her orders come from outside, so she has neither a captain nor a behaviour.
 */
export function addContact(
  sim: Sim,
  authored: Contact,
  designs?: DesignCache,
  log: SeatLog | null = null,
): Entity | undefined {
  const { world, cast, deal, mission } = sim;
  const contact = dealContact(authored, deal);
  if (!contact || cast.has(contact.id) || mission.carry?.absent?.includes(contact.id)) return undefined;
  const { id, name, truth, domain, hp, sensor } = contact;
  const key = diceKeyFor(sim, domain, contact.pos.x, contact.pos.y, contact.spawnAt);
  const build = [
    domain,
    hp,
    contact.design,
    (contact.hull || log) && id,
    contact.carries,
    sensor.rcs,
    sensor.emitting,
    sensor.iffMode,
  ].join();
  const design =
    designs?.get(build) ??
    designOfContact(
      contact,
      world.theatre,
      {
        seed: JSON.stringify([world.seed, key]),
        sellers: mission.sellers,
      },
      log !== null,
    );
  designs?.set(build, design);

  const start = motionAt(contact.pos, headingOf(contact.course), contact.speed);
  const entity = createEntity(
    world.theatre,
    key,
    design,
    { allegiance: truth.allegiance, type: truth.type, name },
    start,
    {
      id,
      altitudeFt: contact.alt,
      faction: contact.faction,
    },
  );
  if (itemsOfAny(entity, 'drive', 'thruster').length > 0) manHelm(entity);
  startWarm(world, entity);
  if (itemsOf(entity, 'weapon').some(({ fitting }) => fitting.gear.magazine !== undefined))
    for (const [magazine, { stock }] of world.theatre.magazines) entity.stock.set(magazine, stock);
  const survivors = mission.carry?.survivors;
  if (survivors && Object.hasOwn(survivors, id)) applyWear(entity, survivors[id] ?? {});
  entity.comms.answersHail = contact.answersHail ?? null;
  if (contact.deception) setDisguise(world, entity, contact.deception);
  addEntity(world, entity);
  // An entity without sensors keeps no book, and so has no seat.
  const seat = receiversOf(entity).length > 0 ? addSeat(sim, entity, log) : undefined;
  if (seat && log) seat.command.roe = contact.doctrine?.roe ?? seat.command.roe;
  else if (seat && contact.doctrine) changeCaptain(sim, seat, contact.doctrine);

  const scripted = {
    entity,
    thinkTick: 0,
    habits: null,
    volley: null,
    wakeTick: secondsToTicks(contact.spawnAt),
    behavior: contact.doctrine || log ? { kind: 'cruise' as const } : contact.behavior,
    waypoint: 0,
    target: null,
    detour: [],
    planTick: 0,
    swerve: null,
    home: contact.pos,
    shotsFired: 0,
  };
  directGear(sim, scripted, {
    on: contact.on,
    off: contact.off,
    pingSeconds: log ? undefined : contact.pingSeconds,
  });
  for (const each of namesOfContact(id, deal)) cast.set(each, entity);
  sim.scripted.push(scripted);
  return entity;
}

/** Creates a simulation with its chunks and no ships. */
export function createSim(mission: Mission, seed: string, deal: Deal | undefined): Sim {
  const world = createWorld(mission, seed);
  const [battle, senses] = [createBattle(), createSenses()];
  const [cast, starts] = [new Map<string, Entity>(), new Map<string, number>()];
  const sim = {
    mission,
    deal,
    world,
    battle,
    senses,
    seats: [],
    scripted: [],
    groupShots: [],
    cast,
    starts,
    news: [],
  };
  for (const area of mission.areas)
    if (area.chunks) scatterChunks(world, area, diceKeyFor(sim, area.chunks.of, area.shape.points[0]));
  return sim;
}
