/** What an observer knows of one contact. Nothing here leads back to the contact itself. */
import type { Allegiance, ReturnSize } from '../content/schema/common.js';
import type { Rules } from '../content/schema/theatre.js';
import type { Domain } from '../content/theatre.js';
import type { Fix, Motion } from '../math/geometry.js';
import { knotsToNmPerTick } from '../math/units.js';

/** Evidence that comes from no rung of the ladder. The colon keeps these apart from rung ids. */
export const HOSTILE_ACT = ':hostile-act';
export const REPORT = ':report';

export interface Evidence {
  /** A rung's id, HOSTILE_ACT or REPORT. */
  readonly source: string;
  readonly tick: number;
  readonly authority: number;
  readonly answered: boolean;
  readonly confidence: number;
  readonly allegiance: Allegiance | null;
  readonly type: string | null;
}

export interface Track {
  /** In order of detection, from 1. */
  readonly number: number;
  readonly domain: Domain;
  readonly size: ReturnSize;
  readonly status: 'held' | 'stale' | 'destroyed';
  /** While the track is held, this keeps itself up to date. */
  readonly fix: Fix;
  readonly altitudeFt: number;
  readonly evidence: readonly Evidence[];
  readonly confidence: number;
  readonly allegiance: Allegiance | null;
  readonly type: string | null;
  /** Known once the track is confirmed. */
  readonly name: string | null;
  /** Its identity is settled, whether or not it was lying. */
  readonly seenThrough: boolean;
  readonly aggressor: boolean;
  /** How often it has been seen to be hit. */
  readonly hits: number;
  /** A weapon on its way to a target. */
  readonly munition: boolean;
  readonly killedByOwnFire: boolean;
}

export type DisplayedClass = 'unknown' | 'declared-hostile' | `${'probable' | 'confirmed'}-${Allegiance}`;

/** A stale track coasts on its last course and speed. */
export function believedMotion({ status, fix }: Track, tick: number): Motion {
  const { x, y, headingX, headingY, speedKt } = fix;
  const runNm = status === 'stale' ? knotsToNmPerTick(speedKt) * (tick - fix.tick) : 0;
  return { x: x + headingX * runNm, y: y + headingY * runNm, headingX, headingY, speedKt };
}

/** The side that the evidence supports, once there is enough of it to show. */
export const shownAllegiance = (track: Track, rules: Rules): Allegiance | null =>
  track.confidence >= rules.probableFrom ? track.allegiance : null;

export const shownType = (track: Track, rules: Rules): string | null =>
  track.confidence >= rules.probableFrom ? track.type : null;

export function displayedClass(track: Track, declared: boolean, rules: Rules): DisplayedClass {
  if (track.domain.isWeapon) return 'confirmed-hostile';
  if (declared) return 'declared-hostile';
  const allegiance = shownAllegiance(track, rules);
  if (allegiance === null) return 'unknown';
  return `${track.confidence < rules.confirmedFrom ? 'probable' : 'confirmed'}-${allegiance}`;
}

export const evidenceFrom = (track: Track, source: string): Evidence | undefined =>
  track.evidence.find((evidence) => evidence.source === source);
