/** The list of every body in the log, with the true path of each. */
import { courseOf } from '../math/angles.js';
import { coasted, distanceNm, type Fix, type Motion } from '../math/geometry.js';
import { ticksToSeconds } from '../math/units.js';
import { fixOf, type Entity } from '../sim/world/entity.js';
import type { Happening, World } from '../sim/world/world.js';
import type { Body, Leg } from './format.js';

/** A new leg starts when the body is this far from where its last leg would put it. */
const STRAY_NM = 0.02;

export interface Entry {
  readonly body: Body;
  readonly index: number;
  /** The fix at the start of the body's last leg. */
  fix: Fix;
  /** Its altitude when it was last followed, and when that was. */
  altitudeFt: number;
  seenTick: number;
}

export interface Roster {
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

function kindOf(entity: Entity, ship: Entity): Body['role'] {
  if (entity.launchedBy) return entity.munition ? 'weapon' : 'decoy';
  return entity === ship ? 'ownship' : entity.background === null ? 'contact' : 'chunk';
}

/** The entity's entry, which is created on first use. */
export function entryOf(roster: Roster, entity: Entity): Entry {
  const { world, ship, bodies, entries } = roster;
  const known = entries.get(entity);
  if (known) return known;
  const { name, allegiance, type } = entity.truth;
  const body = {
    role: kindOf(entity, ship),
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
    ...(entity.carrier && { carrier: entryOf(roster, entity.carrier).index }),
  };
  const entry = {
    body,
    index: bodies.push(body) - 1,
    fix: fixOf(entity, world.tick),
    altitudeFt: entity.altitudeFt,
    seenTick: world.tick,
  };
  entries.set(entity, entry);
  return entry;
}

function noteClimb(entry: Entry, altitudeFt: number, tick: number): void {
  const altitudes = (entry.body.altitudes ??= []);
  const startS = ticksToSeconds(entry.seenTick);
  if (altitudes.at(-1)?.[0] !== startS) altitudes.push([startS, Math.round(entry.altitudeFt)]);
  altitudes.push([ticksToSeconds(tick), Math.round(altitudeFt)]);
  entry.altitudeFt = altitudeFt;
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
  if (entity.altitudeFt !== entry.altitudeFt) noteClimb(entry, entity.altitudeFt, tick);
  entry.seenTick = tick;
  if (!claim && body.covers.length === 0) return;
  const text = claim
    ? [claim.background === null && claim.allegiance, claim.type?.toLowerCase()].filter(Boolean).join(' ')
    : '';
  if (text !== body.covers.at(-1)?.text) body.covers.push({ time: ticksToSeconds(tick), text });
}

export function followAll(roster: Roster): void {
  const { entities, tick } = roster.world;
  for (const entity of entities)
    if (entity.status === 'present') follow(entryOf(roster, entity), entity, tick);
}

/** Adds newly launched bodies at once, since a missile can come and go between two samples. */
export function noteArrivals(roster: Roster): void {
  const { entities } = roster.world;
  const known = entities.findLastIndex((entity) => !entity.launchedBy || roster.entries.has(entity));
  for (const entity of entities.slice(known + 1)) entryOf(roster, entity);
}

export function noteEnd(roster: Roster, { entity, spent }: Extract<Happening, { type: 'destroyed' }>): void {
  const { body } = entryOf(roster, entity);
  body.path.push(legOf({ ...fixOf(entity, 0), speedKt: 0 }, roster.world.tick));
  body.end = {
    time: ticksToSeconds(roster.world.tick),
    isDestroyed: !spent,
    ...(entity.hasLeft && { hasLeft: true }),
  };
}
