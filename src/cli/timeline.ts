/** A game as lines of text. */
import type { Debrief } from '../game/debrief.js';
import type { Result } from '../game/result.js';
import { formatClock } from '../math/format.js';
import type { PlayerEvent } from '../picture/types.js';
import { describeConduct, describeEnd, describeEvent } from '../picture/words.js';

export const timelineOf = (events: readonly PlayerEvent[]): string[] =>
  events.flatMap((event) => {
    const entry = describeEvent(event);
    return entry ? `${formatClock(event.time).padStart(7)}  ${entry.who}: ${entry.text}` : [];
  });

export function summaryOf(result: Result, debrief: Debrief | null): string[] {
  const deal = result.deal === null ? '' : `, deal ${result.deal}`;
  const difficulty = result.difficulty === 'normal' ? '' : `, difficulty ${result.difficulty}`;
  const clock = formatClock(result.time);
  return [
    '',
    debrief
      ? `${debrief.title} (${result.outcome}), rated ${debrief.rating}. ${describeEnd(debrief.reason)} at ${clock}.`
      : `Not ended at ${clock}.`,
    ...Object.entries(result.objectives).map(([id, status]) => `  ${status.padEnd(8)}  ${id}`),
    ...(result.conduct.length > 0 ? describeConduct(result.conduct) : []),
    `Seed ${result.seed}${deal}${difficulty}, hash ${result.hash}`,
  ];
}
