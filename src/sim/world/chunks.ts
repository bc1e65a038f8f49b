/**
 * The chunks of a belt are scenery. They are not among the world's entities: they do nothing, cannot be hit, and only
 * an observer with room for every contact keeps track of them. They borrow an entity's shape so that they are sensed by
 * the very code that senses a ship, which leaves a ship that passes for one with no tell.
 */
import type { Area } from '../../content/schema/area.js';
import { named } from '../../content/model/theatre.js';
import { headingOf } from '../../math/angles.js';
import { diceFor } from '../../math/dice.js';
import { motionAt, type Motion } from '../../math/geometry.js';
import { lerp } from '../../math/scalar.js';
import { boundsOf, distanceOutsideNm } from '../../math/shapes.js';
import { createEntity, rangeBetweenNm, type Entity } from './entity.js';
import { shine, sunlightAt, visibilityOf } from './signature/light.js';
import type { World } from './world.js';

/** Limits placement tries, so that a very thin area gets fewer chunks and cannot hang the game. */
const TRIES_PER_CHUNK = 100;

function createChunk(world: World, key: string, kind: string, crossSection: number, start: Motion): Entity {
  const { theatre } = world;
  const { name } = named(theatre.backgrounds, kind);
  const hull = Object.freeze({ ...theatre.contactHulls.small, crossSection });
  const { domain } = theatre.ownship.design;
  const design = Object.freeze({ hull, domain, size: null, durability: 1, fit: [], mass: 0, thermal: null });
  const chunk = createEntity(theatre, key, design, { allegiance: 'neutral', type: name, name }, start, {
    background: kind,
  });
  chunk.status = 'present';
  chunk.slot = world.slotCount++;
  shine(world, chunk, 'reflection', null, crossSection * sunlightAt(world.suns, chunk));
  return chunk;
}

export function scatterChunks(world: World, { shape, chunks }: Area, key: string): void {
  if (!chunks) return;
  const { crossSection, radius, driftKt } = named(world.theatre.backgrounds, chunks.of);
  const [least, most] = boundsOf(shape);
  const roll = diceFor(world.seed, 'chunks', key);
  // Still chunks face all ways, or a ship among them would be the only one that did not face north.
  const facing = diceFor(world.seed, 'facing', key);
  for (let tries = chunks.count * TRIES_PER_CHUNK, made = 0; tries > 0 && made < chunks.count; tries--) {
    const point = { x: lerp(least.x, most.x, roll()), y: lerp(least.y, most.y, roll()) };
    if (distanceOutsideNm(shape, point) > 0) continue;
    const half = lerp(radius.min, radius.max, roll()) / 2;
    const heading = headingOf(chunks.course ?? 360 * facing());
    const start = motionAt(point, heading, chunks.course === undefined ? 0 : driftKt * roll());
    world.chunks.push(
      createChunk(
        world,
        JSON.stringify([key, made++]),
        chunks.of,
        crossSection * Math.PI * half * half,
        start,
      ),
    );
  }
  // Sensing sorts them on every step, which costs little if they are nearly in order.
  world.chunks.sort((a, b) => a.x - b.x);
}

/** The brightest chunk of that kind that is near enough to hide among, or null if there is none. */
export function chunkLightNear({ chunks, theatre }: World, ship: Entity, kind: string): number | null {
  const { nearNm } = named(theatre.backgrounds, kind);
  let brightest: number | null = null;
  for (const chunk of chunks)
    if (rangeBetweenNm(ship, chunk) <= nearNm && chunk.background === kind)
      brightest = Math.max(brightest ?? 0, visibilityOf(chunk));
  return brightest;
}
