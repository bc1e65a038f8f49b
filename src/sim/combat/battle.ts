/** Everything that has been fired and has not yet landed, as plain data. */
import type { Weapon } from '../../content/schema/gear.js';
import { type Projectile } from '../../content/schema/gear/arms.js';
import type { Targeting } from '../../content/schema/rules.js';
import type { Fix, Point } from '../../math/geometry.js';
import type { Writable } from '../../math/plain-data.js';
import type { Entity } from '../world/entity.js';
import type { Item } from '../world/items.js';
import type { Parry } from '../world/shields.js';
import type { Factors } from './solution/odds.js';

/** The shots from one firing of one mount. */
export interface Salvo {
  /** Seeds the dice. Made of shooter, mount and use count, so other salvos cannot affect the rolls. */
  readonly key: string;
  /** The shooter's own number for the salvo. */
  readonly serial: number;
  readonly shooter: Entity;
  readonly item: Item<Weapon>;
  /** Null for a shot down a bearing, whose `fix` is the end of its run. */
  readonly target: Entity | null;
  /** Where the shooter believes the target is. This copy is refreshed before each shot. */
  fix: Fix;
  readonly aimed: Item | null;
  /** Fired by scripted behaviour, which needs no sensors. */
  readonly isDirected: boolean;
  /** The shooter is ramming, and is flown as the missile. */
  readonly isRam: boolean;
  readonly startTick: number;
  /** How many shots have been fired, are still to fire, are in flight, and have hit. */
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

/** One shot of a salvo, with one roll to hit. All but `result` is fixed when it is fired. */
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
  /** Null until the shot is rolled, shortly before it arrives. */
  result: Hit | 'miss' | null;
}

/** A shot that cannot steer. */
export interface Round {
  readonly shot: Shot;
  readonly rollTick: number;
  readonly arriveTick: number;
  /** Where it will burst, if it is an airburst. */
  readonly burstAt: Point | null;
}

export interface Missile {
  readonly shot: Shot;
  /** Its salvo's, kept at hand since every tick reads them. */
  readonly weapon: Weapon;
  readonly projectile: Projectile;
  readonly body: Entity;
  /** Null until one that was fired down a bearing finds something. */
  subject: Entity | null;
  /** Where its seeker last saw its subject, or else where the shooter took her to be. */
  readonly fix: Writable<Fix>;
  /** Its seeker's hold on the subject, from 0 to 1. */
  info: number;
  scanTick: number;
  /** The decoys that the seeker has already rolled for, whether or not it chose them. */
  readonly weighed: Entity[];
  fuelKt: number;
  readonly lastTick: number;
  /** It cannot cross a shore before this tick. */
  shoreTick: number;
  isOverWater: boolean;
  /** `NEVER_TICK` until the shot is rolled. */
  arriveTick: number;
}

export interface Battle {
  /** The salvos with shots still to fire. */
  salvos: Salvo[];
  rounds: Round[];
  missiles: Missile[];
}

export const createBattle = (): Battle => ({ salvos: [], rounds: [], missiles: [] });
