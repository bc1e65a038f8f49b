/** The one node that is speaking: opening it, timing it, and closing it. */
import type { DialogueNode } from '../../content/schema/node.js';
import { secondsToTicks } from '../../math/units.js';
import { applyEffects } from '../effects.js';
import { at, type GameState } from '../state.js';
import { speakingNode } from './options.js';
import { focusOf, fillPlaceholders, voiceOf } from './placeholders.js';

function durationS({ options, text, timeoutSeconds }: DialogueNode, { world }: GameState): number {
  if (options.length > 0) return timeoutSeconds ?? Infinity;
  const { lineSeconds, wordSeconds } = world.theatre.rules.dialogue;
  return lineSeconds + wordSeconds * text.trim().split(/\s+/).length;
}

function openNext(state: GameState): void {
  const { narrative, world } = state;
  const next = narrative.queue.shift();
  if (!next) return;
  const node = at(state.mission.nodes, next.node);
  narrative.spoken.push(next.node);
  at(narrative.nodes, next.node).spokenTick = world.tick;
  narrative.revision++;
  // Effects come first, so that a line which unmasks a contact can also name it.
  applyEffects(state, node.effects);
  const text = fillPlaceholders(state, node.text);
  const endTick = world.tick + Math.max(1, secondsToTicks(durationS(node, state)));
  narrative.speaking = { node: next.node, text, startTick: world.tick, endTick };
  state.events.push({
    type: node.options.length > 0 ? 'choice' : 'line',
    speaker: voiceOf(state, node),
    text,
    tracks: focusOf(state, node).tracks,
  });
}

/** Ends the node that is speaking, with the given answer if it is a choice. The next opens at once. */
export function finishSpeaking(state: GameState, optionId: string | undefined, timedOut: boolean): void {
  const { narrative } = state;
  if (!narrative.speaking) return;
  const option = speakingNode(state)?.options.find(({ id }) => id === optionId);
  const { node } = narrative.speaking;
  at(narrative.nodes, node).queued--;
  if (option && !narrative.answers.some((given) => given.node === node && given.option === option.id))
    narrative.answers.push({ node, option: option.id, tick: state.world.tick });
  narrative.speaking = null;
  narrative.revision++;
  if (option) {
    state.events.push({ type: 'answer', text: fillPlaceholders(state, option.text), timedOut });
    applyEffects(state, option.effects);
  }
  openNext(state);
}

export function advanceDialogue(state: GameState): void {
  const { speaking, queue } = state.narrative;
  if (!speaking) {
    if (queue.length > 0) openNext(state);
  } else if (state.world.tick >= speaking.endTick) {
    finishSpeaking(state, speakingNode(state)?.defaultOption, true);
  }
}
