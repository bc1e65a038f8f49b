/** Every observer in the world, and what is on its way between them. */
import type { Entity } from '../world/entity.js';
import type { Ping } from '../world/world.js';
import { wipe } from './detect/pairs.js';
import type { Observer, Report } from './observer.js';

/** How far a ping has got, as its sender knows it. */
export interface Sweep {
  readonly observer: Observer;
  /** Those that its front has passed. */
  readonly passed: Set<Entity>;
  /** Those of its side, as of when it went out. */
  readonly allies: readonly Observer[];
}

export interface Senses {
  /** In the order they were created. */
  observers: Observer[];
  /** Those of them that keep a log. */
  readonly logging: Observer[];
  readonly byShip: Map<Entity, Observer>;
  readonly sweeps: Map<Ping, Sweep>;
  /** To be delivered on the next tick. */
  mail: { readonly to: Observer; readonly report: Report }[];
}

export const createSenses = (): Senses => ({
  observers: [],
  logging: [],
  byShip: new Map(),
  sweeps: new Map(),
  mail: [],
});

export function enrol(senses: Senses, observer: Observer): void {
  senses.observers.push(observer);
  if (observer.log) senses.logging.push(observer);
  senses.byShip.set(observer.ship, observer);
}

/** For an entity that is gone, once every observer has had the news. A book with a log is kept, for the debrief. */
export function discharge(senses: Senses, entity: Entity): void {
  for (const { pairs } of senses.observers) wipe(pairs, entity.slot);
  const observer = senses.byShip.get(entity);
  if (!observer || observer.log) return;
  senses.byShip.delete(entity);
  senses.observers = senses.observers.filter((other) => other !== observer);
}

export function send(senses: Senses, ship: Entity, report: Report): void {
  const to = senses.byShip.get(ship);
  if (to) senses.mail.push({ to, report });
}
