/** Every observer in the world, and what is on its way between them. */
import type { Entity } from '../world/entity.js';
import { isStepTick, type Ping, type World } from '../world/world.js';
import type { Glows } from './detect/glow.js';
import { wipe } from './detect/pairs.js';
import type { Crossing, Observer, Report } from './observer.js';

/** A ping in progress. */
export interface Sweep {
  readonly observer: Observer;
  /** The subjects that the front has passed. */
  readonly passed: Set<Entity>;
  /** The sender's allies when the ping went out, who are told of each echo at once. */
  readonly allies: readonly Observer[];
  /** Those of her allies that were in a crowd. They are told once the sweep has ended, and only of `strangers`. */
  readonly crowded: readonly Observer[];
  readonly strangers: Crossing[];
}

export interface Senses {
  /** In the order they were created. */
  observers: Observer[];
  /** The observers that keep a log. */
  readonly logging: Observer[];
  /** The observers that were not in a crowd on the last step. */
  uncrowded: Observer[];
  readonly byShip: Map<Entity, Observer>;
  readonly sweeps: Map<Ping, Sweep>;
  /** As of the last step. */
  glows: Glows;
  /** Reports to be put in their observers' inboxes on the next tick. */
  mail: { readonly to: Observer; readonly report: Report }[];
}

export const createSenses = (): Senses => ({
  observers: [],
  logging: [],
  uncrowded: [],
  byShip: new Map(),
  sweeps: new Map(),
  glows: [],
  mail: [],
});

/** Whether the observer reads its inbox and tends its tracks and pings on this tick. In a crowd it does so only on steps. */
export const isHeeding = ({ isInCrowd }: Observer, world: World): boolean => !isInCrowd || isStepTick(world);

/** All that are heeding, without asking each of a fleet on every tick. */
export const heedingObservers = (senses: Senses, world: World): readonly Observer[] =>
  isStepTick(world) ? senses.observers : senses.uncrowded;

export function addObserver(senses: Senses, observer: Observer): void {
  senses.observers.push(observer);
  senses.uncrowded.push(observer);
  if (observer.log) senses.logging.push(observer);
  senses.byShip.set(observer.ship, observer);
}

/** Call this once all have perceived the entity's death. An observer with a log stays, for the debrief. */
export function removeEntity(senses: Senses, entity: Entity): void {
  for (const { pairs } of senses.observers) wipe(pairs, entity.slot);
  senses.glows[entity.slot] = undefined;
  const observer = senses.byShip.get(entity);
  if (!observer || observer.log) return;
  senses.byShip.delete(entity);
  senses.observers = senses.observers.filter((other) => other !== observer);
  senses.uncrowded = senses.uncrowded.filter((other) => other !== observer);
}
