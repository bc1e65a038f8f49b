/** What an observer knows of one contact. Nothing here leads back to the contact itself. */
import type { Domain } from '../../content/model/design.js';
import type { Limit } from '../../content/model/envelope.js';
import type { Hull } from '../../content/model/hull.js';
import type { Viewed } from '../../content/model/terrain.js';
import type { Allegiance, LightChannel, ReturnSize } from '../../content/schema/common.js';
import type { Gear } from '../../content/schema/gear.js';
import type { Rules } from '../../content/schema/rules.js';
import { coasted, directionTo, type Fix, type Motion, type Point } from '../../math/geometry.js';

/** Evidence that comes from no rung of the ladder. The colon keeps these apart from rung ids. */
export const HOSTILE_ACT = ':hostile-act';
export const REPORT = ':report';
export const DATALINK = ':datalink';
export const LIE = ':lie';

/** Why an identity was settled. The limits are those of the disguise's envelope. */
export type Broken =
  'close-look' | 'hostile-act' | 'outside-arc' | 'burn-through' | 'gear' | 'changed' | 'told' | Limit['name'];

export interface Evidence {
  /** A rung's id, or one of those above. */
  readonly source: string;
  readonly tick: number;
  readonly authority: number;
  readonly answered: boolean;
  readonly confidence: number;
  readonly allegiance: Allegiance | null;
  readonly type: string | null;
}

/** An item of the contact's gear that was detected while in use. */
export interface Reveal {
  /** Counts this track's revealed items from 0. */
  readonly serial: number;
  readonly name: string;
  readonly kind: Gear['kind'];
  readonly channel: LightChannel | 'emission';
  /** Where it seems to lie on the track's hull. Empty until that is known. */
  readonly cells: readonly Point[];
  readonly tick: number;
}

/** A bearing on a contact, as taken from `from` at `tick`. It is never updated. */
export interface Strobe {
  readonly from: Point;
  readonly toward: Point;
  readonly tick: number;
}

/** The last time that the contact pinged this ship (`search`), or painted or locked her (`track`). */
export interface Paint {
  readonly kind: 'search' | 'track';
  /** How far its lock has got, from 0 to 1. */
  readonly strength: number;
  readonly name: string | null;
  readonly tick: number;
}

export interface Track {
  /** In order of detection, from 1. */
  readonly number: number;
  readonly domain: Domain;
  readonly size: ReturnSize | null;
  /** `bearing` is a contact that has never been tracked. */
  readonly status: 'bearing' | 'held' | 'stale' | 'destroyed';
  /** Where it was last seen. Null for a bearing. */
  readonly fix: Fix | null;
  /** The newest bearing on it since it was last held. */
  readonly strobe: Strobe | null;
  readonly altitudeFt: number;
  readonly evidence: readonly Evidence[];
  readonly reveals: readonly Reveal[];
  readonly paint: Paint | null;
  readonly confidence: number;
  readonly allegiance: Allegiance | null;
  readonly type: string | null;
  /** Known once the track is confirmed. */
  readonly name: string | null;
  /** The track has been held well enough to tell its hull. */
  readonly identified: boolean;
  readonly hull: Hull | null;
  /** Its identity is settled, whether or not it was lying. */
  readonly seenThrough: boolean;
  /** What broke the contact's disguise. Null if nothing has. */
  readonly brokenBy: Broken | null;
  /** The kind of chunk that it is taken for. That makes it clutter: not an enemy, and not a target. */
  readonly background: string | null;
  /** The contact is known to have been launched by a ship, as a decoy is. */
  readonly isUnmanned: boolean;
  /** The contact is a consort, whose captain accepts `station` orders. */
  readonly takesStation: boolean;
  readonly aggressor: boolean;
  /** How often it has been seen to be hit. */
  readonly hits: number;
  /** A weapon on its way to a target. */
  readonly munition: boolean;
}

export type DisplayedClass =
  'unknown' | 'clutter' | 'declared-hostile' | `${'probable' | 'confirmed'}-${Allegiance}`;

export type Plotted = Track & { readonly fix: Fix };

export const isPlotted = (track: Track): track is Plotted => track.fix !== null;

/** A stale track coasts on its last course and speed. */
export const believedMotion = ({ fix }: Plotted, tick: number): Motion => coasted(fix, tick);

/** Which way to look for it: toward its plot, or along its bearing if that is newer. */
export function believedDirection(track: Track, from: Point, tick: number): Point {
  if (track.strobe) return track.strobe.toward;
  return directionTo(from, isPlotted(track) ? believedMotion(track, tick) : from);
}

/** A paint is one instant, but its warning stays up long enough to be read. */
const WARNING_TICKS = 60;

export const isPainting = (paint: Paint, tick: number): boolean => tick - paint.tick < WARNING_TICKS;

const LEVELS = ['detected', 'tracked', 'classified', 'identified'] as const;
export type Level = (typeof LEVELS)[number];

export function isAtLevel(track: Track, level: Level, rules: Rules): boolean {
  if (level === 'identified') return track.identified || track.seenThrough;
  if (level === 'tracked') return track.status === 'held';
  const isDetected = track.status === 'held' || track.strobe !== null;
  return isDetected && (level === 'detected' || track.reveals.length > 0 || shownType(track, rules) !== null);
}

export const levelsOf = (track: Track, rules: Rules): Level[] =>
  LEVELS.filter((level) => isAtLevel(track, level, rules));

/** The side that the evidence supports, once there is enough of it to show. */
export const shownAllegiance = (track: Track, rules: Rules): Allegiance | null =>
  track.confidence >= rules.probableFrom ? track.allegiance : null;

export const shownType = (track: Track, rules: Rules): string | null =>
  track.confidence >= rules.probableFrom ? track.type : null;

export function displayedClass(track: Track, declared: boolean, rules: Rules): DisplayedClass {
  if (track.domain.isWeapon) return 'confirmed-hostile';
  if (declared) return 'declared-hostile';
  if (track.background !== null) return 'clutter';
  const allegiance = shownAllegiance(track, rules);
  if (allegiance === null) return 'unknown';
  return `${track.confidence < rules.confirmedFrom ? 'probable' : 'confirmed'}-${allegiance}`;
}

export const evidenceFrom = (track: Track, source: string): Evidence | undefined =>
  track.evidence.find((evidence) => evidence.source === source);

/** A ship that could be looking at this one, and is not known to be on her side. A friendly squawk is not knowledge. */
export const isOnlooker = (track: Track): track is Plotted =>
  isPlotted(track) &&
  track.status !== 'destroyed' &&
  !track.munition &&
  track.background === null &&
  !(track.seenThrough && track.allegiance === 'friendly');

/** The track, as one end of a line of sight. */
export const viewedAt = ({ altitudeFt, domain }: Track, { x, y }: Point): Viewed => ({
  x,
  y,
  altitudeFt,
  design: { domain },
});
