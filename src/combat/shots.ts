/**
 * Fire control. Every shot, from any weapon and any shooter, is fired, committed and landed here:
 * its odds are frozen when it is fired, it is rolled once shortly before it arrives, and the
 * result is applied when it does.
 */
import { designOfProjectile } from '../content/designs.js';
import type { Weapon } from '../content/schema/gear.js';
import { evaluate } from '../content/stat.js';
import { diceFor } from '../math/dice.js';
import { distanceNm, type Point } from '../math/geometry.js';
import { knotsToNmPerTick, secondsToTicks } from '../math/units.js';
import { enduranceTicks } from '../solution/endurance.js';
import { predictIntercept } from '../solution/intercept.js';
import { landingCell } from '../solution/kernel.js';
import { hitProbability } from '../solution/odds.js';
import { createEntity, type Entity } from '../world/entity.js';
import type { Item } from '../world/items.js';
import { wear } from '../world/condition.js';
import { addHeat } from '../world/heat.js';
import { shine } from '../world/light.js';
import { advance, pointAt } from '../world/motion.js';
import { admit, destroy, record, wake, type World } from '../world/world.js';
import { damageCell } from './damage.js';

export interface Shot {
  /** Made of the shooter, the mount and that mount's count, so no other shot can change this one's dice. */
  readonly key: string;
  /** The shooter's own number for it. */
  readonly serial: number;
  readonly shooter: Entity;
  readonly target: Entity;
  readonly weapon: Weapon;
  readonly mount: string;
  /** What flies to the target. Null if the shot lands at once. */
  readonly body: Entity | null;
  readonly aim: Point;
  readonly chance: number;
  readonly lastTick: number;
  /** Null until it is committed. */
  result:
    { readonly hit: false } | { readonly hit: true; readonly cell: number; readonly damage: number } | null;
}

export interface Trigger {
  readonly shooter: Entity;
  readonly item: Item<Weapon>;
  readonly target: Entity;
  readonly tracked: boolean;
  readonly serial?: number;
  /** The shooter is its own warhead. */
  readonly ram?: boolean;
}

function launch(
  world: World,
  key: string,
  shooter: Entity,
  target: Entity,
  projectile: NonNullable<Weapon['projectile']>,
): Entity {
  const { x, y, headingX, headingY } = shooter;
  const truth = {
    allegiance: 'hostile',
    type: projectile.type,
    name: projectile.type.toUpperCase(),
  } as const;
  const start = { x, y, headingX, headingY, speedKt: projectile.speedKt };
  const body = createEntity(world.theatre, key, designOfProjectile(projectile, world.theatre), truth, start, {
    launchedBy: shooter,
    plume: projectile.plume,
  });
  pointAt(body, predictIntercept(body, body.speedKt, target));
  admit(world, body);
  wake(world, body);
  return body;
}

function aimPoint(world: World, key: string, weapon: Weapon, { design: { hull } }: Entity): Point {
  if (weapon.aim === 'centre') return hull.centre;
  return hull.interior[Math.floor(diceFor(world.seed, 'aim', key)() * hull.interior.length)] ?? hull.centre;
}

/** Whether it may fire is for the caller to have settled. */
export function fire(
  world: World,
  shots: Shot[],
  { shooter, item, target, tracked, serial = 0, ram = false }: Trigger,
): void {
  const { id: mount, gear: weapon } = item.fitting;
  const key = JSON.stringify([shooter.key, mount, ++item.uses]);
  item.readyTick = world.tick + secondsToTicks(weapon.cooldownSeconds);
  if (weapon.magazine !== undefined)
    shooter.stock.set(weapon.magazine, (shooter.stock.get(weapon.magazine) ?? 0) - weapon.rounds);

  addHeat(shooter.plant, item, weapon.shotHeat);
  wear(world, shooter, item, weapon.rounds);
  if (weapon.flash) shine(world, shooter, 'flash', item, evaluate(weapon.flash, item));

  const body = ram
    ? shooter
    : weapon.projectile
      ? launch(world, key, shooter, target, weapon.projectile)
      : null;
  if (body) body.munition = true;
  const lastTick = world.tick + enduranceTicks(weapon, distanceNm(shooter, target), body?.speedKt ?? 0);

  const aim = aimPoint(world, key, weapon, target);
  const chance = hitProbability(weapon, {
    domain: target.design.domain.id,
    hull: target.design.hull,
    aim,
    tracked,
  });
  shots.push({ key, serial, shooter, target, weapon, mount, body, aim, chance, lastTick, result: null });
  record(world, { type: 'fired', shooter });
}

function commit(world: World, { key, chance, weapon, aim, target }: Shot): NonNullable<Shot['result']> {
  const roll = diceFor(world.seed, 'shot', key);
  if (roll() >= chance) return { hit: false };
  const { hull } = target.design;
  const cell = landingCell(hull, aim, weapon.precision, roll());
  const { min, max } = weapon.damageAgainst?.get(hull.id) ?? { min: weapon.damage, max: weapon.damage };
  return { hit: true, cell, damage: min + Math.round(roll() * (max - min)) };
}

function land(world: World, shot: Shot): void {
  const { shooter, target, body, weapon, mount, serial } = shot;
  const result = shot.result ?? commit(world, shot);
  record(world, { type: 'landed', shooter, target, body, weapon, mount, serial, hit: result.hit });
  if (result.hit) damageCell(world, target, result.cell, result.damage, shooter);
}

/** Returns whether the shot is still in flight. */
function fly(world: World, shot: Shot): boolean {
  const { body, target } = shot;
  if (body?.status === 'gone' || target.status !== 'present' || world.tick > shot.lastTick) return false;
  if (body) {
    const intercept = predictIntercept(body, body.speedKt, target);
    const stepNm = knotsToNmPerTick(body.speedKt);
    const toGoNm = distanceNm(body, intercept);
    pointAt(body, intercept);
    if (Math.min(toGoNm, distanceNm(body, target)) > stepNm) {
      if (toGoNm <= stepNm * secondsToTicks(world.theatre.rules.commitSeconds))
        shot.result ??= commit(world, shot);
      advance(body);
      return true;
    }
  }
  land(world, shot);
  return false;
}

/** One tick of every shot, in the order they were fired. */
export function flyShots(world: World, shots: Shot[]): void {
  let kept = 0;
  for (const shot of shots) {
    if (fly(world, shot)) shots[kept++] = shot;
    else if (shot.body) destroy(world, shot.body, null, true);
  }
  shots.length = kept;
}

export function abort(world: World, shots: readonly Shot[], shooter: Entity, serial: number): void {
  const body = shots.find((shot) => shot.shooter === shooter && shot.serial === serial)?.body;
  if (body) destroy(world, body, null, true);
}
