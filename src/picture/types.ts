/** Everything the player is shown. All of it is plain data, and none of it is truth. */
import type { Sighting } from '../belief/book.js';
import type { OwnGear, OwnPlant, SensorReach } from '../belief/own-ship.js';
import type { Broken, DisplayedClass, Level, Paint, Reveal, Track } from '../belief/track.js';
import type { Limit as EnvelopeLimit } from '../content/envelope.js';
import type { Area } from '../content/schema/area.js';
import type { Allegiance, ReturnSize } from '../content/schema/common.js';
import type { Gear } from '../content/schema/gear.js';
import type { Sun } from '../content/schema/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import type { Domain } from '../content/design.js';
import type { Disc } from '../math/clouds.js';
import type { Point } from '../math/geometry.js';
import type { CommandEvent } from '../orders/command.js';
import type { Refusal } from '../orders/refusal.js';
import type { StoryEvent, StoryView, Voice } from '../story/face.js';

export type { Broken, DisplayedClass } from '../belief/track.js';
export type { OrderRequest } from '../content/schema/order.js';
export type { Answer, Refusal } from '../orders/refusal.js';
export type { DialogueView, Focus, ObjectiveView, OptionView, Voice } from '../story/face.js';

export interface EvidenceView {
  /** The rung's name, or what else it came from. */
  readonly source: string;
  readonly time: number;
  readonly authority: number;
  readonly answered: boolean;
  readonly confidence: number;
  readonly allegiance: Allegiance | null;
  readonly type: string | null;
}

export interface Plot extends Point {
  readonly range: number;
  readonly course: number;
  readonly speed: number;
  readonly altitude: number;
  readonly closure: number;
  readonly closestRange: number;
  readonly closestIn: number;
}

/**
 * Positions and ranges are in nm, angles in degrees true, speeds in knots, altitudes in feet, times in seconds.
 * On a contact that is only a bearing, every figure of the plot is null.
 */
export type TrackView = TrackFacts & (Plot | Readonly<Record<keyof Plot, null>>);
export type PlottedView = TrackFacts & Plot;

export interface TrackFacts {
  readonly number: number;
  /** Its name once it is confirmed, and until then `TRACK 0001`. */
  readonly label: string;
  readonly name: string | null;
  readonly type: string | null;
  readonly displayedClass: DisplayedClass;
  /** What the evidence says, whatever has been declared. */
  readonly allegiance: Allegiance | null;
  readonly confidence: number;
  readonly domain: string;
  readonly symbol: Domain['symbol'];
  readonly size: ReturnSize | null;
  readonly status: Track['status'];
  readonly levels: readonly Level[];
  /** How long it has gone unobserved. */
  readonly age: number;
  readonly bearing: number;
  /** The newest bearing on it since it was last held, and where the ship was then. */
  readonly strobe: (Point & { readonly bearing: number; readonly age: number }) | null;
  readonly reveals: readonly (Pick<Reveal, 'name' | 'kind' | 'channel'> & {
    readonly id: number;
    readonly age: number;
  })[];
  /** It has just pinged the ship (search), or is painting or locking it (track). */
  readonly paint: Omit<Paint, 'tick'> | null;
  /** How far the ship's own lock on it has got, from 0 to 1. */
  readonly lock: number | null;
  /** How well it is held, from 0 to 1. */
  readonly info: number;
  readonly seenThrough: boolean;
  /** Why, if it was caught in a lie. */
  readonly brokenBy: Broken | null;
  /** The kind of chunk that it is taken for. */
  readonly background: string | null;
  /** It can be given a station. */
  readonly consort: boolean;
  readonly aggressor: boolean;
  /** How often it has been seen to be hit. */
  readonly hits: number;
  readonly munition: boolean;
  readonly released: boolean;
  readonly ignored: boolean;
  readonly engaging: boolean;
  /** Weightiest first. */
  readonly evidence: readonly EvidenceView[];
  readonly underway: readonly {
    readonly name: string;
    /** An aircraft is on its way to the track. */
    readonly isFlight: boolean;
    readonly secondsLeft: number;
    readonly seconds: number;
  }[];
}

/** An order that can be offered as it stands, with the gate's answer to it. */
export interface Offer {
  readonly order: OrderRequest;
  readonly refusal: Refusal | null;
}

export type Limit = 'weapon' | 'accuracy' | 'unaided' | 'sensor' | 'spread' | 'onHull';

export interface WeaponOffer extends Offer {
  /** Null for whichever will serve. */
  readonly weapon: string | null;
  /** The name of the weapon that would fire, and its chance of a hit. */
  readonly name: string | null;
  readonly odds: number | null;
  /** The factor that does most to hold the odds down, if any does much. */
  readonly limit: Limit | null;
  /** The id of the mount that would fire, or that would be brought to bear. */
  readonly mount: string | null;
  /** Null where every mount bears all round. */
  readonly keepInArc: Offer | null;
  readonly untilDestroyed: Offer;
}

/** What can be ordered for the selected track. */
export interface Rail {
  /** In the order of the chart's ladder. */
  readonly rungs: readonly (Offer & { readonly rung: string })[];
  /** These two are null where the ship has no lookouts, or no director. */
  readonly close: Offer | null;
  readonly lock: Offer | null;
  /** Null unless the track is a consort. With a place added, the same order gives her a station. */
  readonly release: Offer | null;
  readonly shadow: Offer;
  readonly ignore: Offer;
  readonly declare: Offer;
  readonly ceaseFire: Offer;
  readonly engage: WeaponOffer;
  readonly weapons: readonly WeaponOffer[];
  /** The track's hull as it is believed to be, once that is known. */
  readonly hull: readonly Point[] | null;
  /** Its revealed items. The offer of the one that is aimed at goes back to the hull. */
  readonly aims: readonly (Offer & {
    readonly name: string;
    readonly cells: readonly Point[];
    readonly aimed: boolean;
  })[];
}

export interface ShotView extends Point {
  readonly id: number;
  readonly weapon: string;
  readonly track: number;
  readonly arrivesIn: number;
  readonly abortableFor: number;
  readonly abort: Offer;
}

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

/** The ship's heat, power and light. `on` and `open` count the orders that are still pending. */
export interface PlantView extends Omit<OwnPlant, 'cellsK'> {
  /** In the order of the chart's hull. */
  readonly cellsK: readonly number[];
  readonly gear: readonly GearView[];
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
  readonly integrity: number;
  readonly zones: readonly {
    readonly id: string;
    readonly name: string;
    readonly hp: number;
    readonly fullHp: number;
    readonly working: boolean;
    readonly repairing: boolean;
    readonly repair: Offer;
  }[];
  readonly weapons: readonly {
    readonly id: string;
    readonly name: string;
    readonly stock: number | null;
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

/** The liar's own panel. */
export interface StoryPanel {
  readonly allegiance: Allegiance;
  readonly type: string | null;
  /** The width, about the bow, within which it is believed. */
  readonly arc: number;
  /** False while its gear is off, starved or over its rating. */
  readonly told: boolean;
  readonly gear: string;
  /** A second. */
  readonly heat: number;
  readonly limits: readonly EnvelopeLimit[];
  /** The tracks that probably see through it. This is an estimate from the ship's own picture. */
  readonly suspects: readonly { readonly track: number; readonly why: 'outside-arc' | 'burn-through' }[];
  readonly drop: Offer;
}

export interface WarfareView {
  readonly story: StoryPanel | null;
  /** Those that the ship's gear could tell. */
  readonly stories: readonly (Offer & { readonly name: string })[];
  /** Its offer switches it the other way. */
  readonly jammer:
    | (Offer & {
        readonly on: boolean;
        readonly bearing: number;
        readonly cone: number;
        readonly reach: number;
      })
    | null;
  /** The share of its gain that jamming leaves to the ship's radar. */
  readonly jammed: number;
  readonly launchers: readonly (Offer & {
    readonly name: string;
    readonly charges: number;
    readonly carriesHeat: boolean;
  })[];
  /** Those that the ship has launched, by dead reckoning. */
  readonly bodies: readonly (Point & { readonly name: string; readonly secondsLeft: number })[];
}

export interface Picture extends StoryView {
  readonly time: number;
  readonly roe: { readonly id: string; readonly name: string; readonly summary: string };
  readonly ownship: OwnShipView;
  /** In order of detection. */
  readonly tracks: readonly TrackView[];
  readonly shots: readonly ShotView[];
  readonly clouds: readonly Disc[];
  readonly warfare: WarfareView;
  readonly selected: number | null;
  readonly rail: Rail;
  /** Orders given and not yet carried out. */
  readonly pending: readonly string[];
}

/** What is known before the mission starts, and never changes. */
export interface Chart {
  readonly id: string;
  readonly title: string;
  readonly subtitle: string | null;
  /** Markdown. */
  readonly briefing: string;
  readonly difficulty: number;
  readonly durationLimit: number | null;
  readonly areas: readonly Pick<Area, 'kind' | 'label' | 'shape'>[];
  /** The symbols that this theatre's contacts can have. */
  readonly symbols: readonly Domain['symbol'][];
  readonly suns: readonly Sun[];
  /** The temperature at which the ship starts. */
  readonly restK: number;
  /** The ship's cells, each with the id of its damage zone. */
  readonly hull: readonly (Point & { readonly zone: string })[];
  readonly ladder: readonly {
    readonly id: string;
    readonly name: string;
    readonly key: string | null;
    readonly automatic: boolean;
    readonly seconds: number;
    readonly authority: number;
    readonly confidence: number;
    readonly reach: number | null;
    /** It cannot be fooled. */
    readonly settles: boolean;
    /** The contact is warned, and may react. */
    readonly provokes: boolean;
    readonly does: string;
    readonly risk: string | null;
  }[];
  readonly probableFrom: number;
  readonly confirmedFrom: number;
}

/** A stock phrase from the crew. It does not wait in the dialogue queue. */
export interface CrewCall {
  readonly type: 'call';
  readonly speaker: Voice;
  readonly text: string;
  readonly tracks: readonly number[];
  readonly urgent: boolean;
}

export type Noticed = Sighting | CommandEvent | StoryEvent;

export type PlayerEvent = (Noticed | CrewCall) & { readonly time: number };
