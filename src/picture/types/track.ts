/** One track, as the player is shown it. */
import type { Domain } from '../../content/model/design.js';
import type { Allegiance, ReturnSize } from '../../content/schema/common.js';
import type { Point } from '../../math/geometry.js';
import type { Broken, DisplayedClass, Level, Paint, Reveal, Track } from '../../sim/belief/track.js';

export interface EvidenceView {
  /** The name of the rung that gave this evidence, or of another source, such as "Datalink". */
  readonly source: string;
  readonly time: number;
  /** From 1 to 5. Where reports disagree, the highest is believed. */
  readonly authority: number;
  /** False if the contact gave no reply, which leaves the rest empty. */
  readonly answered: boolean;
  readonly confidence: number;
  readonly allegiance: Allegiance | null;
  readonly type: string | null;
}

export interface Plot extends Point {
  /** This and every field below it is null on a track that is only a bearing. */
  readonly range: number;
  readonly course: number;
  readonly speed: number;
  /** Negative under water. */
  readonly altitude: number;
  /** How fast the range is falling. */
  readonly closure: number;
  /** The range at the closest point of approach, if both keep their course and speed. */
  readonly closestRange: number;
  /** The seconds until then. */
  readonly closestIn: number;
}

/**
 * Positions and ranges are in nm, angles in degrees true, speeds in knots, altitudes in feet, times in seconds.
 * On a track that is only a bearing, every field of `Plot` is null.
 */
export type TrackView = TrackFacts & (Plot | Readonly<Record<keyof Plot, null>>);
export type PlottedView = TrackFacts & Plot;

export interface TrackFacts {
  /** What orders call it, as their `track`. Each ship numbers her own tracks. */
  readonly number: number;
  /** Its name once it is confirmed, and until then `TRACK 0001`. */
  readonly label: string;
  readonly name: string | null;
  /** What the evidence says it is, such as "tanker". */
  readonly type: string | null;
  /** How the scope draws it. */
  readonly displayedClass: DisplayedClass;
  /** What the evidence says, whatever has been declared. */
  readonly allegiance: Allegiance | null;
  /** How sure the `allegiance` is, from 0 to 100. */
  readonly confidence: number;
  readonly domain: string;
  readonly symbol: Domain['symbol'];
  /** The size of its echo. */
  readonly size: ReturnSize | null;
  /** `held` is sensed now. `stale` is lost, and coasts on its last course. `bearing` has never had a range. */
  readonly status: Track['status'];
  /** The stages of knowledge that it has reached. */
  readonly levels: readonly Level[];
  /** Seconds since the track was last observed. */
  readonly age: number;
  /** From the ship. */
  readonly bearing: number;
  /** The newest bearing on the track since it was last held, and where the ship was then. */
  readonly strobe: (Point & { readonly bearing: number; readonly age: number }) | null;
  /** The items of its gear that have been seen or heard at work. */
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
  /** Its true identity is known, whatever it claims. */
  readonly seenThrough: boolean;
  /** What gave the contact's disguise away, if anything has. */
  readonly brokenBy: Broken | null;
  /** The kind of chunk, such as a rock, that the contact is believed to be. */
  readonly background: string | null;
  /** The contact is an ally that the player can send to a station. */
  readonly consort: boolean;
  /** It has been seen to commit a hostile act. */
  readonly aggressor: boolean;
  /** How often it has been seen to be hit. */
  readonly hits: number;
  /** It is a weapon in flight. */
  readonly munition: boolean;
  /** The mission has authorised fire on it. */
  readonly released: boolean;
  /** It was named in an `order:ignore`. */
  readonly ignored: boolean;
  /** The ship has a standing order to fire on it. */
  readonly engaging: boolean;
  /** The evidence that counts for most comes first. */
  readonly evidence: readonly EvidenceView[];
  /** The rungs of the ladder that are being worked on it. */
  readonly underway: readonly {
    readonly name: string;
    /** An aircraft is on its way to the track, and has no `flight` of her own in the picture. */
    readonly isFlight: boolean;
    readonly secondsLeft: number;
    readonly seconds: number;
  }[];
}
