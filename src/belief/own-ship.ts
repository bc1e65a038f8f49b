/** What a crew knows of its own ship. */
import type { GearOf, Weapon } from '../content/schema/gear.js';
import type { Motion, Point } from '../math/geometry.js';

export interface Zone {
  readonly id: string;
  readonly name: string;
  readonly hp: number;
  readonly fullHp: number;
  /** False once its system is lost or switched off. */
  readonly working: boolean;
}

export interface Mount {
  readonly id: string;
  readonly weapon: Weapon;
  readonly working: boolean;
  readonly readyTick: number;
  /** Null if it never runs out. */
  readonly stock: number | null;
}

/** The gear that a rung of the ladder depends on. */
export interface RungGear {
  readonly gear: GearOf<'instrument' | 'aircraft'>;
  readonly working: boolean;
  readonly readyTick: number;
  readonly uses: number;
}

export interface SensorReach {
  readonly name: string;
  readonly domains: readonly string[];
  readonly reachNm: number;
  /** Its centre is measured from the bow. */
  readonly blindArc: { readonly offsetDeg: number; readonly widthDeg: number } | null;
}

export interface OwnShip extends Motion {
  readonly name: string;
  readonly orderedHeading: Point;
  readonly orderedSpeedKt: number;
  readonly waypoints: readonly Point[];
  readonly topSpeedKt: number;
  /** The top speed of the undamaged ship. */
  readonly ratedSpeedKt: number;
  readonly integrity: number;
  readonly zones: readonly Zone[];
  readonly repairing: string | null;
  readonly systemsDown: readonly string[];
  readonly mounts: readonly Mount[];
  readonly rungGear: readonly RungGear[];
  readonly sensors: readonly SensorReach[];
}
