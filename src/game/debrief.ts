/** How a mission ended. */
import type { Rating } from '../content/schema/ratings.js';
import { ticksToSeconds } from '../math/units.js';
import { fillFlags } from '../narrative/dialogue/placeholders.js';
import type { GameState } from '../narrative/state.js';
import type { Conduct, EndReason, ObjectiveView } from '../narrative/view-types.js';
import { viewNarrative } from '../narrative/view.js';

export interface Debrief {
  readonly title: string;
  readonly rating: Rating;
  /** Markdown. */
  readonly text: string;
  readonly reason: EndReason;
  readonly time: number;
  /** It may be, whatever the reason for the ending. */
  readonly isShipLost: boolean;
  readonly objectives: readonly ObjectiveView[];
  /** Each neutral and friend that the ship fired on, hit or killed, by what she truly was. */
  readonly conduct: readonly Conduct[];
}

export function debriefOf(state: GameState): Debrief | null {
  const { end } = state.narrative;
  if (!end) return null;
  const { title, rating, debrief } = end.outcome;
  return {
    title,
    rating,
    text: fillFlags(state, debrief),
    reason: end.reason,
    time: ticksToSeconds(state.world.tick),
    isShipLost: state.player.ship.status === 'gone',
    objectives: viewNarrative(state).objectives,
    conduct: [...state.narrative.conduct.values()].map((entry) => ({ ...entry })),
  };
}
