/** Rolls a shot and applies the result. Guns, beams and missiles differ only in the chance passed in. */
import { diceFor, type Dice } from '../../math/dice.js';
import { directionTo, distanceNm, type Point } from '../../math/geometry.js';
import type { Entity } from '../world/entity.js';
import { parry, cancelParry } from '../world/shields.js';
import { record, type World } from '../world/world.js';
import type { Salvo, Shot } from './battle.js';
import { splash, strike } from './damage.js';
import { footprintOf, inGrid } from './solution/footprint.js';
import { landingCell } from './solution/kernel.js';
import { chanceOfAny } from './solution/odds.js';

function damageTo({ design }: Entity, { salvo, share }: Shot, roll: Dice): number {
  const { damage, damageAgainst } = salvo.item.fitting.gear;
  const { min, max } = damageAgainst?.get(design.hull.id) ?? { min: damage, max: damage };
  return (min + Math.round(roll() * (max - min))) * share;
}

/** Settles whether it hits, where, how hard, and what the shield will do. */
export function rollShot(world: World, shot: Shot, target: Entity, aim: Point, chance: number): void {
  const roll = diceFor(world.seed, 'shot', shot.key);
  shot.salvo.chances.push(chance);
  shot.result = 'miss';
  if (roll() >= chance) return;
  const cell = landingCell(target.design.hull, aim, shot.targeting.precision, roll());
  const damage = damageTo(target, shot, roll);
  shot.result = { cell, damage, parry: parry(target, damage) };
}

/** Records the `landed` happening, once the salvo has no shots left to fire or in flight. */
export function recordSalvo(world: World, salvo: Salvo, target: Entity, body: Entity | null = null): void {
  if (salvo.toFire > 0 || salvo.inFlight > 0) return;
  const { shooter, item, serial, hits, key, chances } = salvo;
  record(world, {
    type: 'landed',
    shooter,
    target,
    body,
    weapon: item.fitting.gear,
    mount: item.fitting.id,
    serial,
    hit: hits > 0,
    key,
    chance: chances.length > 0 ? chanceOfAny(chances) : null,
  });
}

function spend(world: World, { salvo }: Shot, target: Entity, body: Entity | null, isHit: boolean): void {
  salvo.inFlight--;
  salvo.hits += Number(isHit);
  recordSalvo(world, salvo, target, body);
}

/** Drops a shot that will not arrive, and frees any shield reserve set aside for it. */
export function cancel({ result, salvo }: Shot): void {
  if (result && result !== 'miss' && result.parry) cancelParry(result.parry);
  salvo.inFlight--;
}

/** Applies the rolled result. `direction` is the way that the shot is going. */
export function land(world: World, shot: Shot, target: Entity, body: Entity | null, direction: Point): void {
  const { result, salvo } = shot;
  const hit = result === 'miss' ? null : result;
  spend(world, shot, target, body, hit !== null);
  if (!hit) return;
  const { damageSpread, penetration } = salvo.item.fitting.gear;
  const cells = footprintOf(
    target.design.hull,
    hit.cell,
    inGrid(target, direction),
    damageSpread,
    penetration,
  );
  strike(world, target, cells, hit.damage, hit.parry, salvo.shooter);
}

/** A blast damages everything within its radius, with no roll to hit and no direct hit. */
export function burst(
  world: World,
  shot: Shot,
  target: Entity,
  body: Entity | null,
  at: Point,
  radiusNm: number,
): void {
  const caught = world.entities.filter(
    (entity) => entity !== body && entity.status === 'present' && distanceNm(at, entity) <= radiusNm,
  );
  spend(world, shot, target, body, caught.includes(target));
  for (const entity of caught) {
    const damage = damageTo(entity, shot, diceFor(world.seed, 'blast', shot.key + entity.key));
    splash(world, entity, directionTo(at, entity), damage, shot.salvo.shooter);
  }
}
