/** A jammer weakens the radars and pings of other ships in its cone, and is heard far beyond its reach. */
import { evaluate } from '../../../content/model/stat.js';
import { angleBetweenDeg } from '../../../math/angles.js';
import { directionTo, fromBow } from '../../../math/geometry.js';
import { saturate } from '../../../math/scalar.js';
import { rangeBetweenNm, type Entity } from '../entity.js';
import { isWorking } from '../items.js';
import { checkRating } from '../plant/rating.js';
import type { Jamming, World } from '../world.js';
import { emit } from './emissions.js';

export function runJammers(world: World, entity: Entity): void {
  for (const item of entity.signature.jammers) {
    const { factor, coneDeg, reachNm } = item.fitting.gear;
    const isCool = checkRating(world, entity, item);
    item.duty = Number(isCool);
    if (!isCool || !isWorking(entity, item) || item.supply === 0) continue;
    emit(entity, item);
    const toward = entity.signature.jamToward ?? fromBow(entity, item.fitting.facing);
    world.jamming.push({ entity, item, toward, coneDeg, reachNm, factor: saturate(evaluate(factor, item)) });
  }
}

export const isJammedBy = ({ entity, toward, coneDeg, reachNm }: Jamming, ship: Entity): boolean =>
  entity !== ship &&
  entity.status === 'present' &&
  rangeBetweenNm(entity, ship) <= reachNm &&
  angleBetweenDeg(toward, directionTo(entity, ship)) <= coneDeg / 2;

/** The share of its active sensors' gain that a ship is left with. This is all that jamming does to sensing. */
export function jammingOn({ jamming }: World, ship: Entity): number {
  let share = 1;
  for (const jam of jamming) if (isJammedBy(jam, ship)) share *= jam.factor;
  return share;
}
