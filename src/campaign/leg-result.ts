/** What a tour keeps of a finished game. */
import type { Carry } from '../content/schema/carry.js';
import type { Rating } from '../content/schema/ratings.js';
import type { Game } from '../game/game.js';

export interface LegResult {
  /** The mission's title. */
  readonly title: string;
  readonly outcome: string;
  readonly outcomeTitle: string;
  readonly rating: Rating;
  readonly timeS: number;
  readonly isShipLost: boolean;
  /** The neutrals and friends that came to harm in this mission alone. */
  readonly conduct: Readonly<NonNullable<Carry['conduct']>>;
  /** Everything that the game handed on, whether or not the campaign carries it. */
  readonly carry: Carry;
}

/** Undefined until the game has ended. */
export function legResultOf(game: Game): LegResult | undefined {
  const debrief = game.debrief();
  if (!debrief) return undefined;
  const { outcome, carry } = game.result();
  if (outcome === null || !carry) return undefined;
  return {
    title: game.chart().title,
    outcome,
    outcomeTitle: debrief.title,
    rating: debrief.rating,
    timeS: debrief.time,
    isShipLost: debrief.isShipLost,
    conduct: debrief.conduct,
    carry,
  };
}
