/** Takes the orders that an outcome does not need out of a game that reached it. */
import type { Mission } from '../content/model/mission.js';
import type { Script, ScriptEntry } from '../content/schema/script.js';
import { wrap } from '../game/game.js';
import { prepare } from '../game/prepare.js';
import { createScriptPlayer } from '../game/script.js';
import { copyUnfrozen } from '../math/plain-data.js';
import { secondsToTicks } from '../math/units.js';
import { play, type Plan } from './run.js';

const MOST_TRIES = 120;

/**
 * Tries the game without each stretch of its orders, and drops the stretch if the outcome stays the same. A stretch is
 * one order, and doubles for as long as they can be dropped. They are taken in the order of time, so one game is played
 * forward, and each try forks it where the stretch begins.
 */
export function shorten(mission: Mission, { plan }: { plan: Plan }): Script {
  const { trace, state: full } = play(mission, plan);
  const { script } = trace;
  const [trunk] = prepare(mission, { seed: plan.seed, deal: plan.deal ?? undefined });
  const dropped = new Set<ScriptEntry>();
  let unsent: Script = script;
  let triesLeft = MOST_TRIES;

  function playTrunkTo(timeS: number): void {
    const player = createScriptPlayer(unsent);
    wrap(trunk, player).step(secondsToTicks(timeS) - trunk.world.tick);
    unsent = player.lines.map(({ entry }) => entry);
  }

  function tryWithout(from: number, to: number): boolean {
    const stretch = script.slice(from, to);
    triesLeft--;
    playTrunkTo(stretch[0]?.at ?? 0);
    const leftOut = new Set(stretch);
    const rest = unsent.filter((entry) => !leftOut.has(entry));
    const fork = copyUnfrozen(trunk);
    wrap(fork, createScriptPlayer(rest)).step(Infinity);
    if (fork.narrative.end?.outcome !== full.narrative.end?.outcome) return false;
    unsent = rest;
    for (const entry of stretch) dropped.add(entry);
    return true;
  }

  /** In a stretch that cannot go, drops all before the first order that must stay, and returns that order's place. */
  function findNeeded(from: number, to: number): number {
    if (to - from === 1) return from;
    const middle = (from + to) >> 1;
    return tryWithout(from, middle) ? findNeeded(middle, to) : findNeeded(from, middle);
  }

  if (script.length === 0 || tryWithout(0, script.length)) return [];
  for (let [from, size] = [0, 1]; from < script.length && triesLeft > 0;) {
    const to = Math.min(script.length, from + size);
    [from, size] = tryWithout(from, to) ? [to, 2 * size] : [findNeeded(from, to) + 1, 1];
  }
  return script.filter((entry) => !dropped.has(entry));
}
