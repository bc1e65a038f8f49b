/** The truth side of an observer: its book, and the associations from tracks to what they really are. */
import type { Gear, GearOf } from '../../content/schema/gear.js';
import type { Fix } from '../../math/geometry.js';
import type { Writable } from '../../math/plain-data.js';
import { NEVER_TICK } from '../../math/units.js';
import type { Book, RungUnderway, Sighting } from '../belief/book.js';
import type { Evidence, Paint, Plotted, Reveal, Strobe, Track } from '../belief/track.js';
import type { Claim, Emission, Entity } from '../world/entity.js';
import { itemsOf, itemsOfAny, type Item } from '../world/items.js';
import type { Pulsed } from '../world/signature/emissions.js';
import type { Glowing } from './detect/glow.js';
import { createPairs, type Pairs } from './detect/pairs.js';
import type { Sensor } from './detect/sensors.js';

export type OpenTrack = Writable<Omit<Track, 'reveals' | 'fix'>> & {
  fix: Writable<Fix> | null;
  evidence: Evidence[];
  reveals: Writable<Reveal>[];
};

interface OpenBook extends Writable<Book> {
  tracks: Map<number, Track>;
  inbound: Plotted[];
  landed: number[];
  underway: RungUnderway[];
}

export interface Association {
  readonly subject: Entity;
  /** Until its subject is detected, it has the number 0 and is not in the book. */
  readonly track: OpenTrack;
  /** The true item behind each of the track's reveals, by its serial. */
  revealed: readonly Item[];
  /** The claim that the observer last believed. Null if there was none, and undefined until tracked. */
  believed: Claim | null | undefined;
  /** Steady motion cannot change anything for this association before this tick. */
  checkTick: number;
  /** The same, for what goes by its range alone. */
  rangeTick: number;
  /** How long the passive rung has had it in view, as of `dwellCountedTick`. */
  dwellTicks: number;
  dwellCountedTick: number | null;
  /** Whether its emitters could be heard when listening for them last began. */
  isInEarshot: boolean;
  /** It is within the range of the proximity alert. */
  near: boolean;
  /** For a munition: the crew has been told whether it hit or missed. */
  isAccountedFor: boolean;
  /** For a munition: point defence cannot fire at it before this tick. */
  threatTick: number;
  forgetTick: number;
}

/** A subject that a ping's front has passed over. */
export interface Crossing {
  readonly subject: Entity;
  readonly rangeNm: number;
  readonly clarity: number;
  /** The size of its echo to those who believe its mask. */
  readonly falseCrossSection: number | null;
  /** Her light on the last step. */
  readonly glowing: Glowing | undefined;
  /** The illuminator has burned through its disguise. */
  readonly isBurned: boolean;
}

/** A message to an observer, which reads it from its `inbox`. */
export type Report =
  /** `identity` is the truth about it; `changed` is a new disguise; `beacon` is its transponder going on or off. */
  | { readonly says: 'identity' | 'changed' | 'beacon'; readonly subject: Entity }
  /** From a consort that has settled what the contact is. */
  | { readonly says: 'settled'; readonly subject: Entity }
  /** From an ally: where a contact is believed to be or which way it lies, and perhaps what she takes it for. */
  | {
      readonly says: 'cue';
      readonly subject: Entity;
      readonly fix: Fix | null;
      readonly strobe: Strobe | null;
      readonly altitudeFt: number;
      readonly opinion: Evidence | null;
    }
  | {
      readonly says: 'paint';
      readonly subject: Entity;
      readonly item: Pulsed | null;
      readonly claimed: Gear | null;
      readonly kind: Paint['kind'];
      readonly strength: number;
    }
  /** From an ally's ping or paint, which has that reach. Only a ping adds info. */
  | {
      readonly says: 'echoes';
      readonly from: Entity;
      readonly crossings: readonly Crossing[];
      readonly reachNm: number;
      readonly isPing: boolean;
    };

export interface Observer {
  readonly ship: Entity;
  readonly book: OpenBook;
  /** Only what has been detected, so that a book costs nothing for what it has never seen. */
  associations: Association[];
  /** Those whose tracks are the book's `inbound`. */
  threats: Association[];
  readonly bySubject: Map<Entity, Association>;
  readonly byNumber: Map<number, Association>;
  /** If it has a log: the last track on each contact that has since been dropped. */
  readonly dropped: Map<Entity, Track>;
  lastNumber: number;
  inbox: Report[];
  /** Where what it notices goes. Null if nobody reads that. */
  readonly log: Pick<Sighting[], 'push'> | null;

  /** The ship's sensors, imagers, pingers and listeners. */
  readonly receivers: readonly Item[];
  /** Her aircraft that are in the air, whose sensors report to her. */
  aircraft: readonly Entity[];
  /** As of the last survey. Pings are apart from these, since they are sent only on orders. */
  sensors: Record<'light' | 'slow' | 'atOnce', readonly Sensor[]> & {
    hearing: Record<Emission['channel'], number>;
    /** How near a ship must be for the lookouts to identify her by day. */
    lookNm: number;
  };
  /** It has a search sensor, a datalink, or a listener that no plant steps. */
  readonly sensesBetweenSteps: boolean;
  pairs: Pairs;
  /** The director that holds the book's lock, and whether it bears on the track. */
  director: Item<GearOf<'director'>> | null;
  isDirectorBearing: boolean;

  /** The room in its book. */
  readonly mostContacts: number;
  /** Once the book is full it attends only to strangers within this range. Infinite until then. */
  attentionNm: number;
  /** Her attention is narrowed and she goes by imagers alone, so she does most things only once in `crowdSteps` steps. */
  isInCrowd: boolean;
  /** Its attention has room to spare, so its next look takes in every range. */
  looksAround: boolean;
  /** The last step on which it sampled its subjects. */
  lookTick: number;
  /** Staggers the ticks on which crews look round and think. */
  readonly phase: number;

  /** The world's revision when the sensors were last surveyed, and the tick on which they must be again in any case. */
  surveyedRevision: number;
  surveyTick: number;
  /** The world's `localChanges` at that revision. */
  surveyedChanges: number;
  /** The share of its gain that jamming then left to each of its platforms, added up. */
  surveyedJamming: number;
  /** The least of its pairs' `wakeTicks`, and of its associations' `checkTick`, `forgetTick` and `threatTick`. */
  wakeTick: number;
  checkTick: number;
  forgetTick: number;
  threatTick: number;
}

export const receiversOf = (ship: Entity): Item[] =>
  itemsOfAny(ship, 'sensor', 'imager', 'pinger', 'listener');

export const createObserver = (
  ship: Entity,
  log: Observer['log'],
  mostContacts: number,
  phase = 0,
): Observer => ({
  // What every tick reads comes first, so that a fleet's observers take fewer cache lines.
  isInCrowd: false,
  threatTick: 0,
  phase,
  ship,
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
  associations: [],
  threats: [],
  bySubject: new Map(),
  byNumber: new Map(),
  dropped: new Map(),
  lastNumber: 0,
  inbox: [],
  log,
  receivers: receiversOf(ship),
  aircraft: [],
  sensors: { light: [], slow: [], atOnce: [], hearing: { radio: 0, sound: 0 }, lookNm: 0 },
  sensesBetweenSteps:
    mostContacts === Infinity ||
    itemsOf(ship, 'sensor').length > 0 ||
    (!ship.plant && itemsOf(ship, 'listener').length > 0),
  pairs: createPairs(),
  director: null,
  isDirectorBearing: false,
  mostContacts,
  attentionNm: Infinity,
  looksAround: false,
  lookTick: 0,
  surveyedRevision: -1,
  surveyTick: 0,
  surveyedChanges: 0,
  surveyedJamming: 0,
  wakeTick: 0,
  checkTick: 0,
  forgetTick: NEVER_TICK,
});

/** These sightings are not logged for clutter, since a belt would bring hundreds. */
const QUIET: readonly Sighting['type'][] = ['track-new', 'track-lost', 'track-regained', 'track-near'];

export function notice(observer: Observer, sighting: Sighting): void {
  const isOfClutter =
    observer.log !== null &&
    'track' in sighting &&
    QUIET.includes(sighting.type) &&
    !!observer.book.tracks.get(sighting.track)?.background;
  if (!isOfClutter) observer.log?.push(sighting);
  observer.book.revision++;
}

export function associate(observer: Observer, subject: Entity): Association {
  const known = observer.bySubject.get(subject);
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
  };
  const association: Association = {
    subject,
    track,
    revealed: [],
    believed: undefined,
    checkTick: 0,
    rangeTick: 0,
    dwellTicks: 0,
    dwellCountedTick: null,
    isInEarshot: true,
    near: false,
    isAccountedFor: false,
    threatTick: 0,
    forgetTick: NEVER_TICK,
  };
  observer.bySubject.set(subject, association);
  return association;
}

/** The subject's track, if it is on the scope. */
export function trackOf(observer: Observer, subject: Entity | undefined): Track | undefined {
  const track = subject && observer.bySubject.get(subject)?.track;
  return track?.number ? track : undefined;
}
