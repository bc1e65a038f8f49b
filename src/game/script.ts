/** Plays a script: before each tick, it sends every entry whose gates hold. */
import { CLOCK_INTENTS } from '../content/schema/order.js';
import type { Script, ScriptEntry } from '../content/schema/script.js';
import type { Answer, Refusal } from '../orders/refusal.js';
import { isRinging, newAlarm, reset, TOPIC, wakeBy, type Alarm } from '../story/alarm.js';
import { allOf, compile } from '../story/conditions.js';
import { isWaiting, speakingNode } from '../story/orders.js';
import { announce, type Stage, type Test } from '../story/stage.js';

interface Cue {
  readonly entry: ScriptEntry;
  readonly isDue: Test;
  /** So that an entry which repeats reports a refusal once, and not on every tick. */
  lastRefusal: Refusal['why'] | null;
  /** When it was last accepted. While the clock is stopped, only a new node makes a new moment. */
  acceptedAt: { readonly tick: number; readonly nodesSpoken: number } | null;
}

/** Not part of the game's state: the same orders give the same hash, whoever gives them. */
export interface ScriptPlayer {
  /** Those not yet spent. */
  cues: Cue[];
  readonly alarm: Alarm;
}

function compileGates({ at = 0, when, whenNodeActive }: ScriptEntry): Test {
  const isActive: Test = (stage, watch) => {
    watch.topics |= TOPIC.story;
    return speakingNode(stage)?.id === whenNodeActive;
  };
  return allOf([
    compile({ timeAfter: at }),
    ...(when ? [compile(when)] : []),
    ...(whenNodeActive === undefined ? [] : [isActive]),
  ]);
}

export const createScriptPlayer = (script: Script): ScriptPlayer => ({
  cues: script
    .filter(({ intent }) => !CLOCK_INTENTS.includes(intent))
    .map((entry) => ({ entry, isDue: compileGates(entry), lastRefusal: null, acceptedAt: null })),
  alarm: newAlarm(),
});

type Send = (entry: ScriptEntry) => Answer;

/** Returns whether the order was accepted. */
function sendOnce(cue: Cue, stage: Stage, send: Send): boolean {
  const now = { tick: stage.world.tick, nodesSpoken: stage.story.spoken.length };
  if (cue.acceptedAt?.tick === now.tick && cue.acceptedAt.nodesSpoken === now.nodesSpoken) return false;
  const answer = send(cue.entry);
  if (answer.ok) {
    // Reloading is part of firing over and over, so a shot in between does not make its refusal news again.
    cue.acceptedAt = now;
  } else if (answer.why !== cue.lastRefusal) {
    cue.lastRefusal = answer.why;
    announce(stage, { type: 'order-refused', reason: `${cue.entry.intent}: ${answer.reason}` });
  }
  return answer.ok;
}

/** Returns how many orders were accepted. */
function sendDue(player: ScriptPlayer, stage: Stage, send: Send): number {
  let accepted = 0;
  reset(player.alarm, stage);
  player.cues = player.cues.filter((cue) => {
    if (!cue.isDue(stage, player.alarm)) return true;
    if (sendOnce(cue, stage, send)) accepted++;
    if (cue.entry.repeat) wakeBy(player.alarm, stage.world.tick);
    return cue.entry.repeat;
  });
  return accepted;
}

/**
 * While the clock is stopped an order is carried out at once, and may open the way for another. The script
 * goes on until it has no more to give, so that stepping a halted game again changes nothing.
 */
export function playScript(player: ScriptPlayer, stage: Stage, send: Send): void {
  while (isRinging(player.alarm, stage)) {
    const wasHalted = isWaiting(stage);
    if (sendDue(player, stage, send) === 0 || !(wasHalted || isWaiting(stage))) return;
  }
}
