/** Drops the crew's calls that only repeat what has just been said. */
import { secondsToTicks } from '../math/units.js';
import type { CrewCall, Noticed } from './types.js';

/** Rounds that land more than this far apart in time get separate calls. */
const BURST_GAP_TICKS = secondsToTicks(1.5);

/**
 * The rounds of one burst land on different ticks, and are called once. No other call is held back from one tick to
 * the next: without the last of "stopped", "running", "stopped", the log would mislead.
 */
const STRIKES: readonly Noticed['type'][] = [
  'damaged',
  'shield-held',
  'inbound-missed',
  'shot-landed',
  'track-hit',
];

/** In `batch`, each call follows its cause. `strikeCalls` holds the last tick of each call about a strike, and is updated. */
export function withoutRepeats(
  batch: readonly (Noticed | CrewCall)[],
  tick: number,
  strikeCalls: Map<string, number>,
): (Noticed | CrewCall)[] {
  const said = new Set<string>();
  let followsStrike = false;
  for (const [text, calledTick] of strikeCalls)
    if (tick - calledTick > BURST_GAP_TICKS) strikeCalls.delete(text);

  return batch.filter((event) => {
    if (event.type !== 'call') {
      followsStrike = STRIKES.includes(event.type);
      return true;
    }
    const isRepeat = said.has(event.text) || (followsStrike && strikeCalls.has(event.text));
    said.add(event.text);
    if (followsStrike) strikeCalls.set(event.text, tick);
    return !isRepeat;
  });
}
