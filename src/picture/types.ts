/** Everything the player is shown. All of it is plain data, and none of it is truth. */
import type { Sighting } from '../belief/book.js';
import type { SensorReach } from '../belief/own-ship.js';
import type { DisplayedClass } from '../belief/track.js';
import type { Area } from '../content/schema/area.js';
import type { Allegiance, ReturnSize } from '../content/schema/common.js';
import type { OrderRequest } from '../content/schema/order.js';
import type { Domain } from '../content/theatre.js';
import type { Point } from '../math/geometry.js';
import type { CommandEvent } from '../orders/command.js';
import type { Refusal } from '../orders/refusal.js';
import type { StoryEvent, StoryView, Voice } from '../story/face.js';

export type { DisplayedClass } from '../belief/track.js';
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

/** Positions and ranges are in nm, angles in degrees true, speeds in knots, altitudes in feet, times in seconds. */
export interface TrackView extends Point {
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
  readonly size: ReturnSize;
  readonly status: 'held' | 'stale' | 'destroyed';
  /** How long it has gone unobserved. */
  readonly age: number;
  readonly bearing: number;
  readonly range: number;
  readonly course: number;
  readonly speed: number;
  readonly altitude: number;
  readonly closure: number;
  readonly closestRange: number;
  readonly closestIn: number;
  readonly seenThrough: boolean;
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

export interface WeaponOffer extends Offer {
  /** Null for whichever will serve. */
  readonly weapon: string | null;
  /** The name of the weapon that would fire, and its chance of a hit. */
  readonly name: string | null;
  readonly odds: number | null;
  readonly untilDestroyed: Offer;
}

/** What can be ordered for the selected track. */
export interface Rail {
  /** In the order of the chart's ladder. */
  readonly rungs: readonly (Offer & { readonly rung: string })[];
  readonly close: Offer;
  readonly shadow: Offer;
  readonly ignore: Offer;
  readonly declare: Offer;
  readonly ceaseFire: Offer;
  readonly engage: WeaponOffer;
  readonly weapons: readonly WeaponOffer[];
}

export interface ShotView extends Point {
  readonly id: number;
  readonly weapon: string;
  readonly track: number;
  readonly arrivesIn: number;
  readonly abortableFor: number;
  readonly abort: Offer;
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
  readonly station: { readonly kind: 'shadow' | 'close'; readonly track: number } | null;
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
    readonly working: boolean;
    readonly readyIn: number;
  }[];
  readonly aircraft: readonly {
    readonly name: string;
    readonly readyIn: number;
    readonly sortiesLeft: number | null;
  }[];
  readonly sensors: readonly SensorReach[];
}

export interface Picture extends StoryView {
  readonly time: number;
  readonly roe: { readonly id: string; readonly name: string; readonly summary: string };
  readonly ownship: OwnShipView;
  /** In order of detection. */
  readonly tracks: readonly TrackView[];
  readonly shots: readonly ShotView[];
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
  readonly areas: readonly Omit<Area, 'id'>[];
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
