import type { Rating } from '../content/ratings.js';
import { digest } from '../math/plain-data.js';
import { ticksToSeconds } from '../math/units.js';
import type { EndReason, ObjectiveStatus } from '../story/face.js';
import { isWaiting, speakingNode } from '../story/orders.js';
import { at, type Stage } from '../story/stage.js';

export interface Result {
  readonly mission: string;
  readonly seed: string;
  readonly deal: string | null;
  readonly ended: boolean;
  readonly reason: EndReason | null;
  readonly outcome: string | null;
  readonly rating: Rating | null;
  /** Seconds. */
  readonly time: number;
  readonly hash: string;
  readonly objectives: Record<string, ObjectiveStatus>;
  /** The ids of the mission's nodes, in the order they were spoken. */
  readonly nodes: string[];
  /** The choice that has stopped the clock, if one has. */
  readonly waitingOn: { readonly node: string; readonly options: string[] } | null;
}

/** Events that wait to be handed over, and the calls made of them, are left out, since when they are asked for changes nothing. */
export const hashOf = (stage: Stage): string =>
  digest(stage, [
    stage.mission,
    stage.mission.theatre,
    stage.plot,
    stage.events,
    stage.observer.sightings,
    stage.strikeCalls,
  ]);

export function resultOf(stage: Stage): Result {
  const { mission, story, world } = stage;
  const choice = isWaiting(stage) ? speakingNode(stage) : undefined;
  return {
    mission: mission.meta.id,
    seed: world.seed,
    deal: stage.deal?.id ?? null,
    ended: story.end !== null,
    reason: story.end?.reason ?? null,
    outcome: story.end?.outcome.id ?? null,
    rating: story.end?.outcome.rating ?? null,
    time: ticksToSeconds(world.tick),
    hash: hashOf(stage),
    objectives: Object.fromEntries(
      mission.objectives.map(({ id }, index) => [id, at(story.objectives, index).status]),
    ),
    nodes: story.spoken.map((index) => at(mission.nodes, index).id),
    waitingOn: choice ? { node: choice.id, options: choice.options.map(({ id }) => id) } : null,
  };
}
