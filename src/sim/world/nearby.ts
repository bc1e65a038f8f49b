/** Fast range queries within one tick, over positions that are copied into flat arrays. */
import type { Point } from '../../math/geometry.js';
import type { Entity } from './entity.js';

/** Returns the entities in range, in list order. */
export type Nearby = (from: Point, rangeSquared: number) => Entity[];

/** Positions are cached at the first query, and later queries use those. */
export function nearbyAmong(list: () => Iterable<Entity>): Nearby {
  let known: { entities: Entity[]; xs: number[]; ys: number[] } | undefined;
  return ({ x, y }, rangeSquared) => {
    if (!known) {
      known = { entities: [...list()], xs: [], ys: [] };
      for (const entity of known.entities) {
        known.xs.push(entity.x);
        known.ys.push(entity.y);
      }
    }
    const { entities, xs, ys } = known;
    const found: Entity[] = [];
    for (let index = 0; index < entities.length; index++) {
      const dx = (xs[index] ?? 0) - x;
      const dy = (ys[index] ?? 0) - y;
      if (dx * dx + dy * dy <= rangeSquared) found.push(entities[index] as Entity);
    }
    return found;
  };
}
