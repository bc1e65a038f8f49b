/** All that a mission's effects can do to the simulation. */
import { isCalled } from '../content/model/design.js';
import { HULL_ZONE } from '../content/model/theatre.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Contact, Deception } from '../content/schema/contact.js';
import type { EffectArgs } from '../content/schema/effect.js';
import { headingOf } from '../math/angles.js';
import { carryOut } from './command/execute/carry-out.js';
import type { Order } from './command/orders/order.js';
import { redirect } from './command/scripted/behaviours.js';
import { startVolley } from './command/scripted/fire.js';
import { directGear } from './command/scripted/gear.js';
import { addContact } from './populate.js';
import { changeCaptain, seatOf } from './seats.js';
import type { Seat, Sim } from './state.js';
import { makeAltitude } from './world/altitude.js';
import type { Entity } from './world/entity.js';
import { makeSpeed } from './world/helm.js';
import { setDisguise } from './world/signature/disguise.js';
import { depart, touch, wake } from './world/world.js';
import { damageZone } from './world/zones.js';

type Directions = EffectArgs['orderContact'];

const contactOf = ({ cast }: Sim, id: string): Entity | undefined =>
  id === OWNSHIP ? undefined : cast.get(id);

/** Gives ordinary orders through the gate, with no delay. A refused order is dropped silently. */
export function directOwnship(
  sim: Sim,
  seat: Seat,
  { course, speed, waypoints, on = [], off = [] }: Directions,
): void {
  const orders: Order[] = [
    ...off.map((item) => ({ kind: 'switch', item, on: false }) as const),
    ...on.map((item) => ({ kind: 'switch', item, on: true }) as const),
  ];
  if (course !== undefined) orders.push({ kind: 'course', heading: headingOf(course) });
  if (waypoints) orders.push({ kind: 'route', waypoints, append: false });
  if (speed !== undefined) orders.push({ kind: 'speed', speedKt: speed });
  for (const order of orders) carryOut(sim, seat, order);
}

export function directContact(
  sim: Sim,
  { id, course, speed, alt, waypoints, loop, behavior, doctrine, fire, ...gear }: Directions,
): void {
  const entity = contactOf(sim, id);
  const contact = sim.scripted.find((other) => other.entity === entity);
  if (!entity || !contact || entity.status === 'gone') return;
  const seat = seatOf(sim, entity);
  // A program has her seat, and nobody else directs her.
  if (seat?.log) return;
  if (doctrine !== undefined) {
    if (seat) changeCaptain(sim, seat, doctrine, speed);
    redirect(sim, contact, { kind: 'cruise' });
    contact.habits = null;
  }
  const present = contact.behavior;
  if (course !== undefined) {
    if (entity.helm) entity.helm.heading = headingOf(course);
    else ({ x: entity.headingX, y: entity.headingY } = headingOf(course));
  }
  if (speed !== undefined) {
    makeSpeed(entity, speed);
    // Point defence sleeps by an inbound weapon's speed, and a rammer's is the only one that can change.
    if (entity.munition)
      for (const observer of sim.senses.observers) {
        const association = observer.bySubject.get(entity);
        if (association) association.threatTick = observer.threatTick = 0;
      }
    // Otherwise her captain would restore the old speed within a second.
    if (seat?.captain) seat.captain.cruiseKt = speed;
  }
  if (alt !== undefined) makeAltitude(sim.world, entity, alt);
  directGear(sim, contact, gear);
  if (fire) startVolley(sim, contact, fire);
  contact.thinkTick = 0;
  touch(sim.world, entity);
  if (behavior) redirect(sim, contact, behavior);
  else if (waypoints)
    redirect(sim, contact, {
      kind: 'patrol',
      waypoints,
      loop: loop ?? false,
      weaponRange: present.weaponRange,
    });
  else if (loop !== undefined && present.kind === 'patrol') contact.behavior = { ...present, loop };
}

export function spawnContact(sim: Sim, contact: Contact): void {
  const entity = addContact(sim, contact);
  if (entity) wake(sim.world, entity);
}

export function damageShip({ world }: Sim, { ship }: Seat, zone: string, amount: number): void {
  damageZone(world, ship, zone, amount, null);
}

export function damageContact({ world, cast }: Sim, { id, amount, item }: EffectArgs['damageContact']): void {
  const entity = cast.get(id);
  if (entity?.status !== 'present') return;
  const fittings = entity.design.fit.filter((fitting) => item !== undefined && isCalled(fitting, item));
  for (const zone of item === undefined ? [HULL_ZONE] : fittings.map((fitting) => fitting.id))
    damageZone(world, entity, zone, amount, null);
}

export function removeContact(sim: Sim, id: string): void {
  const entity = contactOf(sim, id);
  if (entity) depart(sim.world, entity);
}

export function setEnvironment({ world }: Sim, change: EffectArgs['setEnvironment']): void {
  world.environment = { ...world.environment, ...change };
  touch(world);
}

/** Sends the seat a report of the contact's true identity. */
export function revealTruth(sim: Sim, { observer }: Seat, id: string): void {
  const subject = contactOf(sim, id);
  if (subject) observer.inbox.push({ says: 'identity', subject });
}

export function disguiseContact(sim: Sim, id: string, deception: Deception | null): void {
  const subject = contactOf(sim, id);
  if (!subject) return;
  setDisguise(sim.world, subject, deception);
  for (const { inbox } of sim.senses.observers) inbox.push({ says: 'changed', subject });
}
