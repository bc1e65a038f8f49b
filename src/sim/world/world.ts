import { channelOf } from '../../content/model/channels.js';
import type { Mission } from '../../content/model/mission.js';
import type { Theatre } from '../../content/model/theatre.js';
import type { Environment } from '../../content/schema/environment.js';
import type { GearOf, Weapon } from '../../content/schema/gear.js';
import type { Sun } from '../../content/schema/mission.js';
import type { Cloud, PackedDiscs } from '../../math/clouds.js';
import type { Point } from '../../math/geometry.js';
import type { Land } from '../../math/land/land.js';
import type { Entity } from './entity.js';
import type { Item } from './items.js';

export interface Ping {
  readonly ship: Entity;
  readonly item: Item<GearOf<'pinger'>>;
  readonly startTick: number;
  readonly endTick: number;
  readonly toward: Point;
}

export interface Jamming {
  readonly entity: Entity;
  readonly item: Item<GearOf<'jammer'>>;
  readonly toward: Point;
  readonly coneDeg: number;
  readonly reachNm: number;
  readonly factor: number;
}

/** Something that truly happened. Observers learn of it only if they could perceive it. */
export type Happening =
  | {
      readonly type: 'fired';
      readonly shooter: Entity;
      readonly item: Item<Weapon>;
      readonly isDefensive: boolean;
      /** Matches the `key` of the salvo's `landed` happening. */
      readonly key: string;
      readonly serial: number;
      /** Null for a shot down a bearing. */
      readonly target: Entity | null;
      /** What the shooter's crew made of it, if they kept a log: the chance of a hit, and their confidence in the track. */
      readonly estimate: { readonly chance: number | null; readonly confidence: number } | null;
    }
  | { readonly type: 'disguise'; readonly entity: Entity; readonly isActive: boolean }
  | {
      readonly type: 'deployed';
      readonly entity: Entity;
      readonly item: Item;
      readonly body: Entity;
      readonly spentTick: number;
    }
  | { readonly type: 'shield'; readonly entity: Entity; readonly change: 'held' | 'down' | 'up' }
  | {
      readonly type: 'landed';
      readonly shooter: Entity;
      readonly target: Entity;
      readonly body: Entity | null;
      readonly weapon: Weapon;
      readonly mount: string;
      readonly serial: number;
      readonly hit: boolean;
      readonly key: string;
      /** The chance that at least one shot would hit. Null if none was rolled. */
      readonly chance: number | null;
    }
  | {
      readonly type: 'damaged';
      readonly entity: Entity;
      readonly zone: string;
      readonly amount: number;
      readonly by: Entity | null;
    }
  | { readonly type: 'systemLost'; readonly entity: Entity; readonly zone: string; readonly system: string }
  | { readonly type: 'repaired'; readonly entity: Entity; readonly zone: string }
  /** `spent` means that a munition or decoy ended by itself, or that a contact left. */
  | {
      readonly type: 'destroyed';
      readonly entity: Entity;
      readonly by: Entity | null;
      readonly spent: boolean;
    }
  | { readonly type: 'painted'; readonly by: Entity; readonly target: Entity }
  | { readonly type: 'pinged' | 'fled'; readonly entity: Entity }
  | { readonly type: 'vented'; readonly entity: Entity; readonly cloud: Cloud }
  | {
      readonly type: 'item';
      readonly entity: Entity;
      readonly item: Item;
      readonly change: 'hot' | 'stopped' | 'restarted' | 'switched';
    };

export interface World {
  readonly theatre: Theatre;
  /** Every roll is drawn from it when it is needed, so changing it changes only the future. */
  seed: string;
  tick: number;
  /** Those asleep or present, in the order they were created. */
  readonly entities: Entity[];
  readonly suns: readonly Sun[];
  readonly land: Land;
  environment: Environment;
  /** Those that are changing altitude, each with the altitude that it is making for, in feet. */
  readonly climbing: Map<Entity, number>;
  /** Those whose repair party is at work, each with the zone that it is working on. */
  readonly repairing: Map<Entity, string>;
  /** Scenery, and not among the entities. */
  readonly chunks: Entity[];
  /** Every entity that has ever had a disguise. */
  readonly liars: Set<Entity>;
  bodies: { readonly body: Entity; readonly spentTick: number }[];
  /** As of the last step. */
  jamming: Jamming[];
  clouds: Cloud[];
  /** Where they are now. Only `vapour.ts` writes it. */
  cloudDiscs: PackedDiscs;
  pings: Ping[];
  /** Whether anything needs heat, light or slow sensing. Steps are skipped while nothing does. */
  isStepped: boolean;
  slotCount: number;
  /** The slots of entities that are gone, and that every observer has wiped. */
  readonly freeSlots: number[];
  /** Not yet passed on to observers and the narrative. */
  happenings: Happening[];
  /**
   * Rises whenever anything changes but by steady motion. Sleeping readers rely on it: whatever
   * adds an entity, speeds one up or alters its gear must call `touch`.
   */
  revision: number;
  /** How many of those changes were to one entity alone, or to none. */
  localChanges: number;
}

export const createWorld = ({ theatre, suns, land, environment }: Mission, seed: string): World => ({
  theatre,
  seed,
  suns,
  land,
  environment,
  climbing: new Map(),
  repairing: new Map(),
  chunks: [],
  liars: new Set(),
  bodies: [],
  jamming: [],
  clouds: [],
  cloudDiscs: [],
  pings: [],
  isStepped: false,
  slotCount: 0,
  freeSlots: [],
  tick: 0,
  entities: [],
  happenings: [],
  revision: 0,
  localChanges: 0,
});

/** A world in which that ship can be run ahead, and nothing that befalls her reaches the real one. */
export const sandboxFor = (world: World, ship: Entity): World => ({
  ...world,
  entities: [ship],
  happenings: [],
  jamming: [],
  pings: [],
});

export const isStepTick = ({ isStepped, tick, theatre }: World): boolean =>
  isStepped && tick % theatre.stepTicks === 0;

/**
 * Name the entity if the change is to that one alone. Sensing then looks again only at her, and through her sensors. Were it to
 * look at everything, the ticks on which bearings are taken would tell a ship of things that she cannot perceive.
 */
export function touch(world: World, entity?: Entity): void {
  world.revision++;
  if (!entity) return;
  world.localChanges++;
  entity.revision = world.revision;
}

/** The one entity that a happening changes. The harm that a shot does is a happening of its own. */
function actorOf(happening: Happening): Entity {
  if ('entity' in happening) return happening.entity;
  if (happening.type === 'painted') return happening.by;
  return happening.type === 'fired' ? happening.shooter : (happening.body ?? happening.target);
}

export function record(world: World, happening: Happening): void {
  world.happenings.push(happening);
  touch(world, actorOf(happening));
}

/** Gear that works step by step, even on a ship without a plant. */
const STEPPED_KINDS = ['imager', 'pinger', 'director', 'vent'];

export const needsSteps = ({ plant, signature, items }: Entity, { rules }: Theatre): boolean =>
  plant !== null ||
  signature.plume > 0 ||
  signature.lights.length > 0 ||
  items.some(({ on, fitting: { gear } }) => {
    if (gear.kind === 'sensor') return !rules.sensing.settlesAtOnce.includes(channelOf(gear));
    return gear.kind === 'jammer' ? on : STEPPED_KINDS.includes(gear.kind);
  });

export function addEntity(world: World, entity: Entity): void {
  entity.slot = world.freeSlots.pop() ?? world.slotCount++;
  world.isStepped ||= needsSteps(entity, world.theatre);
  world.entities.push(entity);
  touch(world, entity);
}

export function wake(world: World, entity: Entity): void {
  entity.status = 'present';
  touch(world, entity);
}

/** Removes the entity from the world. A second call does nothing. */
export function destroy(world: World, entity: Entity, by: Entity | null, spent = false): void {
  if (entity.status === 'gone') return;
  entity.status = 'gone';
  world.liars.delete(entity);
  world.entities.splice(world.entities.lastIndexOf(entity), 1);
  record(world, { type: 'destroyed', entity, by, spent });
}

/** The entity leaves the mission, or if it is still asleep, never appears. */
export function depart(world: World, entity: Entity): void {
  entity.hasLeft ||= entity.status !== 'gone';
  destroy(world, entity, null, true);
}

/** For an entity that is gone, once every observer has wiped its slot. */
export function freeSlot(world: World, entity: Entity): void {
  world.freeSlots.push(entity.slot);
  entity.slot = -1;
}
