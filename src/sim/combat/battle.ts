/** Everything that has been fired and has not yet landed. It is plain data; the files beside this one move it on. */
import type { Weapon } from '../../content/schema/gear.js';
import type { Targeting } from '../../content/schema/rules.js';
import type { Fix, Point } from '../../math/geometry.js';
import type { Entity } from '../world/entity.js';
import type { Item } from '../world/items.js';
import type { Parry } from '../world/shields.js';
import type { Factors } from './solution/odds.js';

/** One pull of a trigger. */
export interface Salvo {
  /** Made of the shooter, the mount and that mount's count, so no other shot can change this one's dice. */
  readonly key: string;
  /** The shooter's own number for it. */
  readonly serial: number;
  readonly shooter: Entity;
  readonly item: Item<Weapon>;
  readonly target: Entity;
  /** Where the shooter takes the target to be. It is a copy, taken afresh for each roll. */
  plot: Fix;
  readonly aimed: Item | null;
  /** An author's behaviour fired it, which needs no sensors. */
  readonly isDirected: boolean;
  /** The shooter is its own warhead. */
  readonly isRam: boolean;
  readonly startTick: number;
  /** Of its rolls: how many have left the mount, may still leave it, are in flight, and have hit. */
  fired: number;
  toFire: number;
  inFlight: number;
  hits: number;
  /** The true chances of the rolls that have been made. */
  readonly chances: number[];
}

export interface Hit {
  readonly cell: number;
  readonly damage: number;
  readonly parry: Parry | null;
}

/** One roll. All but its result is frozen when it is fired. */
export interface Shot {
  readonly salvo: Salvo;
  readonly key: string;
  /** Its part of the weapon's damage. */
  readonly share: number;
  readonly targeting: Targeting;
  readonly factors: Factors;
  readonly aim: Point;
  /** Where it was fired from, and the target's plot at that moment. */
  readonly from: Point;
  readonly expected: Fix;
  /** Null until it is committed. */
  result: Hit | 'miss' | null;
}

/** A shot that cannot steer. */
export interface Round {
  readonly shot: Shot;
  readonly commitTick: number;
  readonly arriveTick: number;
  /** Where it will burst, if it is an airburst. */
  readonly burstAt: Point | null;
}

export interface Missile {
  readonly shot: Shot;
  readonly body: Entity;
  subject: Entity;
  /** Where its seeker last saw its subject, or else where the shooter took her to be. */
  plot: Fix;
  /** Its seeker's hold on the subject, from 0 to 1. */
  info: number;
  scanTick: number;
  /** Those that have passed for its quarry, and been chosen or not. */
  readonly weighed: Entity[];
  fuelKt: number;
  readonly lastTick: number;
  /** Infinite until it is committed. */
  arriveTick: number;
}

export interface Battle {
  /** Those with rolls still to fire. */
  salvos: Salvo[];
  rounds: Round[];
  missiles: Missile[];
}

export const createBattle = (): Battle => ({ salvos: [], rounds: [], missiles: [] });
