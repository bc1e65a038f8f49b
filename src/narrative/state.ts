/** The state of a whole game: the simulation, and the narrative that referees it. */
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

/** A node's place in the dialogue; its watch is on its trigger. */
export interface NodeState extends Watch {
  fired: boolean;
  /** When it last began to speak, if it has. */
  spokenTick?: number;
  /** How many of it are waiting or speaking. */
  queued: number;
  scheduled: number;
}

export interface ObjectiveState {
  status: ObjectiveStatus;
  /** As of `countedTick`, when the ship was on station or not. */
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
  /** Settles an objective that is still active when the mission ends. Without it, that fails. */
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

/** A simulation, the seat that the mission is about, and the narrative that referees it. */
export interface GameState extends Sim {
  readonly compiled: CompiledMission;
  readonly player: Seat;
  readonly narrative: Narrative;
  /** For the player, in order, and not yet handed over. It is the log of her seat and her observer too. */
  readonly events: GameEvent[];
  /** The tick on which the crew last made each recent call about a hit or a miss, by its text. */
  readonly strikeCalls: Map<string, number>;
}

export const trackOfContact = ({ player, cast }: GameState, id: string): Track | undefined =>
  trackOf(player.observer, cast.get(id));

/** Its track, or else the last one that it had. */
export function lastTrackOf({ player: { observer }, cast }: GameState, id: string): Track | undefined {
  const subject = cast.get(id);
  return subject && (trackOf(observer, subject) ?? observer.dropped.get(subject));
}

/** An entry of a list that is known to run parallel to another. */
export function at<Value>(list: readonly Value[], index: number): Value {
  const value = list[index];
  if (value === undefined) throw new RangeError(`There is no entry ${index}.`);
  return value;
}
