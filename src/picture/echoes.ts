/** The rounds of one burst land on different ticks, and each is called. A player needs to hear it once. */
import type { PlayerEvent } from './types.js';

/** Rounds that land farther apart than this are separate news. */
const BURST_GAP_S = 1.5;

/** No other call is dropped: without the last of "stopped", "running", "stopped", the log would mislead. */
const STRIKES: readonly PlayerEvent['type'][] = [
  'damaged',
  'shield-held',
  'inbound-missed',
  'shot-landed',
  'track-hit',
];

/** Returns a test to put each of one game's events to, in order. It is false for a call that only repeats one of the same burst. */
export function createEchoFilter(): (event: PlayerEvent) => boolean {
  const lastCalledS = new Map<string, number>();
  let followsStrike = false;
  return (event) => {
    if (event.type !== 'call') followsStrike = STRIKES.includes(event.type);
    if (event.type !== 'call' || !followsStrike) return true;
    const sinceS = event.time - (lastCalledS.get(event.text) ?? -Infinity);
    lastCalledS.set(event.text, event.time);
    return sinceS > BURST_GAP_S;
  };
}
