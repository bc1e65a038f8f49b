/** The ship herself, as the player is shown her. */
import type { Gear } from '../../content/schema/gear.js';
import type { Point } from '../../math/geometry.js';
import type { OwnGear, OwnPlant, SensorReach, Zone } from '../../sim/belief/own-ship.js';
import type { FlightTask } from '../../sim/command/orders/order.js';
import type { Offer } from './rail.js';

export interface GearView extends Pick<
  OwnGear,
  'id' | 'on' | 'working' | 'wrecked' | 'halt' | 'temperatureK' | 'limitK' | 'performance' | 'supply'
> {
  readonly name: string;
  readonly kind: Gear['kind'];
  /** The power that the item draws, per second of running. */
  readonly power: number;
  /** The heat that it makes in that time. */
  readonly heat: number;
  /** The order that switches the item off if it is on, and on if it is off. */
  readonly toggle: Offer;
}

export interface ShieldView {
  /** A shield that is off or stopped keeps its charge, but blocks nothing. */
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
  /** The wavefront of the ship's own ping, while one is travelling. */
  readonly sweep: { readonly range: number; readonly bearing: number; readonly beam: number } | null;
}

/** The item that will stop for heat, and the mission time at which it will. */
export interface Forecast {
  readonly item: string;
  readonly time: number;
  /** The mission time at which heat will stop the ship's disguise, or null if it will not. */
  readonly storyEnds: number | null;
}

export interface ZoneView extends Pick<Zone, 'id' | 'name' | 'hp' | 'fullHp' | 'working'> {
  /** The ship is lost if this zone is destroyed. */
  readonly vital: boolean;
  readonly repairing: boolean;
  readonly repair: Offer;
}

export interface FlightView extends Point {
  readonly course: number;
  readonly speed: number;
  readonly task: FlightTask;
  /** Seconds of fuel. */
  readonly fuel: number;
  readonly home: Offer;
  /** The offer switches her radar off if it is on, and on if it is off. */
  readonly radar: Offer & { readonly on: boolean };
}

/** How far one kind of search reaches, in nm, against the target that its sensor is rated for. Land is left out. */
export interface Coverage {
  /** The first three are radar: on a ship of her own height, on a high aircraft, and on anything just above the sea. */
  readonly of: 'ships' | 'aircraft' | 'sea-level' | 'listening' | 'pinging' | 'sight';
  readonly reach: number;
  /** The width in degrees of the arc astern in which it finds nothing. */
  readonly deafAstern: number;
}

export interface OwnShipView extends Point {
  readonly name: string;
  readonly course: number;
  readonly speed: number;
  /** The ordered course, speed and waypoints include orders that are still pending. */
  readonly orderedCourse: number;
  readonly orderedSpeed: number;
  readonly waypoints: readonly Point[];
  readonly topSpeed: number;
  /** The largest share of her thrust that the ship will use, from 0 to 1. */
  readonly throttle: number;
  /** The track on which the helm is keeping station, if any. */
  readonly station: { readonly kind: 'shadow' | 'close' | 'arc'; readonly track: number } | null;
  /** The share left of all her hit points. Losing a vital zone ends her even while this is high. */
  readonly integrity: number;
  /** The vital zone with the smallest share of its hit points left. */
  readonly weakestVital: { readonly name: string; readonly share: number };
  readonly zones: readonly ZoneView[];
  readonly weapons: readonly {
    readonly id: string;
    readonly name: string;
    /** Rounds left in the magazine, which weapons may share. Both are null with unlimited ammunition. */
    readonly stock: number | null;
    readonly magazine: { readonly id: string; readonly name: string } | null;
    readonly reach: number;
    readonly minRange: number;
    /** The middle of its arc, from the bow, and the arc's width. */
    readonly rotation: number;
    readonly arc: number;
    readonly working: boolean;
    readonly readyIn: number;
    /** What it may take when fired down a bearing: these domains, to `width` nm each side. Null unless it runs under its own power. */
    readonly seeks: {
      readonly domains: readonly string[];
      readonly width: number;
      readonly sparesAllies: boolean;
    } | null;
  }[];
  readonly aircraft: readonly {
    readonly name: string;
    readonly readyIn: number;
    readonly sortiesLeft: number | null;
    readonly lost: boolean;
    /** She is a real aircraft, which `order:fly` can send to a place. */
    readonly flies: boolean;
    /** Sends her to a place; put the place in its `pos`. Null unless she is the one that `order:fly` directs. */
    readonly send: (Offer & { readonly reach: number }) | null;
    /** The place to which she has been ordered, while that order is waiting. */
    readonly orderedTo: Point | null;
    /** Null unless she is in the air. */
    readonly flight: FlightView | null;
  }[];
  readonly sensors: readonly SensorReach[];
  readonly coverage: readonly Coverage[];
  /** She is low enough for land to hide things from her. */
  readonly isBelowLand: boolean;
  /** Her radar horizon for something at sea level, and for a ship of her own height. Null where there is no horizon. */
  readonly horizon: { readonly seaLevel: number; readonly ship: number } | null;
  /** Null for a ship that has no heat, as at sea. */
  readonly plant: PlantView | null;
}
