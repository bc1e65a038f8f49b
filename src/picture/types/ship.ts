/** The ship herself, as the player is shown her. */
import type { Gear } from '../../content/schema/gear.js';
import type { Point } from '../../math/geometry.js';
import type { OwnGear, OwnPlant, SensorReach } from '../../sim/belief/own-ship.js';
import type { Offer } from './rail.js';

export interface GearView extends Pick<
  OwnGear,
  'id' | 'on' | 'working' | 'wrecked' | 'halt' | 'temperatureK' | 'limitK' | 'performance' | 'supply'
> {
  readonly name: string;
  readonly kind: Gear['kind'];
  /** What it draws and makes each second that it runs. */
  readonly power: number;
  readonly heat: number;
  /** Switches it the other way. */
  readonly toggle: Offer;
}

export interface ShieldView {
  /** It keeps its charge while it is off or stopped, though it then stops nothing. */
  readonly charge: number;
  readonly up: boolean;
  /** Unlike `up`, this counts a switch that is still pending. */
  readonly state: 'up' | 'recharging' | 'off' | 'overheated' | 'stopped' | 'wrecked';
}

/** The ship's heat, power and light. `on` and `open` count the orders that are still pending. */
export interface PlantView extends Omit<OwnPlant, 'cellsK' | 'shields'> {
  /** In the order of the chart's hull. */
  readonly cellsK: readonly number[];
  readonly gear: readonly GearView[];
  readonly shields: readonly ShieldView[];
  /** Each is null where the ship has no such gear. */
  readonly radiators: (Offer & { readonly open: boolean }) | null;
  readonly ping: (Offer & { readonly reach: number; readonly beam: number }) | null;
  readonly vent: (Offer & { readonly charges: number }) | null;
  /** The front of its own ping. */
  readonly sweep: { readonly range: number; readonly bearing: number; readonly beam: number } | null;
}

/** The item that will stop for heat, and the mission time at which it will. */
export interface Forecast {
  readonly item: string;
  readonly time: number;
  /** When the story that the ship is telling will stop, if it will. */
  readonly storyEnds: number | null;
}

export interface ZoneView {
  readonly id: string;
  readonly name: string;
  readonly hp: number;
  readonly fullHp: number;
  readonly working: boolean;
  /** The ship is lost with it. */
  readonly vital: boolean;
  readonly repairing: boolean;
  readonly repair: Offer;
}

export interface OwnShipView extends Point {
  readonly name: string;
  readonly course: number;
  readonly speed: number;
  /** These three count the orders that are still pending. */
  readonly orderedCourse: number;
  readonly orderedSpeed: number;
  readonly waypoints: readonly Point[];
  readonly topSpeed: number;
  /** The most of her thrust that she uses. */
  readonly throttle: number;
  readonly station: { readonly kind: 'shadow' | 'close' | 'arc'; readonly track: number } | null;
  /** The share that is left of all her hit points together. She can be lost with most of them. */
  readonly integrity: number;
  /** How near she is to being lost: of the zones that she is lost with, the one with the least share left. */
  readonly weakestVital: { readonly name: string; readonly share: number };
  readonly zones: readonly ZoneView[];
  readonly weapons: readonly {
    readonly id: string;
    readonly name: string;
    /** What is left in its magazine, which other weapons may share. Both are null if it never runs out. */
    readonly stock: number | null;
    readonly magazine: { readonly id: string; readonly name: string } | null;
    readonly reach: number;
    readonly minRange: number;
    /** The middle of its arc, from the bow, and the arc's width. */
    readonly rotation: number;
    readonly arc: number;
    readonly working: boolean;
    readonly readyIn: number;
  }[];
  readonly aircraft: readonly {
    readonly name: string;
    readonly readyIn: number;
    readonly sortiesLeft: number | null;
  }[];
  readonly sensors: readonly SensorReach[];
  readonly plant: PlantView | null;
}
