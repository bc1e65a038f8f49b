/** The state of a whole game: the simulation and the narrative. */
import type { Ending } from '../content/schema/objective.js';
import type { Sighting } from '../sim/belief/book.js';
import type { Track } from '../sim/belief/track.js';
import type { CommandEvent } from '../sim/command/orders/command.js';
import { trackOf } from '../sim/sensing/observer.js';
import type { Seat, Sim } from '../sim/state.js';
import type { Alarm, Watch } from './conditions/alarm.js';
import type { EndReason, NarrativeEvent, ObjectiveStatus } from './view-types.js';

export interface Waiting {
  readonly node: number;
  readonly tick: number;
  priority: number;
  boosted: boolean;
}

export interface Speaking {
  readonly node: number;
  readonly text: string;
  readonly startTick: number;
  /** Infinite for a choice with no timeout. */
  readonly endTick: number;
}

/** A dialogue node's progress. The `Watch` fields say when to test its trigger again. */
export interface NodeState extends Watch {
  fired: boolean;
  /** When it last began to speak, if it has. */
  spokenTick?: number;
  /** How many copies of the node are queued or speaking. */
  queued: number;
  scheduled: number;
}

export interface ObjectiveState {
  status: ObjectiveStatus;
  /** Ticks spent on station up to `countedTick`. `onStation` is as of that tick too. */
  heldTicks: number;
  countedTick: number;
  onStation: boolean;
}

export interface Narrative {
  /** Rises whenever a flag, the dialogue, the selection or the ROE changes. */
  revision: number;
  readonly flags: Map<string, unknown>;
  readonly nodes: NodeState[];
  readonly triggerAlarm: Alarm;
  /** Soonest first. */
  readonly scheduled: { readonly node: number; readonly dueTick: number }[];
  /** Next to speak first. */
  readonly queue: Waiting[];
  speaking: Speaking | null;
  readonly spoken: number[];
  /** The first time that each option was taken. */
  readonly answers: { readonly node: number; readonly option: string; readonly tick: number }[];

  readonly objectives: ObjectiveState[];
  readonly objectiveAlarm: Alarm;
  endCheckedRevision: number;
  forcedOutcome: string | null;
  end: { readonly reason: EndReason; readonly outcome: Ending } | null;
}

/** Whether a condition holds now. It also notes in `watch` when the answer could next change. */
export type Test = (state: GameState, watch: Watch) => boolean;

export interface Goal {
  readonly fails?: Test | undefined;
  readonly completes?: Test | undefined;
  /** Time counts toward `holdTicks` while this holds. */
  readonly onStation?: Test;
  readonly holdTicks?: number;
  /** Whether an objective still active at the mission's end is complete. Without this test, it fails. */
  readonly standsAtEnd?: Test;
}

/** A mission's conditions, compiled once. */
export interface CompiledMission {
  readonly triggers: readonly (Test | undefined)[];
  readonly goals: readonly Goal[];
  readonly nodeIndex: ReadonlyMap<string, number>;
  readonly limitTick: number;
}

export type GameEvent = Sighting | CommandEvent | NarrativeEvent;

/** A simulation, the player's seat and the narrative. */
export interface GameState extends Sim {
  readonly compiled: CompiledMission;
  readonly player: Seat;
  readonly narrative: Narrative;
  /** Events not yet delivered to the player, in order. The player's seat and observer both log here. */
  readonly events: GameEvent[];
  /** The tick on which the crew last made each recent call about a hit or a miss, by its text. */
  readonly strikeCalls: Map<string, number>;
}

export const trackOfContact = ({ player, cast }: GameState, id: string): Track | undefined =>
  trackOf(player.observer, cast.get(id));

/** The contact's track, or its last one if that was dropped. */
export function lastTrackOf({ player: { observer }, cast }: GameState, id: string): Track | undefined {
  const subject = cast.get(id);
  return subject && (trackOf(observer, subject) ?? observer.dropped.get(subject));
}

/** `list[index]`, for an index that must exist. Throws if it does not. */
export function at<Value>(list: readonly Value[], index: number): Value {
  const value = list[index];
  if (value === undefined) throw new RangeError(`There is no entry ${index}.`);
  return value;
}
