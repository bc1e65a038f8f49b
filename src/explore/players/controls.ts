/** An automatic player knows only what its ship believes, gives only orders, and knows nothing of any one mission. */
import type { Dice } from '../../math/dice.js';
import type { Chart, OrderRequest, Picture } from '../../picture/types.js';
import type { Glance, GlancedPlot, GlancedTrack } from '../../picture/glance.js';
import { requestFor } from '../../sim/command/orders/gate.js';
import type { Order } from '../../sim/command/orders/order.js';
import type { Situation } from '../../sim/command/orders/situation.js';

export interface Controls {
  readonly chart: Chart;
  readonly roll: Dice;
  /** The seat's belief, which the tactics shared with captains take as input. */
  readonly situation: () => Situation;
  /** The whole picture, for a player that now and then needs more than a glance. */
  readonly picture: () => Picture;
  /** Returns whether the order was allowed. */
  readonly give: (order: OrderRequest) => boolean;
}

/** An automatic player in one game. It glances at the picture every few seconds, and soon after anything happens. */
export type Pilot = (glance: Glance) => void;
export type AutoPlayer = (controls: Controls) => Pilot;

export const order = ({ give }: Controls, name: string, payload: object = {}): boolean =>
  give({ intent: `order:${name}`, payload });

/** Gives every order, and returns whether any was allowed. */
export const giveAll = ({ give }: Controls, orders: readonly Order[]): boolean =>
  orders.map((each) => give(requestFor(each))).includes(true);

export const isTasked = ({ objectives }: Glance, wanted: 'destroy' | 'protect' | 'identify'): boolean =>
  objectives.some(({ type, status }) => type === wanted && status === 'active');

export const isLive = (track: GlancedTrack): track is GlancedPlot =>
  track.status === 'held' && track.range !== null;
