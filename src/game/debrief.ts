/** How a mission ended. */
import type { Rating } from '../content/schema/ratings.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import type { EndReason, ObjectiveView } from '../narrative/view-types.js';
import { viewNarrative } from '../narrative/view.js';

export interface Debrief {
  readonly title: string;
  readonly rating: Rating;
  /** Markdown. */
  readonly text: string;
  readonly reason: EndReason;
  readonly time: number;
  readonly objectives: readonly ObjectiveView[];
}

export function debriefOf(state: GameState): Debrief | null {
  const { end } = state.narrative;
  if (!end) return null;
  const { title, rating, debrief: text } = end.outcome;
  return {
    title,
    rating,
    text,
    reason: end.reason,
    time: ticksToSeconds(state.world.tick),
    objectives: viewNarrative(state).objectives,
  };
}
