/** Plays a script: before each tick, it sends every entry whose conditions hold. */
import { CLOCK_INTENTS } from '../content/schema/order.js';
import type { Script, ScriptEntry } from '../content/schema/script.js';
import { secondsToTicks } from '../math/units.js';
import { isRinging, newAlarm, reset, TOPIC, wakeBy, type Alarm } from '../narrative/conditions/alarm.js';
import { allOf, compile } from '../narrative/conditions/compile.js';
import { dependingOn } from '../narrative/conditions/predicates.js';
import { isWaiting, speakingNode } from '../narrative/dialogue/options.js';
import type { GameState, Test } from '../narrative/state.js';
import type { Answer, Refusal } from '../sim/command/orders/refusal.js';

interface ScriptLine {
  readonly entry: ScriptEntry;
  readonly isDue: Test;
  /** Lets a repeating entry report a refusal once, and not on every tick. */
  lastRefusal: Refusal['why'] | null;
  /** When the entry was last accepted. It is sent again only after a new tick or dialogue node. */
  acceptedAt: { readonly tick: number; readonly nodesSpoken: number } | null;
}

/** Not part of the game's state: the same orders give the same hash, whoever gives them. */
export interface ScriptPlayer {
  /** The entries that repeat or have not been sent yet. */
  lines: ScriptLine[];
  readonly alarm: Alarm;
}

/** Unlike `timeAfter`, this runs on while the last shots land, when a player may still abort one. */
const fromTick =
  (tick: number): Test =>
  ({ world }, watch) => {
    if (world.tick < tick) wakeBy(watch, tick);
    return world.tick >= tick;
  };

function compileEntryConditions({ at = 0, when, whenNodeActive }: ScriptEntry): Test {
  const isActive = dependingOn(TOPIC.narrative, (state) => speakingNode(state)?.id === whenNodeActive);
  return allOf([
    fromTick(secondsToTicks(at)),
    ...(when ? [compile(when)] : []),
    ...(whenNodeActive === undefined ? [] : [isActive]),
  ]);
}

export const createScriptPlayer = (script: Script): ScriptPlayer => ({
  lines: script
    .filter(({ intent }) => !CLOCK_INTENTS.includes(intent))
    .map((entry) => ({ entry, isDue: compileEntryConditions(entry), lastRefusal: null, acceptedAt: null })),
  alarm: newAlarm(),
});

type Send = (entry: ScriptEntry) => Answer;

/** Returns whether the order was accepted. */
function sendOnce(line: ScriptLine, state: GameState, send: Send): boolean {
  const now = { tick: state.world.tick, nodesSpoken: state.narrative.spoken.length };
  if (line.acceptedAt?.tick === now.tick && line.acceptedAt.nodesSpoken === now.nodesSpoken) return false;
  const answer = send(line.entry);
  if (answer.ok) {
    // `lastRefusal` is kept, so repeated fire reports "reloading" only once.
    line.acceptedAt = now;
  } else if (answer.why !== line.lastRefusal) {
    line.lastRefusal = answer.why;
    state.events.push({ type: 'order-refused', reason: `${line.entry.intent}: ${answer.reason}` });
  }
  return answer.ok;
}

/** Returns how many orders were accepted. */
function sendDue(player: ScriptPlayer, state: GameState, send: Send): number {
  let accepted = 0;
  reset(player.alarm, state);
  player.lines = player.lines.filter((line) => {
    if (!line.isDue(state, player.alarm)) return true;
    if (sendOnce(line, state, send)) accepted++;
    if (line.entry.repeat) wakeBy(player.alarm, state.world.tick);
    return line.entry.repeat;
  });
  return accepted;
}

/**
 * While the clock is stopped an order is carried out at once, and may open the way for another. The script
 * goes on until it has no more to give, so that stepping a halted game again changes nothing.
 */
export function playScript(player: ScriptPlayer, state: GameState, send: Send): void {
  while (isRinging(player.alarm, state)) {
    const wasHalted = isWaiting(state);
    if (sendDue(player, state, send) === 0 || !(wasHalted || isWaiting(state))) return;
  }
}
