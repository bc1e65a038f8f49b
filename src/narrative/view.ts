import type { Objective } from '../content/schema/objective.js';
import type { OrderRequest } from '../content/schema/order.js';
import { ticksToSeconds } from '../math/units.js';
import { BELIEF } from './conditions/viewpoints.js';
import { isWaiting, refuseOption } from './dialogue/options.js';
import { focusOf, fillPlaceholders, voiceOf } from './dialogue/placeholders.js';
import { ordersFor } from './group-orders.js';
import { membersOf } from './groups.js';
import { heldTicks } from './objectives.js';
import { at, clockTick, trackOfContact, type GameState, type ObjectiveState } from './state.js';
import type { DialogueView, NarrativeView, ObjectiveView } from './view-types.js';

function trackNamedBy({ payload }: OrderRequest, state: GameState): number | null {
  const id = payload && 'id' in payload ? payload.id : null;
  return typeof id === 'string' ? (trackOfContact(state, id)?.number ?? null) : null;
}

function viewDialogue(state: GameState): DialogueView | null {
  const { speaking, queue } = state.narrative;
  if (!speaking) return null;
  const node = at(state.mission.nodes, speaking.node);
  const isTimed = speaking.endTick !== Infinity;
  return {
    serial: speaking.serial,
    speaker: voiceOf(state, node),
    text: speaking.text,
    focus: focusOf(state, node),
    options: node.options.map((option) => ({
      id: option.id,
      text: fillPlaceholders(state, option.text),
      isDefault: option.id === node.defaultOption,
      isGated: option.requires !== undefined,
      orders: option.effects.flatMap(({ name, args }) =>
        name === 'order'
          ? ordersFor(state, args).map((each) => ({ intent: each.intent, track: trackNamedBy(each, state) }))
          : [],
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
  state: GameState,
): ObjectiveView['progress'] {
  const tick = clockTick(state);
  if (type === 'hold') return { seconds: ticksToSeconds(heldTicks(entry, tick)), of: params.seconds };
  const needed = type === 'survive' ? (params.seconds ?? state.mission.meta.durationLimit) : undefined;
  return needed === undefined ? null : { seconds: Math.min(needed, ticksToSeconds(tick)), of: needed };
}

/** Counts only the kills that the player saw, and never says how many the group has. */
function countOf({ params }: Objective, state: GameState): ObjectiveView['count'] {
  if (!('groupId' in params) || params.groupId === undefined) return null;
  const destroyed = membersOf(state, params.groupId).filter((id) => BELIEF.isDestroyed(state, id)).length;
  return { destroyed, atLeast: params.atLeast ?? null };
}

function viewObjectives(state: GameState): ObjectiveView[] {
  const views: ObjectiveView[] = [];
  let index = 0;
  for (const objective of state.mission.objectives) {
    const entry = at(state.narrative.objectives, index++);
    if (entry.status === 'pending') continue;
    const { type, text, optional } = objective;
    views.push({
      type,
      text,
      status: entry.status,
      optional,
      progress: progressOf(objective, entry, state),
      count: countOf(objective, state),
      reason: entry.reason,
      place: placeOf(objective, state),
    });
  }
  return views;
}

export const viewNarrative = (state: GameState): NarrativeView => ({
  status: state.narrative.end ? 'ended' : isWaiting(state) ? 'waiting' : 'running',
  awaitsShots: state.narrative.closing !== null && !state.narrative.end,
  dialogue: viewDialogue(state),
  objectives: viewObjectives(state),
});
