import type { Objective } from '../content/schema/objective.js';
import type { OrderRequest } from '../content/schema/order.js';
import { ticksToSeconds } from '../math/units.js';
import { isWaiting, refuseOption } from './dialogue/options.js';
import { focusOf, fillPlaceholders, voiceOf } from './dialogue/placeholders.js';
import { heldTicks } from './objectives.js';
import { at, trackOfContact, type GameState, type ObjectiveState } from './state.js';
import type { DialogueView, NarrativeView, ObjectiveView } from './view-types.js';

function trackNamedBy({ payload }: OrderRequest, state: GameState): number | null {
  const id = payload && 'id' in payload ? payload.id : null;
  return typeof id === 'string' ? (trackOfContact(state, id)?.number ?? null) : null;
}

function viewDialogue(state: GameState): DialogueView | null {
  const { speaking, spoken, queue } = state.narrative;
  if (!speaking) return null;
  const node = at(state.mission.nodes, speaking.node);
  const isTimed = speaking.endTick !== Infinity;
  return {
    serial: spoken.length,
    speaker: voiceOf(state, node),
    text: speaking.text,
    focus: focusOf(state, node),
    options: node.options.map((option) => ({
      id: option.id,
      text: fillPlaceholders(state, option.text),
      isDefault: option.id === node.defaultOption,
      isGated: option.requires !== undefined,
      orders: option.effects.flatMap(({ name, args }) =>
        name === 'order' ? { intent: args.intent, track: trackNamedBy(args, state) } : [],
      ),
      refusal: refuseOption(state, option),
    })),
    secondsLeft: isTimed ? ticksToSeconds(speaking.endTick - state.world.tick) : null,
    secondsAllowed: isTimed ? ticksToSeconds(speaking.endTick - speaking.startTick) : null,
    waiting: queue.length,
  };
}

function placeOf({ type, params }: Objective, state: GameState): ObjectiveView['place'] {
  if (type !== 'reach' && type !== 'hold') return null;
  if (params.pos) return { pos: params.pos, nm: params.nm };
  const track = 'contactId' in params ? trackOfContact(state, params.contactId ?? '') : undefined;
  return track ? { track: track.number, nm: params.nm } : null;
}

function progressOf(
  { type, params }: Objective,
  entry: ObjectiveState,
  { world, mission }: GameState,
): ObjectiveView['progress'] {
  if (type === 'hold') return { seconds: ticksToSeconds(heldTicks(entry, world.tick)), of: params.seconds };
  const needed = type === 'survive' ? (params.seconds ?? mission.meta.durationLimit) : undefined;
  return needed === undefined ? null : { seconds: Math.min(needed, ticksToSeconds(world.tick)), of: needed };
}

function viewObjectives(state: GameState): ObjectiveView[] {
  return state.mission.objectives.flatMap((objective, index) => {
    const entry = at(state.narrative.objectives, index);
    if (entry.status === 'pending') return [];
    const { type, text, optional } = objective;
    return {
      type,
      text,
      status: entry.status,
      optional,
      progress: progressOf(objective, entry, state),
      place: placeOf(objective, state),
    };
  });
}

export const viewNarrative = (state: GameState): NarrativeView => ({
  status: state.narrative.end ? 'ended' : isWaiting(state) ? 'waiting' : 'running',
  dialogue: viewDialogue(state),
  objectives: viewObjectives(state),
});
