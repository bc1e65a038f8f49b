import type { OrderRequest } from '../content/schema/order.js';
import type { Objective } from '../content/schema/objective.js';
import { ticksToSeconds } from '../math/units.js';
import type { DialogueView, ObjectiveView, StoryView } from './face.js';
import { heldTicks } from './objectives.js';
import { isWaiting, refuseOption } from './orders.js';
import { focusOf, speak, voiceOf } from './speech.js';
import { at, trackOfContact, type ObjectiveState, type Stage } from './stage.js';

function trackNamedBy({ payload }: OrderRequest, stage: Stage): number | null {
  const id = payload && 'id' in payload ? payload.id : null;
  return typeof id === 'string' ? (trackOfContact(stage, id)?.number ?? null) : null;
}

function viewDialogue(stage: Stage): DialogueView | null {
  const { speaking, spoken, queue } = stage.story;
  if (!speaking) return null;
  const node = at(stage.mission.nodes, speaking.node);
  const isTimed = speaking.endTick !== Infinity;
  return {
    serial: spoken.length,
    speaker: voiceOf(stage, node),
    text: speaking.text,
    focus: focusOf(stage, node),
    options: node.options.map((option) => ({
      id: option.id,
      text: speak(stage, option.text),
      isDefault: option.id === node.defaultOption,
      isGated: option.requires !== undefined,
      orders: option.effects.flatMap(({ name, args }) =>
        name === 'order' ? { intent: args.intent, track: trackNamedBy(args, stage) } : [],
      ),
      refusal: refuseOption(stage, option),
    })),
    secondsLeft: isTimed ? ticksToSeconds(speaking.endTick - stage.world.tick) : null,
    secondsAllowed: isTimed ? ticksToSeconds(speaking.endTick - speaking.startTick) : null,
    waiting: queue.length,
  };
}

function placeOf({ type, params }: Objective, stage: Stage): ObjectiveView['place'] {
  if (type !== 'reach' && type !== 'hold') return null;
  if (params.pos) return { pos: params.pos, nm: params.nm };
  const track = 'contactId' in params ? trackOfContact(stage, params.contactId ?? '') : undefined;
  return track ? { track: track.number, nm: params.nm } : null;
}

function progressOf(
  { type, params }: Objective,
  state: ObjectiveState,
  { world, mission }: Stage,
): ObjectiveView['progress'] {
  if (type === 'hold') return { seconds: ticksToSeconds(heldTicks(state, world.tick)), of: params.seconds };
  const needed = type === 'survive' ? (params.seconds ?? mission.meta.durationLimit) : undefined;
  return needed === undefined ? null : { seconds: Math.min(needed, ticksToSeconds(world.tick)), of: needed };
}

function viewObjectives(stage: Stage): ObjectiveView[] {
  return stage.mission.objectives.flatMap((objective, index) => {
    const state = at(stage.story.objectives, index);
    if (state.status === 'pending') return [];
    const { type, text, optional } = objective;
    return {
      type,
      text,
      status: state.status,
      optional,
      progress: progressOf(objective, state, stage),
      place: placeOf(objective, stage),
    };
  });
}

export const viewStory = (stage: Stage): StoryView => ({
  status: stage.story.end ? 'ended' : isWaiting(stage) ? 'waiting' : 'running',
  dialogue: viewDialogue(stage),
  objectives: viewObjectives(stage),
});
