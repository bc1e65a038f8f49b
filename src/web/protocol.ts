/** All that passes between the page and the worker that holds the game. Truth crosses once, when the game is over. */
import type { Debrief } from '../game/debrief.js';
import type { Chart, Forecast, OrderRequest, Picture, PlayerEvent } from '../picture/types.js';

export type { ContactReview, Debrief } from '../game/debrief.js';

export interface Pace {
  readonly paused: boolean;
  /** Mission seconds for each real second. */
  readonly compression: number;
}

export interface Setup {
  /** The address of the site's missions folder. */
  readonly folder: string;
  readonly mission: string;
  readonly seed: string | null;
  readonly deal: string | null;
  /** A newcomer gets the mission's first deal, unless a seed or a deal is named. */
  readonly isFirstGame: boolean;
}

export interface Frame {
  readonly picture: Picture;
  /** Since the last frame. */
  readonly events: readonly PlayerEvent[];
  readonly forecast: Forecast | null;
  readonly pace: Pace;
}

export interface Ending {
  readonly debrief: Debrief;
  readonly seed: string;
  readonly deal: string | null;
  readonly hash: string;
  /** The orders that were accepted, as a script that `horizon run` can play. */
  readonly orders: readonly (OrderRequest & { readonly at: number })[];
}

export interface Warning {
  readonly order: OrderRequest;
  readonly text: string;
}

export type ToWorker =
  | { readonly type: 'load'; readonly setup: Setup }
  | { readonly type: 'order'; readonly order: OrderRequest; readonly isConfirmed?: boolean }
  | { readonly type: 'pace'; readonly pace: Partial<Pace> };

export type FromWorker =
  | { readonly type: 'loaded'; readonly chart: Chart; readonly frame: Frame }
  | { readonly type: 'frame'; readonly frame: Frame }
  | { readonly type: 'refused'; readonly reason: string }
  | { readonly type: 'warned'; readonly warning: Warning }
  | { readonly type: 'ended'; readonly ending: Ending }
  | { readonly type: 'failed'; readonly message: string };
