/** Every observer in the world, and what is on its way between them. */
import type { GearOf } from '../../content/schema/gear.js';
import type { Point } from '../../math/geometry.js';
import type { Entity } from '../world/entity.js';
import type { Item } from '../world/items.js';
import type { Observer, Report } from './observer.js';
export interface Ping {
  readonly observer: Observer;
  readonly item: Item<GearOf<'pinger'>>;
  readonly startTick: number;
  readonly endTick: number;
  readonly toward: Point;
  /** Those that its front has passed. */
  readonly judged: Set<Entity>;
  /** Those of its side, as of when it went out. */
  readonly allies: readonly Observer[];
}

export interface Senses {
  /** In the order they were created, so the player's is first. */
  observers: Observer[];
  readonly byShip: Map<Entity, Observer>;
  pings: Ping[];
  /** To be delivered on the next tick. */
  mail: { readonly to: Observer; readonly report: Report }[];
}

export const createSenses = (): Senses => ({ observers: [], byShip: new Map(), pings: [], mail: [] });

export function enrol(senses: Senses, observer: Observer): void {
  senses.observers.push(observer);
  senses.byShip.set(observer.ship, observer);
}

export function send(senses: Senses, ship: Entity, report: Report): void {
  const to = senses.byShip.get(ship);
  if (to) senses.mail.push({ to, report });
}
