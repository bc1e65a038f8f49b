/** How a contact moves and shoots under an author's `behavior`. Unlike a captain, it may name its target outright. */
import { hasLand, isBehindLand } from '../../../content/model/terrain.js';
import type { Behavior } from '../../../content/schema/behavior.js';
import { OWNSHIP } from '../../../content/schema/common.js';
import type { Weapon } from '../../../content/schema/gear.js';
import { diceFor } from '../../../math/dice.js';
import { distanceNm, distanceSquared } from '../../../math/geometry.js';
import { knotsToNmPerTick, NEVER_TICK, secondsToTicks } from '../../../math/units.js';
import { canFire } from '../../combat/trigger.js';
import { seatOf } from '../../seats.js';
import type { Scripted, Sim } from '../../state.js';
import type { Entity } from '../../world/entity.js';
import { followHelm, makeSpeed } from '../../world/helm.js';
import { itemsOf, type Item } from '../../world/items.js';
import { advance } from '../../world/motion.js';
import { watchShore } from '../../world/shore.js';
import { depart, record, touch, wake } from '../../world/world.js';
import { chooseWeapon, continueVolley, fireAt, hasRoundsLeft } from './fire.js';
import { pingAndLock } from './gear.js';
import { chase, makeFor, runFrom } from './steering.js';
import { targetFor } from './targets.js';
import { keepToLane } from './traffic.js';

type Of<Kind extends Behavior['kind']> = Extract<Behavior, { kind: Kind }>;

export function redirect({ world }: Sim, contact: Scripted, behavior: Behavior): void {
  contact.behavior = behavior;
  contact.waypoint = 0;
  contact.target = null;
  contact.shotsFired = 0;
  contact.detour = [];
  contact.swerve = null;
  contact.planTick = 0;
  contact.thinkTick = 0;
  touch(world, contact.entity);
}

/** Makes the contact static, keeping the range at which it shoots back when painted. */
const stop = (sim: Sim, contact: Scripted): void =>
  redirect(sim, contact, { kind: 'static', weaponRange: contact.behavior.weaponRange });

/** Steers toward the target (1) or away from it (-1), and returns it, unless it is dead or absent. */
function steerBy(sim: Sim, contact: Scripted, targetId: string, sign: number): Entity | null {
  // She keeps to one member of a group for as long as it is there.
  if (contact.target?.status !== 'present') contact.target = targetFor(sim, contact.entity, targetId) ?? null;
  const { target } = contact;
  if (!target || target.status === 'gone') return null;
  if (sign > 0) chase(sim.world, contact, target);
  else runFrom(sim.world, contact, target);
  return target;
}

function patrol(sim: Sim, contact: Scripted, behavior: Of<'patrol' | 'leave'>): void {
  const { entity } = contact;
  const waypoints = behavior.waypoints ?? [contact.home];
  const loop = behavior.kind === 'patrol' && behavior.loop;
  let point = waypoints[contact.waypoint];
  if (point && !makeFor(sim.world, contact, point)) {
    contact.waypoint = loop ? (contact.waypoint + 1) % waypoints.length : contact.waypoint + 1;
    point = waypoints[contact.waypoint];
    if (point) makeFor(sim.world, contact, point);
  }
  if (point) return;
  if (behavior.kind === 'leave') return depart(sim.world, entity);
  makeSpeed(entity, 0);
  stop(sim, contact);
}

const endAttack = (sim: Sim, contact: Scripted, { afterwards, targetId }: Of<'attack'>): void =>
  redirect(sim, contact, afterwards ?? { kind: 'evade', targetId });

/** An attack that is meant to end also ends with her last round, whatever it was spent on. */
const isOutOfRounds = (
  { world }: Sim,
  entity: Entity,
  { stock, afterwards, weapon }: Of<'attack'>,
): boolean =>
  (stock !== undefined || afterwards !== undefined) &&
  entity.stock.size > 0 &&
  !hasRoundsLeft(world, entity, weapon);

/** A shot under an attack counts against its stock. */
function fireOnce(sim: Sim, contact: Scripted, weapon: Item<Weapon>, target: Entity): void {
  const { entity, behavior } = contact;
  if (behavior.kind !== 'attack') return fireAt(sim, entity, weapon, target);
  fireAt(sim, entity, weapon, target, { reloadS: behavior.reloadSeconds });
  if (++contact.shotsFired === behavior.stock || isOutOfRounds(sim, entity, behavior))
    endAttack(sim, contact, behavior);
}

function attack(sim: Sim, contact: Scripted, behavior: Of<'attack'>): void {
  const { entity } = contact;
  const { targetId, firesAt, weapon, afterwards } = behavior;
  if (isOutOfRounds(sim, entity, behavior)) return endAttack(sim, contact, behavior);
  const target = steerBy(sim, contact, targetId, 1);
  if (!target) return afterwards ? redirect(sim, contact, afterwards) : stop(sim, contact);
  if (target.status !== 'present' || distanceSquared(entity, target) > firesAt * firesAt) return;
  for (const item of entity.items)
    if (item.readyTick > sim.world.tick && item.fitting.kind === 'weapon') return;
  const item = chooseWeapon(sim.world, entity, target, weapon);
  if (item) fireOnce(sim, contact, item, target);
}

function ram(sim: Sim, contact: Scripted, { targetId }: Of<'ram'>): void {
  const { entity } = contact;
  const target = steerBy(sim, contact, targetId, 1);
  const runNm = knotsToNmPerTick(entity.speedKt) * secondsToTicks(sim.world.theatre.rules.ramRunSeconds);
  if (target?.status !== 'present' || distanceNm(entity, target) >= runNm) return;
  if (isBehindLand(sim.world.land, sim.world.theatre.rules, entity, target)) return;
  const warhead = itemsOf(entity, 'weapon').find((item) => {
    const { pointDefence, projectile } = item.fitting.gear;
    return !pointDefence && projectile && canFire(entity, item, target);
  });
  if (warhead) fireAt(sim, entity, warhead, target, { isRam: true });
}

function direct(sim: Sim, contact: Scripted): void {
  const { behavior } = contact;
  switch (behavior.kind) {
    case 'patrol':
    case 'leave':
      return patrol(sim, contact, behavior);
    case 'lane':
      return keepToLane(sim, contact, behavior);
    case 'attack':
      return attack(sim, contact, behavior);
    case 'ram':
      return ram(sim, contact, behavior);
    case 'intercept':
      return void steerBy(sim, contact, behavior.targetId, 1);
    case 'evade':
      return void steerBy(sim, contact, behavior.targetId, -1);
    case 'static':
      makeSpeed(contact.entity, 0);
      contact.thinkTick = NEVER_TICK;
      return;
    case 'cruise':
      contact.thinkTick = NEVER_TICK;
      return;
  }
}

/** Moves every contact for one tick, in list order, and then the player's ship. */
export function moveShips(sim: Sim): void {
  const { world } = sim;
  const isCoastal = hasLand(world.land);
  for (const contact of sim.scripted) {
    const { entity } = contact;
    if (entity.status !== 'present') {
      if (entity.status === 'gone' || world.tick < contact.wakeTick) continue;
      wake(world, entity);
    }
    // Once on its ramming run, a contact is flown by `flyMissiles`.
    if (world.tick >= contact.thinkTick && !entity.munition) direct(sim, contact);
    if (entity.munition || entity.hasLeft) continue;
    if (contact.volley && contact.volley.weapon.readyTick <= world.tick) continueVolley(sim, contact);
    if (contact.habits) pingAndLock(sim, entity, contact.habits);
    if (entity.helm) followHelm(world, entity, entity.helm);
    else {
      if (isCoastal && world.tick >= entity.pilot.checkTick)
        watchShore(world, entity, contact.detour.length > 0 || contact.thinkTick < NEVER_TICK);
      advance(entity);
    }
  }
  const ship = sim.cast.get(OWNSHIP);
  if (ship?.helm) followHelm(world, ship, ship.helm);
}

/** A contact in disguise keeps its cover. Otherwise a hostile may shoot or turn in, and a neutral may run. */
export function reactToPaint(sim: Sim, painted: Entity, ship: Entity): void {
  const { world } = sim;
  const contact = sim.scripted.find(({ entity }) => entity === painted);
  const seat = seatOf(sim, painted);
  if (
    ship.id !== OWNSHIP ||
    !contact ||
    seat?.captain ||
    seat?.log ||
    painted.claim ||
    painted.munition ||
    painted.status !== 'present'
  )
    return;
  const { hostileChance, neutralChance, turnInFactor, turnInTopKt } = world.theatre.rules.whenPainted;
  const { behavior } = contact;
  const { kind, weaponRange } = behavior;
  const draw = diceFor(world.seed, 'painted', painted.key)();

  if (painted.truth.allegiance === 'neutral' && draw < neutralChance) {
    redirect(sim, contact, { kind: 'evade', targetId: OWNSHIP });
    record(world, { type: 'fled', entity: painted });
  }
  if (painted.truth.allegiance !== 'hostile' || draw >= hostileChance || kind === 'ram') return;
  if (weaponRange !== undefined && distanceNm(painted, ship) <= weaponRange) {
    const weapon = chooseWeapon(world, painted, ship, kind === 'attack' ? behavior.weapon : undefined);
    if (weapon) fireOnce(sim, contact, weapon, ship);
  } else if (kind !== 'attack') {
    redirect(sim, contact, { kind: 'intercept', targetId: OWNSHIP, weaponRange });
    makeSpeed(painted, Math.max(painted.speedKt, Math.min(painted.speedKt * turnInFactor, turnInTopKt)));
  }
}
