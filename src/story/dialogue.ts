/** The one node that is speaking: opening it, timing it, and closing it. */
import type { DialogueNode } from '../content/schema/node.js';
import { secondsToTicks } from '../math/units.js';
import { applyEffects } from './effects.js';
import { speakingNode } from './orders.js';
import { focusOf, speak, voiceOf } from './speech.js';
import { announce, at, type Stage } from './stage.js';

function durationS({ options, text, timeoutSeconds }: DialogueNode, { world }: Stage): number {
  if (options.length > 0) return timeoutSeconds ?? Infinity;
  const { lineSeconds, wordSeconds } = world.theatre.rules.dialogue;
  return lineSeconds + wordSeconds * text.trim().split(/\s+/).length;
}

function openNext(stage: Stage): void {
  const { story, world } = stage;
  const next = story.queue.shift();
  if (!next) return;
  const node = at(stage.mission.nodes, next.node);
  story.spoken.push(next.node);
  at(story.nodes, next.node).spokenTick = world.tick;
  story.revision++;
  // Effects come first, so that a line which unmasks a contact can also name it.
  applyEffects(stage, node.effects);
  const text = speak(stage, node.text);
  const endTick = world.tick + Math.max(1, secondsToTicks(durationS(node, stage)));
  story.speaking = { node: next.node, text, startTick: world.tick, endTick };
  announce(stage, {
    type: node.options.length > 0 ? 'choice' : 'line',
    speaker: voiceOf(stage, node),
    text,
    tracks: focusOf(stage, node).tracks,
  });
}

/** Ends the node that is speaking, with the given answer if it is a choice. The next opens at once. */
export function finishSpeaking(stage: Stage, optionId: string | undefined, timedOut: boolean): void {
  const { story } = stage;
  if (!story.speaking) return;
  const option = speakingNode(stage)?.options.find(({ id }) => id === optionId);
  const { node } = story.speaking;
  at(story.nodes, node).onStage--;
  if (option && !story.answers.some((given) => given.node === node && given.option === option.id))
    story.answers.push({ node, option: option.id, tick: stage.world.tick });
  story.speaking = null;
  story.revision++;
  if (option) {
    announce(stage, { type: 'answer', text: speak(stage, option.text), timedOut });
    applyEffects(stage, option.effects);
  }
  openNext(stage);
}

export function advanceDialogue(stage: Stage): void {
  const { speaking, queue } = stage.story;
  if (!speaking) {
    if (queue.length > 0) openNext(stage);
  } else if (stage.world.tick >= speaking.endTick) {
    finishSpeaking(stage, speakingNode(stage)?.defaultOption, true);
  }
}
