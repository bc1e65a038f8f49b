/** Plays a script: before each tick, it sends every entry whose gates hold. */
import { CLOCK_INTENTS } from '../content/schema/order.js';
import type { Script, ScriptEntry } from '../content/schema/script.js';
import type { Answer, Refusal } from '../orders/refusal.js';
import { isRinging, newAlarm, reset, TOPIC, wakeBy, type Alarm } from '../story/alarm.js';
import { allOf, compile } from '../story/conditions.js';
import { speakingNode } from '../story/orders.js';
import { announce, type Stage, type Test } from '../story/stage.js';

interface Cue {
  readonly entry: ScriptEntry;
  readonly isDue: Test;
  /** So that an entry which repeats reports a refusal once, and not on every tick. */
  lastRefusal: Refusal['why'] | null;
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
    .map((entry) => ({ entry, isDue: compileGates(entry), lastRefusal: null })),
  alarm: newAlarm(),
});

function sendDue(player: ScriptPlayer, stage: Stage, send: (entry: ScriptEntry) => Answer): void {
  reset(player.alarm, stage);
  player.cues = player.cues.filter((cue) => {
    if (!cue.isDue(stage, player.alarm)) return true;
    const answer = send(cue.entry);
    if (!answer.ok && answer.why !== cue.lastRefusal)
      announce(stage, { type: 'order-refused', reason: `${cue.entry.intent}: ${answer.reason}` });
    // Reloading is part of firing over and over, so a shot in between does not make it news again.
    if (!answer.ok) cue.lastRefusal = answer.why;
    if (cue.entry.repeat) wakeBy(player.alarm, stage.world.tick + 1);
    return cue.entry.repeat;
  });
}

export function playScript(player: ScriptPlayer, stage: Stage, send: (entry: ScriptEntry) => Answer): void {
  // While the clock is stopped an answer is carried out at once, and may open the next choice.
  while (isRinging(player.alarm, stage)) {
    const { speaking } = stage.story;
    sendDue(player, stage, send);
    if (stage.story.speaking === speaking) return;
  }
}
