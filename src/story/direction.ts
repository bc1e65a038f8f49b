/** Stage direction: how contacts move and shoot. Unlike a captain, it may name its target outright. */
import { mindOf } from './posts.js';
import { canFire, pull } from '../combat/trigger.js';
import { FLAG } from '../content/flags.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Behavior } from '../content/schema/contact.js';
import { diceFor } from '../math/dice.js';
import { distanceNm, distanceSquared } from '../math/geometry.js';
import { knotsToNmPerTick, secondsToTicks } from '../math/units.js';
import type { Entity } from '../world/entity.js';
import { itemsOf } from '../world/items.js';
import { followHelm, headFor, makeSpeed } from '../world/helm.js';
import { advance, earliestCrossingTick } from '../world/motion.js';
import { touch, wake } from '../world/world.js';
import { setFlag } from './flags.js';
import { keepHabits } from './handling.js';
import type { Actor, Stage } from './stage.js';

type Of<Kind extends Behavior['kind']> = Extract<Behavior, { kind: Kind }>;

export function redirect({ world }: Stage, actor: Actor, behavior: Behavior): void {
  actor.behavior = behavior;
  actor.waypoint = 0;
  actor.target = null;
  actor.thinkTick = 0;
  touch(world);
}

/** Stopping for good keeps the range at which it will still shoot back. */
const stop = (stage: Stage, actor: Actor): void =>
  redirect(stage, actor, { kind: 'static', weaponRange: actor.behavior.weaponRange });

/** Steers toward the target (1) or away from it (-1), and returns it, unless it is dead or absent. */
function steerBy({ story }: Stage, actor: Actor, targetId: string, sign: number): Entity | null {
  const target = (actor.target ??= story.cast.get(targetId) ?? null);
  if (!target || target.status === 'gone') return null;
  const { entity } = actor;
  headFor(entity, sign * (target.x - entity.x), sign * (target.y - entity.y));
  return target;
}

/** The first mount that can fire. Stage direction needs no track and no lock. */
function shoot(stage: Stage, { entity: shooter, behavior }: Actor, target: Entity): void {
  const { tick } = stage.world;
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
  pull(stage, { shooter, item, target, plot: target.fix, isDirected: true, isRam });
  if (behavior.kind === 'attack') item.readyTick = tick + secondsToTicks(behavior.reloadSeconds);
}

function patrol(stage: Stage, actor: Actor, { waypoints, loop }: Of<'patrol'>): void {
  const { entity } = actor;
  const arrivalNm = stage.world.theatre.rules.contactWaypointNm;
  let point = waypoints[actor.waypoint];
  if (point && distanceSquared(entity, point) < arrivalNm * arrivalNm) {
    actor.waypoint = loop ? (actor.waypoint + 1) % waypoints.length : actor.waypoint + 1;
    point = waypoints[actor.waypoint];
  }
  if (point) {
    const isOnCourse = headFor(entity, point.x - entity.x, point.y - entity.y);
    if (isOnCourse)
      actor.thinkTick = earliestCrossingTick(
        stage.world.tick,
        distanceNm(entity, point) - arrivalNm,
        entity.speedKt,
      );
  } else {
    makeSpeed(entity, 0);
    stop(stage, actor);
  }
}

function attack(stage: Stage, actor: Actor, { targetId, firesAt }: Of<'attack'>): void {
  const target = steerBy(stage, actor, targetId, 1);
  if (!target) return stop(stage, actor);
  if (target.status !== 'present' || distanceSquared(actor.entity, target) > firesAt * firesAt) return;
  if (
    actor.entity.items.every(
      ({ readyTick, fitting }) => readyTick <= stage.world.tick || fitting.kind !== 'weapon',
    )
  )
    shoot(stage, actor, target);
}

function ram(stage: Stage, actor: Actor, { targetId }: Of<'ram'>): void {
  const target = steerBy(stage, actor, targetId, 1);
  const runNm =
    knotsToNmPerTick(actor.entity.speedKt) * secondsToTicks(stage.world.theatre.rules.ramRunSeconds);
  if (target?.status === 'present' && distanceNm(actor.entity, target) < runNm) shoot(stage, actor, target);
}

function direct(stage: Stage, actor: Actor): void {
  const { behavior } = actor;
  switch (behavior.kind) {
    case 'patrol':
      return patrol(stage, actor, behavior);
    case 'attack':
      return attack(stage, actor, behavior);
    case 'ram':
      return ram(stage, actor, behavior);
    case 'intercept':
      return void steerBy(stage, actor, behavior.targetId, 1);
    case 'evade':
      return void steerBy(stage, actor, behavior.targetId, -1);
    case 'static':
      makeSpeed(actor.entity, 0);
      actor.thinkTick = Infinity;
      return;
    case 'cruise':
      actor.thinkTick = Infinity;
      return;
  }
}

/** One tick of every contact, in the order they are listed. */
export function moveContacts(stage: Stage): void {
  const { world } = stage;
  for (const actor of stage.story.actors) {
    const { entity } = actor;
    if (entity.status !== 'present') {
      if (entity.status === 'gone' || world.tick < actor.wakeTick) continue;
      wake(world, entity);
    }
    // Once on its ramming run, a contact is flown by fire control.
    if (world.tick >= actor.thinkTick && !entity.munition) direct(stage, actor);
    if (entity.munition) continue;
    if (actor.habits) keepHabits(stage, entity, actor.habits);
    if (entity.helm) followHelm(entity, entity.helm, world.theatre.rules.helmWaypointNm);
    else advance(entity);
  }
}

/** A contact in disguise keeps its cover. Otherwise a hostile may shoot or turn in, and a neutral may run. */
export function reactToPaint(stage: Stage, painted: Entity): void {
  const { world, story, ship } = stage;
  const actor = story.actors.find(({ entity }) => entity === painted);
  if (!actor || mindOf(stage, painted) || painted.claim || painted.munition || painted.status !== 'present')
    return;
  const { hostileChance, neutralChance, turnInFactor, turnInTopKt } = world.theatre.rules.whenPainted;
  const { kind, weaponRange } = actor.behavior;
  const draw = diceFor(world.seed, 'painted', painted.key)();

  if (painted.truth.allegiance === 'neutral' && draw < neutralChance) {
    redirect(stage, actor, { kind: 'evade', targetId: OWNSHIP });
    setFlag(story, FLAG.illuminatedNeutral, true);
  }
  if (painted.truth.allegiance !== 'hostile' || draw >= hostileChance || kind === 'ram') return;
  if (weaponRange !== undefined && distanceNm(painted, ship) <= weaponRange) {
    shoot(stage, actor, ship);
  } else if (kind !== 'attack') {
    redirect(stage, actor, { kind: 'intercept', targetId: OWNSHIP, weaponRange });
    makeSpeed(painted, Math.max(painted.speedKt, Math.min(painted.speedKt * turnInFactor, turnInTopKt)));
  }
}
