/** The node that is speaking, and the urgent lines that are said over a choice: opening, timing and closing them. */
import { URGENT_PRIORITY, type DialogueNode } from '../../content/schema/node.js';
import { secondsToTicks } from '../../math/units.js';
import { holds } from '../conditions/compile.js';
import { applyEffects } from '../effects.js';
import { runEvents } from '../events.js';
import { at, type GameState, type Speaking, type Waiting } from '../state.js';
import { isWaiting, speakingNode } from './options.js';
import { fillPlaceholders, focusOf, voiceOf } from './placeholders.js';
import { isSpeakerGone } from './queue.js';

function durationS(
  { options, text, timeoutSeconds }: DialogueNode,
  { world, difficulty }: GameState,
): number {
  const { lineSeconds, wordSeconds, timeoutFactor } = world.theatre.rules.dialogue;
  if (options.length > 0) return (timeoutSeconds ?? Infinity) * timeoutFactor[difficulty];
  return lineSeconds + wordSeconds * text.trim().split(/\s+/).length;
}

/** Once the mission is over, nothing more is asked. */
const isStale = (state: GameState, node: DialogueNode): boolean =>
  isSpeakerGone(state, node) ||
  (node.stillIf !== undefined && !holds(node.stillIf, state)) ||
  (state.narrative.closing !== null && node.options.length > 0);

function release({ narrative }: GameState, node: number): void {
  at(narrative.nodes, node).queued--;
  narrative.revision++;
}

/** Says a node that has been taken from the queue. Returns null if it is no longer true, and was dropped. */
function say(state: GameState, index: number): Speaking | null {
  const { narrative, world } = state;
  const node = at(state.mission.nodes, index);
  if (isStale(state, node)) {
    release(state, index);
    return null;
  }
  const serial = narrative.spoken.push(index);
  at(narrative.nodes, index).spokenTick = world.tick;
  narrative.revision++;
  // Effects come first, so that a line which unmasks a contact can also name it.
  applyEffects(state, node.effects);
  const text = fillPlaceholders(state, node.text);
  state.events.push({
    type: node.options.length > 0 ? 'choice' : 'line',
    speaker: voiceOf(state, node),
    text,
    tracks: focusOf(state, node).tracks,
    ...(narrative.speaking && { overChoice: true }),
  });
  const endTick = world.tick + Math.max(1, secondsToTicks(durationS(node, state)));
  return { node: index, serial, text, startTick: world.tick, endTick };
}

function openNext(state: GameState): void {
  const { narrative } = state;
  for (let next; !narrative.speaking && (next = narrative.queue.shift());)
    narrative.speaking = say(state, next.node);
}

/** Urgent lines take turns over an open choice. While the clock is stopped no line would end, so all are said. */
export function sayOverChoice(state: GameState): void {
  const { narrative, mission } = state;
  if (!speakingNode(state)?.options.length) return;
  const isUrgent = ({ node }: Waiting): boolean => {
    const { priority, options } = at(mission.nodes, node);
    return (
      priority >= URGENT_PRIORITY &&
      options.length === 0 &&
      !narrative.overheard.some((line) => line.node === node)
    );
  };
  for (let place; (place = narrative.queue.findIndex(isUrgent)) >= 0;) {
    if (narrative.overheard.length > 0 && !isWaiting(state)) return;
    const line = say(state, at(narrative.queue.splice(place, 1), 0).node);
    if (line) narrative.overheard.push({ node: line.node, endTick: line.endTick });
  }
}

function finishOverheard(state: GameState): void {
  const { narrative, world } = state;
  for (const { node, endTick } of narrative.overheard) if (world.tick >= endTick) release(state, node);
  narrative.overheard = narrative.overheard.filter(({ endTick }) => world.tick < endTick);
}

/** Ends the node that is speaking, with the given answer if it is a choice. The next opens at once. */
export function finishSpeaking(state: GameState, optionId: string | undefined, timedOut: boolean): void {
  const { narrative } = state;
  if (!narrative.speaking) return;
  const option = speakingNode(state)?.options.find(({ id }) => id === optionId);
  const { node } = narrative.speaking;
  release(state, node);
  if (option && !narrative.answers.some((given) => given.node === node && given.option === option.id))
    narrative.answers.push({ node, option: option.id, tick: state.world.tick });
  narrative.speaking = null;
  if (option) {
    state.events.push({ type: 'answer', text: fillPlaceholders(state, option.text), timedOut });
    applyEffects(state, option.effects);
    // The next node may stop the clock again, or depend on what the answer sets off.
    runEvents(state);
  }
  openNext(state);
}

export function advanceDialogue(state: GameState): void {
  const { speaking, queue, overheard } = state.narrative;
  if (overheard.length > 0) finishOverheard(state);
  if (!speaking) {
    if (queue.length > 0) openNext(state);
  } else if (state.world.tick >= speaking.endTick) {
    finishSpeaking(state, speakingNode(state)?.defaultOption, true);
  }
  if (queue.length > 0) sayOverChoice(state);
}
