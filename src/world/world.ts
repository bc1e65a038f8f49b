import type { Weapon } from '../content/schema/gear.js';
import type { Theatre } from '../content/theatre.js';
import { updateFix, type Entity } from './entity.js';

/** Something that truly happened. Observers learn of it only if they could perceive it. */
export type Happening =
  | { readonly type: 'fired'; readonly shooter: Entity }
  | {
      readonly type: 'landed';
      readonly shooter: Entity;
      readonly target: Entity;
      readonly body: Entity | null;
      readonly weapon: Weapon;
      readonly mount: string;
      readonly serial: number;
      readonly hit: boolean;
    }
  | { readonly type: 'damaged'; readonly entity: Entity; readonly zone: string; readonly amount: number }
  | { readonly type: 'systemLost'; readonly entity: Entity; readonly zone: string; readonly system: string }
  | { readonly type: 'repaired'; readonly entity: Entity; readonly zone: string }
  /** `spent` is a munition that ended by itself. */
  | {
      readonly type: 'destroyed';
      readonly entity: Entity;
      readonly by: Entity | null;
      readonly spent: boolean;
    }
  | { readonly type: 'painted'; readonly by: Entity; readonly target: Entity }
  | { readonly type: 'pinged'; readonly entity: Entity };

export interface World {
  readonly theatre: Theatre;
  readonly seed: string;
  tick: number;
  /** Those asleep or present, in the order they were created. */
  readonly entities: Entity[];
  /** Not yet passed on to observers and the story. */
  happenings: Happening[];
  /**
   * Rises whenever anything changes but by steady motion. Sleeping readers rely on it: whatever
   * adds an entity, speeds one up or alters its gear must call `touch`.
   */
  revision: number;
}

export const createWorld = (theatre: Theatre, seed: string): World => ({
  theatre,
  seed,
  tick: 0,
  entities: [],
  happenings: [],
  revision: 0,
});

export function touch(world: World): void {
  world.revision++;
}

export function record(world: World, happening: Happening): void {
  world.happenings.push(happening);
  touch(world);
}

export function admit(world: World, entity: Entity): void {
  world.entities.push(entity);
  touch(world);
}

export function wake(world: World, entity: Entity): void {
  entity.status = 'present';
  updateFix(entity, world.tick);
  touch(world);
}

/** An entity dies once, and leaves the world. */
export function destroy(world: World, entity: Entity, by: Entity | null, spent = false): void {
  if (entity.status === 'gone') return;
  entity.status = 'gone';
  world.entities.splice(world.entities.lastIndexOf(entity), 1);
  record(world, { type: 'destroyed', entity, by, spent });
}
