/** An automatic player sees only the picture, gives only orders, and knows nothing of any one mission. */
import type { Dice } from '../../math/dice.js';
import type {
  Chart,
  OptionView,
  OrderRequest,
  Picture,
  PlottedView,
  TrackView,
} from '../../picture/types.js';
export interface Seat {
  readonly chart: Chart;
  readonly roll: Dice;
  /** Returns whether the order was allowed. */
  readonly give: (order: OrderRequest) => boolean;
}

/** It is shown the picture every few seconds, and soon after anything happens. */
export type Pilot = (picture: Picture) => void;
export type Player = (seat: Seat) => Pilot;

export const pickFrom = <Choice>(choices: readonly Choice[], roll: Dice): Choice | undefined =>
  choices[Math.floor(roll() * choices.length)];

export const openOptions = ({ dialogue }: Picture): OptionView[] =>
  dialogue?.options.filter(({ refusal }) => !refusal) ?? [];

export const answer = ({ give }: Pick<Seat, 'give'>, option: Pick<OptionView, 'id'> | undefined): boolean =>
  option !== undefined && give({ intent: 'dialogue:choose', payload: { optionId: option.id } });

export const order = ({ give }: Pick<Seat, 'give'>, name: string, payload: object = {}): boolean =>
  give({ intent: `order:${name}`, payload });

export const isHostileOrder = ({ intent }: { readonly intent: string }): boolean =>
  intent === 'order:engage' || intent === 'order:declare';

export const isLive = (track: TrackView): track is PlottedView =>
  track.status === 'held' && track.range !== null;

export const bestBy = <Choice>(
  choices: readonly Choice[],
  score: (choice: Choice) => number,
): Choice | undefined =>
  choices.map((choice) => ({ choice, points: score(choice) })).sort((a, b) => b.points - a.points)[0]?.choice;
