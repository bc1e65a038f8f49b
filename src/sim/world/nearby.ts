/** Many questions of who is near, asked within one tick. In a fleet action each would otherwise visit every entity. */
import type { Point } from '../../math/geometry.js';
import type { Entity } from './entity.js';

/** In the order that they were listed. */
export type Nearby = (from: Point, rangeSquared: number) => Entity[];

/** It lists them at the first question, and goes on answering by where they were then. */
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
