/** The whole state of a game, which the story referees. It is plain data, but for the frozen mission and plot. */
import type { Sighting } from '../belief/book.js';
import type { Track } from '../belief/track.js';
import type { Battle } from '../combat/battle.js';
import type { Mission } from '../content/mission.js';
import type { Behavior } from '../content/schema/contact.js';
import type { Deal } from '../content/schema/mission.js';
import type { Ending } from '../content/schema/objective.js';
import type { Mind } from '../doctrine/mind.js';
import type { Command, CommandEvent } from '../orders/command.js';
import { trackOf, type Observer } from '../sensing/observer.js';
import type { Senses } from '../sensing/senses.js';
import type { Entity, Helm } from '../world/entity.js';
import type { World } from '../world/world.js';
import type { Alarm, Watch } from './alarm.js';
import type { EndReason, ObjectiveStatus, StoryEvent } from './face.js';

/** A contact with its stage direction. */
export interface Actor {
  readonly entity: Entity;
  readonly wakeTick: number;
  behavior: Behavior;
  waypoint: number;
  /** Until then it only has to hold its course and speed. */
  thinkTick: number;
  /** Found on first use, since it may be spawned later. */
  target: Entity | null;
  /** How often it pings and when it next will, and whom it locks. With `lock` undefined, that is left to its captain. */
  habits: { pingTicks: number | null; pingTick: number; lock: string | null | undefined } | null;
}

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
  onStage: number;
  scheduled: number;
}

export interface ObjectiveState {
  status: ObjectiveStatus;
  /** As of `countedTick`, when the ship was on station or not. */
  heldTicks: number;
  countedTick: number;
  onStation: boolean;
}

export interface Story {
  /** Rises whenever a flag, the dialogue, the selection or the ROE changes. */
  revision: number;
  readonly flags: Map<string, unknown>;
  /** The contacts on which fire is authorised, by id. */
  readonly releases: Set<string>;
  /** Every contact created so far, and the ship, by id and by role. */
  readonly cast: Map<string, Entity>;
  readonly actors: Actor[];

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
export type Test = (stage: Stage, watch: Watch) => boolean;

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
export interface Plot {
  readonly triggers: readonly (Test | undefined)[];
  readonly goals: readonly Goal[];
  readonly nodeIndex: ReadonlyMap<string, number>;
  readonly limitTick: number;
}

export type StageEvent = Sighting | CommandEvent | StoryEvent;

/** A ship with someone at her console. */
export interface Post {
  readonly ship: Entity;
  readonly helm: Helm;
  readonly observer: Observer;
  readonly command: Command;
  /** Null for the player, and for a ship under stage direction, which only defends herself. */
  readonly mind: Mind | null;
  /** Staggers the ticks on which posts think. */
  readonly phase: number;
}

/** It is the player's post too. */
export interface Stage extends Post {
  readonly mission: Mission;
  readonly plot: Plot;
  readonly deal: Deal | undefined;
  readonly world: World;
  readonly battle: Battle;
  readonly senses: Senses;
  /** All but the player's. */
  posts: Post[];
  readonly story: Story;
  /** For the player, in order, and not yet handed over. */
  events: StageEvent[];
  /** The tick on which the crew last made each recent call about a hit or a miss, by its text. */
  readonly strikeCalls: Map<string, number>;
}

export const trackOfContact = ({ observer, story }: Stage, id: string): Track | undefined =>
  trackOf(observer, story.cast.get(id));

/** Its track, or else the last one that it had. */
export function lastTrackOf({ observer, story }: Stage, id: string): Track | undefined {
  const subject = story.cast.get(id);
  return subject && (trackOf(observer, subject) ?? observer.dropped.get(subject));
}

/** What the ship has noticed comes first, so that events stay in the order they happened. */
export function announce(stage: Stage, ...events: StageEvent[]): void {
  for (const sighting of stage.observer.sightings.splice(0)) stage.events.push(sighting);
  stage.events.push(...events);
}

/** An entry of a list that is known to run parallel to another. */
export function at<Value>(list: readonly Value[], index: number): Value {
  const value = list[index];
  if (value === undefined) throw new RangeError(`There is no entry ${index}.`);
  return value;
}
