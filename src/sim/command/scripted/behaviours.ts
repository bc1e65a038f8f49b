/** How a contact moves and shoots under an author's `behavior`. Unlike a captain, it may name its target outright. */
import { OWNSHIP } from '../../../content/schema/common.js';
import type { Behavior } from '../../../content/schema/contact.js';
import { diceFor } from '../../../math/dice.js';
import { distanceNm, distanceSquared } from '../../../math/geometry.js';
import { knotsToNmPerTick, secondsToTicks } from '../../../math/units.js';
import { canFire, fireSalvo } from '../../combat/trigger.js';
import { seatOf } from '../../seats.js';
import type { Scripted, Sim } from '../../state.js';
import { fixOf, type Entity } from '../../world/entity.js';
import { followHelm, headFor, makeSpeed } from '../../world/helm.js';
import { itemsOf } from '../../world/items.js';
import { advance, earliestCrossingTick } from '../../world/motion.js';
import { record, touch, wake } from '../../world/world.js';
import { pingAndLock } from './gear.js';

type Of<Kind extends Behavior['kind']> = Extract<Behavior, { kind: Kind }>;

export function redirect({ world }: Sim, contact: Scripted, behavior: Behavior): void {
  contact.behavior = behavior;
  contact.waypoint = 0;
  contact.target = null;
  contact.thinkTick = 0;
  touch(world);
}

/** Makes the contact static, keeping the range at which it shoots back when painted. */
const stop = (sim: Sim, contact: Scripted): void =>
  redirect(sim, contact, { kind: 'static', weaponRange: contact.behavior.weaponRange });

/** Steers toward the target (1) or away from it (-1), and returns it, unless it is dead or absent. */
function steerBy({ cast }: Sim, contact: Scripted, targetId: string, sign: number): Entity | null {
  const target = (contact.target ??= cast.get(targetId) ?? null);
  if (!target || target.status === 'gone') return null;
  const { entity } = contact;
  headFor(entity, sign * (target.x - entity.x), sign * (target.y - entity.y));
  return target;
}

/** Fires the first mount that can. Scripted behaviour needs no track and no lock. */
function shoot(sim: Sim, { entity: shooter, behavior }: Scripted, target: Entity): void {
  const isRam = behavior.kind === 'ram';
  const item = itemsOf(shooter, 'weapon').find((other) => {
    const { pointDefence, reachNm, magazine, rounds, projectile } = other.fitting.gear;
    const isLoaded = magazine === undefined || (shooter.stock.get(magazine) ?? 0) >= rounds;
    return (
      !pointDefence &&
      (isRam ? !!projectile : isLoaded && distanceNm(shooter, target) <= reachNm) &&
      canFire(shooter, other, target)
    );
  });
  if (!item) return;
  const reloadS = behavior.kind === 'attack' ? behavior.reloadSeconds : undefined;
  const fix = fixOf(target, sim.world.tick);
  fireSalvo(sim, { shooter, item, target, fix, isDirected: true, isRam, reloadS });
}

function patrol(sim: Sim, contact: Scripted, { waypoints, loop }: Of<'patrol'>): void {
  const { entity } = contact;
  const arrivalNm = sim.world.theatre.rules.contactWaypointNm;
  let point = waypoints[contact.waypoint];
  if (point && distanceSquared(entity, point) < arrivalNm * arrivalNm) {
    contact.waypoint = loop ? (contact.waypoint + 1) % waypoints.length : contact.waypoint + 1;
    point = waypoints[contact.waypoint];
  }
  if (point) {
    const isOnCourse = headFor(entity, point.x - entity.x, point.y - entity.y);
    if (isOnCourse)
      contact.thinkTick = earliestCrossingTick(
        sim.world.tick,
        distanceNm(entity, point) - arrivalNm,
        entity.speedKt,
      );
  } else {
    makeSpeed(entity, 0);
    stop(sim, contact);
  }
}

function attack(sim: Sim, contact: Scripted, { targetId, firesAt }: Of<'attack'>): void {
  const target = steerBy(sim, contact, targetId, 1);
  if (!target) return stop(sim, contact);
  if (target.status !== 'present' || distanceSquared(contact.entity, target) > firesAt * firesAt) return;
  if (
    contact.entity.items.every(
      ({ readyTick, fitting }) => readyTick <= sim.world.tick || fitting.kind !== 'weapon',
    )
  )
    shoot(sim, contact, target);
}

function ram(sim: Sim, contact: Scripted, { targetId }: Of<'ram'>): void {
  const target = steerBy(sim, contact, targetId, 1);
  const runNm =
    knotsToNmPerTick(contact.entity.speedKt) * secondsToTicks(sim.world.theatre.rules.ramRunSeconds);
  if (target?.status === 'present' && distanceNm(contact.entity, target) < runNm) shoot(sim, contact, target);
}

function direct(sim: Sim, contact: Scripted): void {
  const { behavior } = contact;
  switch (behavior.kind) {
    case 'patrol':
      return patrol(sim, contact, behavior);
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
      contact.thinkTick = Infinity;
      return;
    case 'cruise':
      contact.thinkTick = Infinity;
      return;
  }
}

/** Moves every contact for one tick, in list order, and then the player's ship. */
export function moveShips(sim: Sim): void {
  const { world } = sim;
  for (const contact of sim.scripted) {
    const { entity } = contact;
    if (entity.status !== 'present') {
      if (entity.status === 'gone' || world.tick < contact.wakeTick) continue;
      wake(world, entity);
    }
    // Once on its ramming run, a contact is flown by `flyMissiles`.
    if (world.tick >= contact.thinkTick && !entity.munition) direct(sim, contact);
    if (entity.munition) continue;
    if (contact.habits) pingAndLock(sim, entity, contact.habits);
    if (entity.helm) followHelm(entity, entity.helm, world.theatre.rules.helmWaypointNm);
    else advance(entity);
  }
  const ship = sim.cast.get(OWNSHIP);
  if (ship?.helm) followHelm(ship, ship.helm, world.theatre.rules.helmWaypointNm);
}

/** A contact in disguise keeps its cover. Otherwise a hostile may shoot or turn in, and a neutral may run. */
export function reactToPaint(sim: Sim, painted: Entity, ship: Entity): void {
  const { world } = sim;
  const contact = sim.scripted.find(({ entity }) => entity === painted);
  if (
    ship.id !== OWNSHIP ||
    !contact ||
    seatOf(sim, painted)?.captain ||
    painted.claim ||
    painted.munition ||
    painted.status !== 'present'
  )
    return;
  const { hostileChance, neutralChance, turnInFactor, turnInTopKt } = world.theatre.rules.whenPainted;
  const { kind, weaponRange } = contact.behavior;
  const draw = diceFor(world.seed, 'painted', painted.key)();

  if (painted.truth.allegiance === 'neutral' && draw < neutralChance) {
    redirect(sim, contact, { kind: 'evade', targetId: OWNSHIP });
    record(world, { type: 'fled', entity: painted });
  }
  if (painted.truth.allegiance !== 'hostile' || draw >= hostileChance || kind === 'ram') return;
  if (weaponRange !== undefined && distanceNm(painted, ship) <= weaponRange) {
    shoot(sim, contact, ship);
  } else if (kind !== 'attack') {
    redirect(sim, contact, { kind: 'intercept', targetId: OWNSHIP, weaponRange });
    makeSpeed(painted, Math.max(painted.speedKt, Math.min(painted.speedKt * turnInFactor, turnInTopKt)));
  }
}
