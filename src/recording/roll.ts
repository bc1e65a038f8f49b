/** The roll of every body that the log knows, with where each truly went. */
import { coasted, distanceNm, type Fix, type Motion } from '../math/geometry.js';
import { courseOf } from '../math/angles.js';
import { ticksToSeconds } from '../math/units.js';
import { fixOf, type Entity } from '../world/entity.js';
import type { Happening, World } from '../world/world.js';
import type { Body, Leg } from './format.js';

/** A new leg starts when the last one would be this far out. */
const STRAY_NM = 0.02;

export interface Entry {
  readonly body: Body;
  readonly index: number;
  /** The last leg. */
  fix: Fix;
}

export interface Roll {
  readonly world: World;
  readonly ship: Entity;
  readonly bodies: Body[];
  /** Weak, since a long fight launches missiles without number. */
  readonly entries: WeakMap<Entity, Entry>;
}

export const rounded = (value: number, steps: number): number => Math.round(value * steps) / steps + 0;

export const legOf = ({ x, y, headingX, headingY, speedKt }: Motion, tick: number): Leg => [
  ticksToSeconds(tick),
  rounded(x, 1000),
  rounded(y, 1000),
  rounded(courseOf(headingX, headingY), 1000),
  rounded(speedKt, 100),
];

function roleOf(entity: Entity, ship: Entity): Body['role'] {
  if (entity.launchedBy) return entity.munition ? 'weapon' : 'decoy';
  return entity === ship ? 'ownship' : entity.background === null ? 'contact' : 'chunk';
}

/** Its entry, which is made the first time that it is asked for. */
export function enrolled({ world, ship, bodies, entries }: Roll, entity: Entity): Entry {
  const known = entries.get(entity);
  if (known) return known;
  const { name, allegiance, type } = entity.truth;
  const body = {
    role: roleOf(entity, ship),
    name,
    allegiance,
    type,
    symbol: entity.design.domain.symbol,
    altitudeFt: entity.altitudeFt,
    path: [legOf(entity, world.tick)],
    end: null,
    covers: [],
    beliefs: [],
    evidence: [],
    contradiction: null,
    opening: null,
    opinions: null,
  };
  const entry = { body, index: bodies.push(body) - 1, fix: fixOf(entity, world.tick) };
  entries.set(entity, entry);
  return entry;
}

function follow(entry: Entry, entity: Entity, tick: number): void {
  const { body, fix } = entry;
  const { claim } = entity;
  const hasChanged =
    entity.speedKt !== fix.speedKt || entity.headingX !== fix.headingX || entity.headingY !== fix.headingY;
  if (hasChanged && distanceNm(coasted(fix, tick), entity) > STRAY_NM) {
    entry.fix = fixOf(entity, tick);
    body.path.push(legOf(entity, tick));
  }
  if (!claim && body.covers.length === 0) return;
  const text = claim
    ? [claim.background === null && claim.allegiance, claim.type?.toLowerCase()].filter(Boolean).join(' ')
    : '';
  if (text !== body.covers.at(-1)?.text) body.covers.push({ time: ticksToSeconds(tick), text });
}

export function followAll(roll: Roll): void {
  const { entities, tick } = roll.world;
  for (const entity of entities)
    if (entity.status === 'present') follow(enrolled(roll, entity), entity, tick);
}

/** A missile can come and go between two samples. */
export function noteArrivals(roll: Roll): void {
  const { entities } = roll.world;
  const known = entities.findLastIndex((entity) => !entity.launchedBy || roll.entries.has(entity));
  for (const entity of entities.slice(known + 1)) enrolled(roll, entity);
}

export function noteEnd(roll: Roll, { entity, spent }: Extract<Happening, { type: 'destroyed' }>): void {
  const { body } = enrolled(roll, entity);
  body.path.push(legOf({ ...fixOf(entity, 0), speedKt: 0 }, roll.world.tick));
  body.end = { time: ticksToSeconds(roll.world.tick), isDestroyed: !spent };
}
