/** All that passes between the page and the worker that holds the game. Truth crosses only in a review, or in a file. */
import type { MissionSource } from '../content/read/source.js';
import type { Carry } from '../content/schema/carry.js';
import type { Difficulty } from '../content/schema/difficulty.js';
import type { RefitOffer } from '../content/schema/refit.js';
import type { Trails } from '../picture/trails.js';
import type { Chart, Confirmation, Forecast, OrderRequest, Picture, PlayerEvent } from '../picture/types.js';
import type { Download } from '../recording/file-names.js';
import type { Log, RecordedOrder } from '../recording/format.js';
import type { Difference } from '../recording/replay.js';
import type { Origin } from './storage/origin.js';

export interface Pace {
  readonly paused: boolean;
  /** Mission seconds for each real second. */
  readonly compression: number;
  /** It races until anything at all happens. */
  readonly isSkipping: boolean;
}

interface Carrying {
  /** The game starts from this. The mission's own refit is then not offered. */
  readonly carry?: Carry | undefined;
}

export interface NewGame extends Carrying {
  readonly mission: string;
  readonly seed: string | null;
  readonly deal: string | null;
  /** A newcomer gets the mission's first deal, unless a seed or a deal is named. */
  readonly isFirstGame: boolean;
}

/** What has been played since the last save. A closing page has no time for a save, but it can note this. */
export interface Tail {
  readonly writer: string;
  /** The revision of the save that it follows, which another tab may have written. */
  readonly follows?: string | null;
  /** How many orders come before these. */
  readonly from: number;
  readonly orders: readonly RecordedOrder[];
  readonly time: number;
}

export type Source =
  | NewGame
  | { readonly saved: string; readonly tail: unknown }
  /** A new game of that saved game's mission. */
  | { readonly again: string; readonly isSameGame: boolean }
  /** A mission that the page has generated, or has taken from a campaign. It is ready to sail, so no refit is offered. */
  | { readonly prepared: MissionSource; readonly seed: string | null; readonly origin: Origin }
  | { readonly recording: File }
  /** A mission, and the files that it names. */
  | ({ readonly files: readonly File[] } & Carrying)
  | ({ readonly link: string } & Carrying);

/** It holds the mission's text, which anyone can fetch, and neither the seed nor the deal. */
export interface OfferedRefit {
  readonly source: MissionSource;
  readonly offer: RefitOffer;
}

export interface Frame {
  readonly picture: Picture;
  /** Since the last frame. */
  readonly events: readonly PlayerEvent[];
  readonly forecast: Forecast | null;
  readonly pace: Pace;
  readonly warning: Warning | null;
  readonly tail: Tail | null;
}

/** An order that is held back until the player confirms it. */
export interface Warning extends Confirmation {
  readonly serial: number;
}

export interface Review extends Origin {
  readonly log: Log;
  readonly seed: string;
  readonly deal: string | null;
  /** Left out for a normal game. */
  readonly difficulty?: Difficulty | undefined;
  /** Programs gave the orders of these contacts, so the player's own cannot repeat the game. */
  readonly seats?: readonly string[] | undefined;
  /** It began from a refit or an earlier game, so it cannot be repeated without that carry. */
  readonly hasCarry?: boolean;
  /** Undefined until its orders have been played again, and null if they now play differently. */
  readonly hash: string | null | undefined;
  /** The log of the mission's `solution`. It follows the rest, if the mission has one that wins. */
  readonly winningRun?: Log | undefined;
  /** What the command line calls the mission, if it ships with exactly this one. */
  readonly shippedName?: string | undefined;
}

export type ToWorker =
  | { readonly type: 'load'; readonly source: Source; readonly missionsFolder: string }
  /** Ends the briefing. The answer is `in-command`, once the game has been saved. */
  | { readonly type: 'take-command'; readonly difficulty: Difficulty }
  /** Only during the briefing. The answer is `loaded`, with the ship as the carry has her. */
  | { readonly type: 'refit'; readonly carry: Carry }
  | { readonly type: 'order'; readonly order: OrderRequest }
  | { readonly type: 'answer-warning'; readonly serial: number; readonly goesAhead: boolean }
  | { readonly type: 'pace'; readonly pace: Partial<Pace> }
  | { readonly type: 'pause-on-choices'; readonly isOn: boolean }
  | { readonly type: 'branch'; readonly time: number }
  | { readonly type: 'play-again'; readonly isSameGame: boolean }
  /** The answer to `differs`. */
  | { readonly type: 'settle'; readonly by: 'going-on' | 'going-back' | 'reviewing' }
  | { readonly type: 'download'; readonly what: Download };

export type FromWorker =
  | {
      readonly type: 'loaded';
      readonly chart: Chart;
      readonly frame: Frame;
      readonly briefingHtml: string | undefined;
      /** Null for a new game, which starts with its briefing. */
      readonly trails: Trails | null;
      readonly isPractice: boolean;
      readonly refit?: (OfferedRefit & { readonly isDone: boolean }) | undefined;
    }
  | { readonly type: 'in-command' }
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'refused'; readonly reason: string }
  /** `isCopy` says that it has just split from a game that another tab played on. */
  | { readonly type: 'saved'; readonly id: string; readonly isCopy: boolean }
  | { readonly type: 'unsaved'; readonly reason: string }
  | { readonly type: 'differs'; readonly difference: Difference; readonly time: number }
  | { readonly type: 'review'; readonly review: Review }
  | { readonly type: 'winning-run'; readonly log: Log }
  | { readonly type: 'replayed'; readonly hash: string | null }
  /** What follows is of another game. */
  | { readonly type: 'left-review' }
  | { readonly type: 'file'; readonly name: string; readonly content: Blob }
  | { readonly type: 'failed'; readonly message: string; readonly hasRecording: boolean };
