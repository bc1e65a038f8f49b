import type { Carry } from '../content/schema/carry.js';
import type { Difficulty } from '../content/schema/difficulty.js';
import type { Rating } from '../content/schema/ratings.js';
import { digest } from '../math/plain-data.js';
import { ticksToSeconds } from '../math/units.js';
import { isWaiting, speakingNode } from '../narrative/dialogue/options.js';
import { at, type GameState } from '../narrative/state.js';
import type { Conduct, EndReason, ObjectiveStatus } from '../narrative/view-types.js';
import { updateFixes } from '../sim/sensing/tracks/fixes.js';
import { carryOf } from './carry.js';

export interface Result {
  readonly mission: string;
  readonly seed: string;
  readonly deal: string | null;
  readonly difficulty: Difficulty;
  readonly ended: boolean;
  readonly reason: EndReason | null;
  readonly outcome: string | null;
  readonly rating: Rating | null;
  /** Seconds. */
  readonly time: number;
  /** It costs milliseconds, so it is worked out only when it is read. Read it before the game goes on. */
  readonly hash: string;
  readonly objectives: Record<string, ObjectiveStatus>;
  /** The ids of the mission's nodes, in the order they were spoken. */
  readonly nodes: string[];
  /** The ids of the events that have happened, in the order that they first did. */
  readonly events: string[];
  /** Each neutral and friend that the ship has fired on, hit or killed, by what she truly was. */
  readonly conduct: (Conduct & { readonly id: string })[];
  /** What the next game can start from. Null until this one has ended. */
  readonly carry: Carry | null;
  /** The choice that has stopped the clock, if one has. */
  readonly waitingOn: { readonly node: string; readonly options: string[] } | null;
}

/** Leaves out undelivered events and crew calls, so the hash is the same whenever they are read. */
export function hashOf(state: GameState): string {
  for (const observer of state.senses.logging) updateFixes(observer, state.world);
  return digest(state, [
    state.mission,
    state.mission.theatre,
    state.mission.land,
    state.compiled,
    state.events,
    state.strikeCalls,
    ...state.guests.flatMap(({ events, strikeCalls }) => [events, strikeCalls]),
  ]);
}

/** Changes with every tick and every order. */
const progressOf = ({ world, player, guests }: GameState): string =>
  [
    world.tick,
    ...[player, ...guests.map(({ seat }) => seat)].flatMap(({ command }) => [
      command.lastOrderId,
      command.pending.length,
    ]),
  ].join();

export function resultOf(state: GameState): Result {
  const { mission, narrative, world } = state;
  const choice = isWaiting(state) ? speakingNode(state) : undefined;
  const progress = progressOf(state);
  let hash: string | undefined;
  return {
    mission: mission.meta.id,
    seed: world.seed,
    deal: state.deal?.id ?? null,
    difficulty: state.difficulty,
    ended: narrative.end !== null,
    reason: narrative.end?.reason ?? null,
    outcome: narrative.end?.outcome.id ?? null,
    rating: narrative.end?.outcome.rating ?? null,
    time: ticksToSeconds(world.tick),
    get hash() {
      if (hash === undefined && progressOf(state) !== progress)
        throw new Error(
          'The game has gone on since this result was taken. Read its hash at once, or call game.hash().',
        );
      return (hash ??= hashOf(state));
    },
    objectives: Object.fromEntries(
      mission.objectives.map(({ id }, index) => [id, at(narrative.objectives, index).status]),
    ),
    nodes: narrative.spoken.map((index) => at(mission.nodes, index).id),
    events: narrative.happened.map((index) => at(mission.events, index).id),
    conduct: [...narrative.conduct].map(([id, entry]) => ({ id, ...entry })),
    carry: narrative.end && carryOf(state),
    waitingOn: choice ? { node: choice.id, options: choice.options.map(({ id }) => id) } : null,
  };
}
