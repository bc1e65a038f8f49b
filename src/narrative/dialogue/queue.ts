/** Queues dialogue nodes by priority as their triggers fire or their delays end. */
import { namesOfContact } from '../../content/model/roles.js';
import { clausesOf, contactsNamedBy } from '../../content/model/walk.js';
import { isHelpGiven } from '../../content/schema/difficulty.js';
import type { DialogueNode } from '../../content/schema/node.js';
import { insertSorted } from '../../math/scalar.js';
import { isRinging, TOPIC } from '../conditions/alarm.js';
import { visitAwake } from '../conditions/sleepers.js';
import { at, clockTick, isGone, type GameState, type Narrative, type NodeState } from '../state.js';

const TOP_PRIORITY = 10;

/** Limits the scheduled and queued copies of one node, in case it keeps queueing itself. */
const MOST_COPIES = 32;

export function schedule({ scheduled, nodes }: Narrative, node: number, dueTick: number): void {
  const entry = at(nodes, node);
  if (entry.scheduled + entry.queued >= MOST_COPIES) return;
  entry.scheduled++;
  insertSorted(scheduled, { node, dueTick }, (a, b) => a.dueTick - b.dueTick);
}

export function isSpeakerGone(state: GameState, { speaker }: DialogueNode): boolean {
  const aboard = state.mission.speakers.get(speaker)?.aboard;
  return aboard !== undefined && isGone(state, aboard);
}

/** Takes the nodes that `isDropped` picks out of the queue, unspoken. */
export function dropQueued(
  { narrative, mission }: GameState,
  isDropped: (node: DialogueNode) => boolean,
): void {
  for (const waiting of narrative.queue.splice(0))
    if (isDropped(at(mission.nodes, waiting.node))) at(narrative.nodes, waiting.node).queued--;
    else narrative.queue.push(waiting);
}

function enqueue({ mission, narrative, world, difficulty }: GameState, index: number): void {
  const { priority, options, help } = at(mission.nodes, index);
  const { dropBelowPriority, dropWhenWaiting } = world.theatre.rules.dialogue;
  const entry = at(narrative.nodes, index);
  if (!entry.fired) narrative.revision++;
  entry.fired = true;
  if (!isHelpGiven(help, difficulty)) return;
  if (options.length === 0 && priority < dropBelowPriority && narrative.queue.length >= dropWhenWaiting)
    return;
  entry.queued++;
  insertSorted(
    narrative.queue,
    { node: index, tick: world.tick, priority, boosted: false },
    (a, b) => b.priority - a.priority,
  );
}

function testTrigger(state: GameState, entry: NodeState, index: number): void {
  const node = at(state.mission.nodes, index);
  const trigger = state.compiled.triggers[index];
  const isSpent = node.once || isSpeakerGone(state, node) || !isHelpGiven(node.help, state.difficulty);
  if (!trigger || (entry.fired && isSpent)) return;
  if (entry.queued > 0) {
    entry.topics = TOPIC.narrative;
  } else if (trigger(state, entry)) {
    enqueue(state, index);
    entry.wakeTick = state.world.tick + 1;
  }
}

function queueScheduled(state: GameState): void {
  const { scheduled, nodes } = state.narrative;
  const firstNotDue = scheduled.findIndex(({ dueTick }) => dueTick > clockTick(state));
  if (firstNotDue === 0) return;
  for (const { node } of scheduled.splice(0, firstNotDue < 0 ? scheduled.length : firstNotDue)) {
    at(nodes, node).scheduled--;
    enqueue(state, node);
  }
}

export function queueNodes(state: GameState): void {
  if (state.narrative.scheduled.length > 0) queueScheduled(state);
  const { triggerAlarm, nodes } = state.narrative;
  if (isRinging(triggerAlarm, state)) visitAwake(state, triggerAlarm, nodes, testTrigger);
}

const speaksOf = ({ focus, trigger }: DialogueNode, id: string): boolean =>
  focus.includes(id) || clausesOf(trigger).some(({ value }) => contactsNamedBy(value).includes(id));

/** Raises the priority of queued nodes that mention the contact, once each. */
export function boostNodesAbout({ mission, narrative, world, deal }: GameState, id: string): void {
  const names = namesOfContact(id, deal);
  for (const entry of narrative.queue) {
    if (entry.boosted || !names.some((name) => speaksOf(at(mission.nodes, entry.node), name))) continue;
    entry.boosted = true;
    entry.priority = Math.min(TOP_PRIORITY, entry.priority + world.theatre.rules.dialogue.selectionBoost);
  }
  narrative.queue.sort((a, b) => b.priority - a.priority || a.tick - b.tick);
}
