/** One track, as the player is shown it. */
import type { Domain } from '../../content/model/design.js';
import type { Allegiance, ReturnSize } from '../../content/schema/common.js';
import type { Point } from '../../math/geometry.js';
import type { Broken, DisplayedClass, Level, Paint, Reveal, Track } from '../../sim/belief/track.js';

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
