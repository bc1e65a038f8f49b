/** All that passes between the page and the worker that holds the game. Truth crosses only in a review, or in a file. */
import type { Chart, Confirmation, Forecast, OrderRequest, Picture, PlayerEvent } from '../picture/types.js';
import type { Log, RecordedOrder } from '../recording/format.js';
import type { Difference } from '../recording/replay.js';
import type { Provenance } from './storage/saved-games.js';

export interface Pace {
  readonly paused: boolean;
  /** Mission seconds for each real second. */
  readonly compression: number;
  /** It races until anything at all happens. */
  readonly isSkipping: boolean;
}

export interface NewGame {
  /** The address of the site's missions folder. */
  readonly folder: string;
  readonly mission: string;
  readonly seed: string | null;
  readonly deal: string | null;
  /** A newcomer gets the mission's first deal, unless a seed or a deal is named. */
  readonly isFirstGame: boolean;
  /** A saved game to take the mission from, if the site does not have it. */
  readonly orFrom: string | null;
}

/** What has been played since the last save. A closing page has no time for a save, but it can note this. */
export interface Tail {
  readonly writer: string;
  /** How many orders come before these. */
  readonly from: number;
  readonly orders: readonly RecordedOrder[];
  readonly time: number;
}

export type Source =
  | NewGame
  | { readonly saved: string; readonly tail: unknown }
  | { readonly files: readonly File[] }
  | { readonly link: string };

export interface Frame {
  readonly picture: Picture;
  /** Since the last frame. */
  readonly events: readonly PlayerEvent[];
  readonly forecast: Forecast | null;
  readonly pace: Pace;
  readonly warning: Warning | null;
  readonly tail: Tail;
}

/** An order that is held back until the player confirms it. */
export interface Warning extends Confirmation {
  readonly serial: number;
}

export interface Review {
  readonly log: Log;
  readonly seed: string;
  readonly deal: string | null;
  /** Known only for a game that has just been played. */
  readonly hash: string | null;
  readonly provenance: Provenance;
}

export type Download = 'recording' | 'script' | 'truth' | 'belief';

export type ToWorker =
  | { readonly type: 'load'; readonly source: Source }
  | { readonly type: 'order'; readonly order: OrderRequest }
  | { readonly type: 'answer-warning'; readonly serial: number; readonly goesAhead: boolean }
  | { readonly type: 'pace'; readonly pace: Partial<Pace> }
  | { readonly type: 'pause-on-choices'; readonly isOn: boolean }
  | { readonly type: 'branch'; readonly time: number }
  /** The answer to `differs`. */
  | { readonly type: 'settle'; readonly by: 'going-on' | 'going-back' | 'reviewing' }
  | { readonly type: 'download'; readonly what: Download };

export type FromWorker =
  | {
      readonly type: 'loaded';
      readonly chart: Chart;
      readonly frame: Frame;
      readonly briefingHtml: string | undefined;
      readonly isResumed: boolean;
      readonly isPractice: boolean;
    }
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'refused'; readonly reason: string }
  | { readonly type: 'saved'; readonly id: string }
  | { readonly type: 'unsaved'; readonly reason: string }
  | { readonly type: 'differs'; readonly difference: Difference; readonly time: number }
  | { readonly type: 'review'; readonly review: Review }
  | { readonly type: 'file'; readonly name: string; readonly content: Blob }
  | { readonly type: 'failed'; readonly message: string; readonly hasRecording: boolean };
