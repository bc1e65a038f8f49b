/** How a mission ended. */
import type { Rating } from '../content/ratings.js';
import { ticksToSeconds } from '../math/units.js';
import type { EndReason, ObjectiveView } from '../story/face.js';
import type { Stage } from '../story/stage.js';
import { viewStory } from '../story/view.js';

export interface Debrief {
  readonly title: string;
  readonly rating: Rating;
  /** Markdown. */
  readonly text: string;
  readonly reason: EndReason;
  readonly time: number;
  readonly objectives: readonly ObjectiveView[];
}

export function debriefOf(stage: Stage): Debrief | null {
  const { end } = stage.story;
  if (!end) return null;
  const { title, rating, debrief: text } = end.outcome;
  return {
    title,
    rating,
    text,
    reason: end.reason,
    time: ticksToSeconds(stage.world.tick),
    objectives: viewStory(stage).objectives,
  };
}
