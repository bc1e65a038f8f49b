/** Who speaks next. */
import { namesOfContact } from '../content/roles.js';
import type { DialogueNode } from '../content/schema/node.js';
import { clausesOf, contactsNamedBy } from '../content/walk.js';
import { changedTopics, isRinging, reset, TOPIC, wakeBy } from './alarm.js';
import { at, type NodeState, type Stage, type Story, type Test } from './stage.js';

const TOP_PRIORITY = 10;

/** More of one node than this, scheduled or waiting, can only be a node that keeps queueing itself. */
const MOST_COPIES = 32;

/** After every entry for which `goesBefore` holds. */
function insertSorted<Entry>(list: Entry[], entry: Entry, goesBefore: (other: Entry) => boolean): void {
  list.splice(list.findLastIndex(goesBefore) + 1, 0, entry);
}

export function schedule({ scheduled, nodes }: Story, node: number, dueTick: number): void {
  const state = at(nodes, node);
  if (state.scheduled + state.onStage >= MOST_COPIES) return;
  state.scheduled++;
  insertSorted(scheduled, { node, dueTick }, (other) => other.dueTick <= dueTick);
}

function enqueue({ mission, story, world }: Stage, index: number): void {
  const { priority, options } = at(mission.nodes, index);
  const { dropBelowPriority, dropWhenWaiting } = world.theatre.rules.dialogue;
  const state = at(story.nodes, index);
  if (!state.fired) story.revision++;
  state.fired = true;
  if (options.length === 0 && priority < dropBelowPriority && story.queue.length >= dropWhenWaiting) return;
  state.onStage++;
  insertSorted(
    story.queue,
    { node: index, tick: world.tick, priority, boosted: false },
    (other) => other.priority >= priority,
  );
}

function testTrigger(stage: Stage, index: number, state: NodeState, trigger: Test): void {
  const { once } = at(stage.mission.nodes, index);
  state.wakeTick = Infinity;
  state.topics = 0;
  if (once && state.fired) return;
  if (state.onStage > 0) {
    state.topics = TOPIC.story;
  } else if (trigger(stage, state)) {
    enqueue(stage, index);
    state.wakeTick = stage.world.tick + 1;
  }
}

function testTriggers(stage: Stage): void {
  const { story, world, plot } = stage;
  const alarm = story.triggerAlarm;
  const changed = changedTopics(alarm, stage);
  reset(alarm, stage);
  let index = 0;
  for (const state of story.nodes) {
    // A node that fires wakes those after it on the same tick.
    const topics = story.revision === alarm.storyRevision ? changed : changed | TOPIC.story;
    if (world.tick >= state.wakeTick || (topics & state.topics) !== 0) {
      const trigger = plot.triggers[index];
      if (trigger) testTrigger(stage, index, state, trigger);
    }
    wakeBy(alarm, state.wakeTick);
    alarm.topics |= state.topics;
    index++;
  }
}

function queueScheduled(stage: Stage): void {
  const { scheduled, nodes } = stage.story;
  const firstNotDue = scheduled.findIndex(({ dueTick }) => dueTick > stage.world.tick);
  if (firstNotDue === 0) return;
  for (const { node } of scheduled.splice(0, firstNotDue < 0 ? scheduled.length : firstNotDue)) {
    at(nodes, node).scheduled--;
    enqueue(stage, node);
  }
}

export function queueNodes(stage: Stage): void {
  if (stage.story.scheduled.length > 0) queueScheduled(stage);
  if (isRinging(stage.story.triggerAlarm, stage)) testTriggers(stage);
}

const speaksOf = ({ focus, trigger }: DialogueNode, id: string): boolean =>
  focus.includes(id) || clausesOf(trigger).some(({ value }) => contactsNamedBy(value).includes(id));

/** Selecting a contact brings forward whoever is waiting to speak of it. */
export function boostNodesAbout({ mission, story, world, deal }: Stage, id: string): void {
  const names = namesOfContact(id, deal);
  for (const entry of story.queue) {
    if (entry.boosted || !names.some((name) => speaksOf(at(mission.nodes, entry.node), name))) continue;
    entry.boosted = true;
    entry.priority = Math.min(TOP_PRIORITY, entry.priority + world.theatre.rules.dialogue.selectionBoost);
  }
  story.queue.sort((a, b) => b.priority - a.priority || a.tick - b.tick);
}
