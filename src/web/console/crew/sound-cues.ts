/** The console's sounds, as notes, and which of them a moment calls for. */
import { headingOf } from '../../../math/angles.js';
import type { PlayerEvent } from '../../../picture/types.js';
import { BLIP, type Cue, type Note } from '../../ui/cue.js';
import type { Effect, EffectKind } from '../scope/effects.js';

const TICK: readonly Note[] = [['tone', 0, 1400, 1400, 0.03]];
const ALARM = [0, 0.18, 0.36].map((startS): Note => ['tone', startS, 880, 620, 0.14]);

/** Most pressing first. Every effect on the scope has one, and so do a few events that have no effect. */
const CUES = {
  damage: [
    ['noise', 0, 900, 60, 1.1],
    ['tone', 0, 120, 35, 0.9],
  ],
  inbound: ALARM,
  enemyFire: ALARM,
  exposed: [
    ['tone', 0, 620, 590, 0.22],
    ['tone', 0.2, 440, 415, 0.22],
    ['tone', 0.4, 311, 220, 0.6],
  ],
  kill: [
    ['noise', 0, 2400, 80, 1.6],
    ['tone', 0, 160, 40, 1.1],
  ],
  choice: [
    ['tone', 0, 660, 660, 0.15],
    ['tone', 0.14, 880, 880, 0.3],
  ],
  unmasked: [
    ['tone', 0, 990, 990, 0.1],
    ['tone', 0.12, 740, 740, 0.25],
  ],
  intercept: [
    ['noise', 0, 4000, 600, 0.3],
    ['tone', 0.05, 700, 1050, 0.2],
  ],
  hit: [
    ['noise', 0, 1800, 200, 0.45],
    ['tone', 0, 220, 90, 0.3],
  ],
  parry: [
    ['tone', 0, 1500, 1400, 0.35],
    ['tone', 0, 2250, 2100, 0.25],
  ],
  launch: [
    ['noise', 0, 300, 3200, 0.8],
    ['tone', 0, 140, 480, 0.45],
  ],
  gunfire: [0, 0.08, 0.16].map((startS): Note => ['noise', startS, 2600, 300, 0.09]),
  miss: [['tone', 0, 420, 260, 0.25]],
  painted: [
    ['tone', 0, 1800, 1800, 0.06],
    ['tone', 0.1, 1800, 1800, 0.06],
  ],
  ping: [['tone', 0, 1200, 1150, 0.7]],
  'track-new': BLIP,
  line: TICK,
  call: TICK,
} satisfies Record<EffectKind, readonly Note[]> & Partial<Record<PlayerEvent['type'], readonly Note[]>>;

/** Never wholly in one ear, which may be the only one that cannot hear it. */
const WIDEST_PAN = 0.6;
const FIRED_ABOARD: readonly string[] = ['launch', 'gunfire'] satisfies EffectKind[];

/** The one sound for a frame's events and fresh effects, if they call for any. */
export function cueFor(
  events: readonly Pick<PlayerEvent, 'type'>[],
  effects: readonly Effect[],
): Cue | undefined {
  for (const [name, notes] of Object.entries<readonly Note[]>(CUES)) {
    const effect = effects.find(({ kind }) => kind === name);
    if (!effect && !events.some(({ type }) => type === name)) continue;
    const bearing = FIRED_ABOARD.includes(name) ? 0 : (effect?.subject?.bearing ?? 0);
    return { name, notes, pan: WIDEST_PAN * headingOf(bearing).x, isSlight: notes === TICK };
  }
  return undefined;
}
