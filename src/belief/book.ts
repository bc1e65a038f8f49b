import type { Track } from './track.js';

export interface RungUnderway {
  readonly rung: string;
  readonly track: number;
  readonly startTick: number;
  readonly doneTick: number;
}

/** Everything one observer believes. Only its own sensing writes here. */
export interface Book {
  /** By number, in order of detection. */
  readonly tracks: ReadonlyMap<number, Track>;
  /** The tracks that are weapons still on their way. */
  readonly inbound: readonly Track[];
  readonly underway: readonly RungUnderway[];
  /** Rises whenever anything changes but positions, so that readers can sleep in between. */
  readonly revision: number;
}

/** Something that an observer noticed. */
export type Sighting =
  | {
      readonly type: 'track-new' | 'track-lost' | 'track-regained' | 'track-near' | 'track-hit';
      readonly track: number;
    }
  | { readonly type: 'inbound' | 'inbound-missed' | 'hostile-act'; readonly track: number }
  | { readonly type: 'track-destroyed'; readonly track: number; readonly byOwnFire: boolean }
  | { readonly type: 'rung-started'; readonly track: number; readonly rung: string }
  | { readonly type: 'rung-done'; readonly track: number; readonly rung: string; readonly answered: boolean }
  | {
      readonly type: 'shot-landed';
      readonly track: number;
      readonly shot: number;
      readonly weapon: string;
      readonly hit: boolean;
    }
  | { readonly type: 'point-defence'; readonly track: number; readonly weapon: string; readonly hit: boolean }
  | { readonly type: 'damaged'; readonly zone: string; readonly amount: number }
  | { readonly type: 'system-lost' | 'repaired'; readonly zone: string }
  | { readonly type: 'ping' };
