/** The state of a whole game: the simulation and the narrative. */
import type { Difficulty } from '../content/schema/difficulty.js';
import type { Harm } from '../content/schema/flags.js';
import type { Ending } from '../content/schema/objective.js';
import type { Sighting } from '../sim/belief/book.js';
import type { Track } from '../sim/belief/track.js';
import type { CommandEvent } from '../sim/command/orders/command.js';
import { trackOf } from '../sim/sensing/observer.js';
import type { Seat, Sim } from '../sim/state.js';
import type { Alarm, Sleepers, Watch } from './conditions/alarm.js';
import type { Conduct, EndReason, NarrativeEvent, ObjectiveStatus } from './view-types.js';

export interface Waiting {
  readonly node: number;
  readonly tick: number;
  priority: number;
  boosted: boolean;
}

export interface Speaking {
  readonly node: number;
  /** How many nodes had been spoken, with this one. */
  readonly serial: number;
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

/** An event's progress. The `Watch` fields say when to look at it again. */
export interface EventState extends Watch {
  /** Its trigger held when it was last tested. */
  wasHolding: boolean;
  /** How often it has been triggered, whether or not its chance came up. */
  triggerings: number;
  /** It cannot be triggered before this. Infinite once it never can be. */
  readyTick: number;
  /** When its delay ends. Infinite unless it is waiting one out. */
  dueTick: number;
  /** When it last happened. Infinite until it has. */
  happenedTick: number;
  /** How often it happened on that tick. */
  repeats: number;
}

export interface ObjectiveState {
  status: ObjectiveStatus;
  /** Why it became impossible, if it did. */
  reason: string | null;
  /** Ticks spent on station up to `countedTick`. `onStation` is as of that tick too. */
  heldTicks: number;
  countedTick: number;
  onStation: boolean;
}

export interface Narrative {
  /** Rises whenever a flag, the dialogue, the selection or the ROE changes. */
  revision: number;
  /** How many steps of heat and power the world has taken. */
  steps: number;
  readonly flags: Map<string, unknown>;
  readonly nodes: NodeState[];
  readonly triggerAlarm: Sleepers;
  /** Soonest first. */
  readonly scheduled: { readonly node: number; readonly dueTick: number }[];
  /** Next to speak first. */
  readonly queue: Waiting[];
  speaking: Speaking | null;
  /** The urgent lines that are being said over a choice. */
  overheard: { readonly node: number; readonly endTick: number }[];
  readonly spoken: number[];
  /** The first time that each option was taken. */
  readonly answers: { readonly node: number; readonly option: string; readonly tick: number }[];

  readonly events: EventState[];
  readonly eventAlarm: Sleepers;
  /** The events that have happened, in the order that they first did. */
  readonly happened: number[];
  /** Each set of events that was stopped for triggering each other without end. */
  readonly loops: number[][];
  /** The ids of each group's members in this game. */
  readonly groups: Map<string, readonly string[]>;

  /** The worst that the ship has truly done to each innocent, by its id. */
  readonly conduct: Map<string, Conduct>;
  /** The worst that the crew know they have done to each track, and whether they have protested at it. */
  readonly attacked: Map<number, { harm: Harm; isProtested: boolean }>;
  protestCheckedRevision: number;
  /** Only in an easy game: each track and kind of tell that the crew have pointed out. */
  tellsPointedOut?: Set<string>;

  readonly objectives: ObjectiveState[];
  readonly objectiveAlarm: Alarm;
  endCheckedRevision: number;
  forcedOutcome: string | null;
  /** Set when the mission is over, but for the ship's shots that are still in flight. */
  closing: { readonly reason: EndReason; readonly tick: number } | null;
  end: { readonly reason: EndReason; readonly outcome: Ending } | null;
}

/** Whether a condition holds now. It also notes in `watch` when the answer could next change. */
export type Test = (state: GameState, watch: Watch) => boolean;

export interface Goal {
  readonly fails?: Test | undefined;
  /** Says why it can no longer be met, or gives null while it can. */
  readonly impossible?: ((state: GameState, watch: Watch) => string | null) | undefined;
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
  readonly eventTriggers: readonly Test[];
  readonly eventIndex: ReadonlyMap<string, number>;
  /** What seeds each event's dice. It is empty for one that rolls none. */
  readonly eventDice: readonly string[];
  /** The id of the contact with that id or role, unless the deal has none. */
  readonly idOf: (name: string) => string | undefined;
  readonly goals: readonly Goal[];
  readonly nodeIndex: ReadonlyMap<string, number>;
  readonly limitTick: number;
}

export type GameEvent = Sighting | CommandEvent | NarrativeEvent;

/** A contact's seat that a program has taken. The mission's dialogue and objectives are not for her. */
export interface Guest {
  readonly seat: Seat;
  /** As the game's own `events` and `strikeCalls`. */
  readonly events: GameEvent[];
  readonly strikeCalls: Map<string, number>;
}

/** A simulation, the player's seat and the narrative. */
export interface GameState extends Sim {
  readonly compiled: CompiledMission;
  readonly difficulty: Difficulty;
  readonly player: Seat;
  /** In the order of the mission's contacts. */
  readonly guests: Guest[];
  readonly narrative: Narrative;
  /** Events not yet delivered to the player, in order. The player's seat and observer both log here. */
  readonly events: GameEvent[];
  /** The tick on which the crew last made each recent call about a hit or a miss, by its text. */
  readonly strikeCalls: Map<string, number>;
}

/** The mission's own clock, which stops at its end, so that no deadline passes while the last shots land. */
export const clockTick = ({ narrative, world }: GameState): number => narrative.closing?.tick ?? world.tick;

/** She was destroyed, or has left, or the deal leaves her out. One that is yet to appear is not gone. */
export const isGone = ({ cast, compiled }: GameState, name: string): boolean =>
  cast.get(name)?.status === 'gone' || compiled.idOf(name) === undefined;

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
