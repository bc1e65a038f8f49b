/** The truth side of an observer: its book, and the links from tracks to what they really are. */
import type { Gear, GearOf } from '../../content/schema/gear.js';
import type { Point } from '../../math/geometry.js';
import type { Writable } from '../../math/plain-data.js';
import type { Book, RungUnderway, Sighting } from '../belief/book.js';
import type { SensorReach } from '../belief/own-ship.js';
import type { Evidence, Paint, Plotted, Reveal, Track } from '../belief/track.js';
import type { Claim, Entity } from '../world/entity.js';
import { itemsOf, type Item } from '../world/items.js';
import type { Emitter } from '../world/world.js';
/** An entry of `levels` holds the level in these bits. Above them, it counts the lights that give items away. */
export const LEVEL_MASK = 3;
export const ONE_LIGHT = 4;

export type OpenTrack = Writable<Omit<Track, 'reveals'>> & {
  evidence: Evidence[];
  reveals: Writable<Reveal>[];
};

interface OpenBook extends Writable<Book> {
  tracks: Map<number, Track>;
  inbound: Plotted[];
  landed: number[];
  underway: RungUnderway[];
}

export interface Link {
  readonly subject: Entity;
  /** Until its subject is detected, it has the number 0 and is not in the book. */
  readonly track: OpenTrack;
  /** The true item behind each of the track's reveals, by its serial. */
  readonly revealed: Item[];
  /** The claim, or null for the truth, that it was last believed under. Undefined until it is tracked. */
  believed: Claim | null | undefined;
  /** Nothing about it can change by steady motion before this. */
  checkTick: number;
  /** How long the passive rung has had it in view, as of `dwellCountedTick`. */
  dwellTicks: number;
  dwellCountedTick: number | null;
  /** The lookouts settle it inside this range. Null once they have, or if they cannot. */
  lookNm: number | null;
  /** Whether its emitters could be heard when listening for them last began. */
  isInEarshot: boolean;
  near: boolean;
  /** For a munition, that the crew has been told what it came to. */
  isAccountedFor: boolean;
  forgetTick: number;
}

/** A ping's front has passed over this. */
export interface Crossing {
  readonly subject: Entity;
  readonly rangeNm: number;
  readonly clarity: number;
  /** The illuminator has burned through its story. */
  readonly isBurned: boolean;
}

/** Word from outside, which the observer's own sensing reads. */
export type Report =
  /** `identity` is the truth about it; `changed` is a new story; `beacon` is its transponder going on or off. */
  | { readonly says: 'identity' | 'changed' | 'beacon'; readonly subject: Entity }
  | {
      readonly says: 'paint';
      readonly subject: Entity;
      readonly item: Emitter | null;
      readonly claimed: Gear | null;
      readonly kind: Paint['kind'];
      readonly strength: number;
    }
  /** From an ally's ping or paint, which has that reach. Only a ping adds info. */
  | {
      readonly says: 'echoes';
      readonly crossings: readonly Crossing[];
      readonly reachNm: number;
      readonly isPing: boolean;
    };

export interface Eyesight {
  /** The best of the imagers that see equally well all round. */
  readonly allRoundNm: number;
  readonly aimed: readonly { readonly axis: Point; readonly aheadNm: number; readonly asternNm: number }[];
}

export interface Observer {
  readonly ship: Entity;
  /** Only the player's has a crew to tell, and a debrief to remember for. */
  readonly isPlayer: boolean;
  readonly book: OpenBook;
  /** Only what has been detected, so that a book costs nothing for what it has never seen. */
  links: Link[];
  readonly linkBySubject: Map<Entity, Link>;
  readonly linkByNumber: Map<number, Link>;
  /** The last track on each contact that has since been dropped. */
  readonly dropped: Map<Entity, Track>;
  lastNumber: number;
  inbox: Report[];
  /** Where what it notices goes. Null if nobody reads that. */
  readonly log: Pick<Sighting[], 'push'> | null;

  /** By slot: how well light and pings hold each subject, from 0 to 1, and what that last came to. */
  info: Float32Array;
  levels: Uint8Array;
  /** It keeps no contact beyond this. See `attention.ts`. */
  attentionNm: number;
  /** As of the last step. */
  eyesight: Eyesight;
  readonly imagers: readonly Item<GearOf<'imager'>>[];
  readonly pingers: readonly Item<GearOf<'pinger'>>[];
  /** All that can hear an emission. */
  readonly receivers: readonly Item[];
  /** The one that holds the book's lock. */
  director: Item<GearOf<'director'>> | null;

  /** False if nothing that it has depends on range alone. */
  readonly watchesByRange: boolean;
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

export const receiversOf = (ship: Entity): Item[] => itemsOf(ship, 'sensor', 'imager', 'pinger', 'listener');

export const createObserver = (ship: Entity, log: Observer['log']): Observer => ({
  ship,
  isPlayer: log !== null,
  book: {
    tracks: new Map(),
    inbound: [],
    underway: [],
    slips: [],
    lock: null,
    landed: [],
    bodies: [],
    sweep: null,
    clouds: [],
    revision: 0,
  },
  links: [],
  linkBySubject: new Map(),
  linkByNumber: new Map(),
  dropped: new Map(),
  lastNumber: 0,
  inbox: [],
  log,
  info: new Float32Array(),
  levels: new Uint8Array(),
  attentionNm: Infinity,
  eyesight: { allRoundNm: 0, aimed: [] },
  imagers: itemsOf(ship, 'imager'),
  pingers: itemsOf(ship, 'pinger'),
  receivers: receiversOf(ship),
  director: null,
  watchesByRange: log !== null || itemsOf(ship, 'sensor', 'instrument').length > 0,
  sensorsByDomain: [],
  surveyedRevision: -1,
  resurveyTick: 0,
  searchTick: 0,
  checkTick: 0,
  forgetTick: Infinity,
});

export const sensorsFor = (observer: Observer, { design }: Entity): readonly SensorReach[] =>
  observer.sensorsByDomain[design.domain.index] ?? [];

/** A belt brings hundreds of these, and the crew has nothing to say of them. */
const QUIET: readonly Sighting['type'][] = ['track-new', 'track-lost', 'track-regained', 'track-near'];

export function notice(observer: Observer, sighting: Sighting): void {
  const isOfClutter =
    observer.isPlayer &&
    'track' in sighting &&
    QUIET.includes(sighting.type) &&
    !!observer.book.tracks.get(sighting.track)?.background;
  if (!isOfClutter) observer.log?.push(sighting);
  observer.book.revision++;
}

export function linkTo(observer: Observer, subject: Entity): Link {
  const known = observer.linkBySubject.get(subject);
  if (known) return known;
  const track: OpenTrack = {
    number: 0,
    domain: subject.design.domain,
    size: null,
    status: 'bearing',
    fix: null,
    strobe: null,
    altitudeFt: 0,
    evidence: [],
    reveals: [],
    paint: null,
    confidence: 0,
    allegiance: null,
    type: null,
    name: null,
    identified: false,
    hull: null,
    seenThrough: false,
    brokenBy: null,
    background: null,
    isUnmanned: false,
    takesStation: false,
    aggressor: false,
    hits: 0,
    munition: false,
    killedByOwnFire: false,
  };
  const link: Link = {
    subject,
    track,
    revealed: [],
    believed: undefined,
    checkTick: 0,
    dwellTicks: 0,
    dwellCountedTick: null,
    lookNm: null,
    isInEarshot: true,
    near: false,
    isAccountedFor: false,
    forgetTick: Infinity,
  };
  observer.linkBySubject.set(subject, link);
  return link;
}

/** The subject's track, if it is on the scope. */
export function trackOf(observer: Observer, subject: Entity | undefined): Track | undefined {
  const track = subject && observer.linkBySubject.get(subject)?.track;
  return track?.number ? track : undefined;
}
