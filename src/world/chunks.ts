/** The rocks of a belt. They are scenery and not entities: they never move, and nothing is stored about who sees them. */
import type { Area } from '../content/schema/area.js';
import type { Sun } from '../content/schema/mission.js';
import { named, type Theatre } from '../content/theatre.js';
import { diceFor } from '../math/dice.js';

import { lerp } from '../math/scalar.js';
import { boundsOf, distanceOutsideNm } from '../math/shapes.js';
import { sunlightAt } from './light.js';

import type { Chunk } from './world.js';

/** A sliver of an area may get fewer chunks than it asked for, but it cannot hang the game. */
const TRIES_PER_CHUNK = 100;

export function scatterChunks(
  { id, shape, chunks }: Area,
  suns: readonly Sun[],
  theatre: Theatre,
  seed: string,
): Chunk[] {
  if (!chunks) return [];
  const { crossSection, radius } = named(theatre.backgrounds, chunks.of);
  const [least, most] = boundsOf(shape);
  const roll = diceFor(seed, 'chunks', id);
  const scattered: Chunk[] = [];
  for (let tries = chunks.count * TRIES_PER_CHUNK; tries > 0 && scattered.length < chunks.count; tries--) {
    const point = { x: lerp(least.x, most.x, roll()), y: lerp(least.y, most.y, roll()) };
    if (distanceOutsideNm(shape, point) > 0) continue;
    const half = lerp(radius.min, radius.max, roll()) / 2;
    scattered.push({
      ...point,
      kind: chunks.of,
      light: crossSection * Math.PI * half * half * sunlightAt(suns, point),
    });
  }
  return scattered;
}
