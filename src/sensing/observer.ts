/** The truth side of an observer: its book, and the links from tracks to what they really are. */
import type { Book, RungUnderway, Sighting } from '../belief/book.js';
import type { SensorReach } from '../belief/own-ship.js';
import type { Evidence, Track } from '../belief/track.js';
import type { Writable } from '../math/plain-data.js';
import type { Entity } from '../world/entity.js';

const NOWHERE = Object.freeze({ x: 0, y: 0, headingX: 0, headingY: 1, speedKt: 0, tick: 0 });

export type OpenTrack = Writable<Track> & { evidence: Evidence[] };

interface OpenBook extends Book {
  tracks: Map<number, Track>;
  inbound: Track[];
  underway: RungUnderway[];
  revision: number;
}

export interface Link {
  readonly subject: Entity;
  /** Until its subject is detected, it has the number 0 and is not in the book. */
  readonly track: OpenTrack;
  /** Nothing about it can change by steady motion before this. */
  checkTick: number;
  /** How long the passive rung has had it in view, as of `dwellCountedTick`. */
  dwellTicks: number;
  dwellCountedTick: number | null;
  /** The lookouts settle it inside this range. Null once they have, or if they cannot. */
  lookNm: number | null;
  near: boolean;
  forgetTick: number;
}

/** Word from outside, which the observer's own sensing reads. */
export interface Report {
  /** `identity` is the truth about it; `changed` means that it has changed its story. */
  readonly says: 'identity' | 'changed';
  readonly subject: Entity;
}

export interface Observer {
  readonly ship: Entity;
  readonly book: OpenBook;
  /** Only what has been detected, so that a book costs nothing for what it has never seen. */
  links: Link[];
  readonly linkBySubject: Map<Entity, Link>;
  readonly linkByNumber: Map<number, Link>;
  lastNumber: number;
  inbox: Report[];
  /** Not yet passed on to the crew. */
  sightings: Sighting[];

  sensorsByDomain: (readonly SensorReach[])[];
  /** The world's revision when the sensors were last surveyed, and when a ping next ends. */
  surveyedRevision: number;
  resurveyTick: number;
  /** Nothing undetected can come within reach before this. */
  searchTick: number;
  /** The least of its links' `checkTick` and `forgetTick`. */
  checkTick: number;
  forgetTick: number;
}

export const createObserver = (ship: Entity): Observer => ({
  ship,
  book: { tracks: new Map(), inbound: [], underway: [], revision: 0 },
  links: [],
  linkBySubject: new Map(),
  linkByNumber: new Map(),
  lastNumber: 0,
  inbox: [],
  sightings: [],
  sensorsByDomain: [],
  surveyedRevision: -1,
  resurveyTick: 0,
  searchTick: 0,
  checkTick: 0,
  forgetTick: Infinity,
});

export const sensorsFor = (observer: Observer, { design }: Entity): readonly SensorReach[] =>
  observer.sensorsByDomain[design.domain.index] ?? [];

export function notice(observer: Observer, sighting: Sighting): void {
  observer.sightings.push(sighting);
  observer.book.revision++;
}

export function linkTo(observer: Observer, subject: Entity): Link {
  const known = observer.linkBySubject.get(subject);
  if (known) return known;
  const track: OpenTrack = {
    number: 0,
    domain: subject.design.domain,
    size: subject.design.size,
    status: 'stale',
    fix: NOWHERE,
    altitudeFt: subject.altitudeFt,
    evidence: [],
    confidence: 0,
    allegiance: null,
    type: null,
    name: null,
    seenThrough: false,
    aggressor: false,
    hits: 0,
    munition: false,
    killedByOwnFire: false,
  };
  const link: Link = {
    subject,
    track,
    checkTick: 0,
    dwellTicks: 0,
    dwellCountedTick: null,
    lookNm: null,
    near: false,
    forgetTick: Infinity,
  };
  observer.linkBySubject.set(subject, link);
  return link;
}

/** The subject's track, if it has been detected. */
export function trackOf(observer: Observer, subject: Entity | undefined): Track | undefined {
  const track = subject && observer.linkBySubject.get(subject)?.track;
  return track?.number ? track : undefined;
}
