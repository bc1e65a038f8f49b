/** The whole simulation. It is plain data, but for the frozen mission, so a game can be forked and hashed whole. */
import type { Mission } from '../content/model/mission.js';
import type { Behavior } from '../content/schema/behavior.js';
import type { GearOf, Weapon } from '../content/schema/gear.js';
import type { Deal } from '../content/schema/mission.js';
import type { Point } from '../math/geometry.js';
import type { Battle } from './combat/battle.js';
import type { Command, CommandEvent, OwnShot, Sortie } from './command/orders/command.js';
import type { Captain } from './command/tactics/captain-state.js';
import type { Observer } from './sensing/observer.js';
import type { Senses } from './sensing/senses.js';
import type { Entity, Helm } from './world/entity.js';
import type { Item } from './world/items.js';
import type { Happening, World } from './world/world.js';

/** A contact that follows the behaviour its author gave it. */
export interface Scripted {
  readonly entity: Entity;
  readonly wakeTick: number;
  behavior: Behavior;
  waypoint: number;
  /** Before this tick the contact only holds its course and speed. */
  thinkTick: number;
  /** Found on first use, since it may be spawned later. */
  target: Entity | null;
  /** The turning points that lead round the land to where it is going, and when to plan them again. */
  detour: Point[];
  planTick: number;
  /** The heading that she holds while she gives way. */
  swerve: Point | null;
  /** Where it started. */
  readonly home: Point;
  /** Under its present behaviour. */
  shotsFired: number;
  /** What is left of an order to fire. */
  volley: { readonly target: Entity; readonly weapon: Item<Weapon>; left: number } | null;
  /** How often it pings and when it next will, and whom it locks. With `lock` undefined, that is left to its captain. */
  habits: { pingTicks: number | null; pingTick: number; lock: string | null | undefined } | null;
}

export interface Flight {
  readonly item: Item<GearOf<'aircraft'>>;
  readonly aircraft: Entity;
  readonly sortie: Sortie;
}

/** A ship with her own belief and her own orders. The rules are the same whoever gives those orders. */
export interface Seat {
  readonly ship: Entity;
  readonly helm: Helm;
  readonly observer: Observer;
  command: Command;
  /** Null where the orders come from outside, or from nobody. The crew still keeps standing orders and point defence. */
  captain: Captain | null;
  /** The ids of the contacts on which it is authorised to fire. */
  readonly released: Set<string>;
  /** Where its events go. Null if nobody reads them. */
  readonly log: Pick<CommandEvent[], 'push'> | null;
  /** Her aircraft that are in the air. `command.sorties` is what the crew knows of them. */
  flights: Flight[];
  readonly pointDefence: readonly Item<Weapon>[];
  readonly directors: readonly Item<GearOf<'director'>>[];
  /** When a weapon under a standing engagement next finishes reloading. */
  engageTick: number;
}

export interface Sim {
  readonly mission: Mission;
  readonly deal: Deal | undefined;
  readonly world: World;
  readonly battle: Battle;
  readonly senses: Senses;
  /** In the order they were created. */
  seats: Seat[];
  readonly scripted: Scripted[];
  /** Every ship created so far, by id and by role. */
  readonly cast: Map<string, Entity>;
  /** The guided shots of each task group that has a watched seat, which its ships tell each other of by datalink. */
  groupShots: { readonly seat: Seat; readonly shot: OwnShot; readonly subject: Entity }[];
  /** How many things have started at each place and time, which tells their dice apart. */
  readonly starts: Map<string, number>;
  /** What has happened, and been perceived by whoever could, since the last tick ended. */
  readonly news: Happening[];
}
