/** One track, as the player is shown it. */
import type { Domain } from '../../content/model/design.js';
import type { Allegiance, ReturnSize } from '../../content/schema/common.js';
import type { Point } from '../../math/geometry.js';
import type { Broken, DisplayedClass, Level, Paint, Reveal, Track } from '../../sim/belief/track.js';

export interface EvidenceView {
  /** The name of the rung that gave this evidence, or of another source, such as "Datalink". */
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
 * On a track that is only a bearing, every field of `Plot` is null.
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
  /** Seconds since the track was last observed. */
  readonly age: number;
  readonly bearing: number;
  /** The newest bearing on the track since it was last held, and where the ship was then. */
  readonly strobe: (Point & { readonly bearing: number; readonly age: number }) | null;
  readonly reveals: readonly (Pick<Reveal, 'name' | 'kind' | 'channel'> & {
    readonly id: number;
    readonly age: number;
  })[];
  /** Set while the contact pings the ship (`search`), or paints or locks her (`track`). */
  readonly paint: Omit<Paint, 'tick'> | null;
  /** How far the ship's own lock on it has got, from 0 to 1. */
  readonly lock: number | null;
  /** The quality of the sensors' hold on the track, from 0 to 1. It affects the odds of a shot. */
  readonly info: number;
  readonly seenThrough: boolean;
  /** What gave the contact's disguise away, if anything has. */
  readonly brokenBy: Broken | null;
  /** The kind of chunk, such as a rock, that the contact is believed to be. */
  readonly background: string | null;
  /** The contact is an ally that the player can send to a station. */
  readonly consort: boolean;
  readonly aggressor: boolean;
  /** How often it has been seen to be hit. */
  readonly hits: number;
  readonly munition: boolean;
  readonly released: boolean;
  readonly ignored: boolean;
  readonly engaging: boolean;
  /** The evidence that counts for most comes first. */
  readonly evidence: readonly EvidenceView[];
  readonly underway: readonly {
    readonly name: string;
    /** An aircraft is on its way to the track, and has no `flight` of her own in the picture. */
    readonly isFlight: boolean;
    readonly secondsLeft: number;
    readonly seconds: number;
  }[];
}
