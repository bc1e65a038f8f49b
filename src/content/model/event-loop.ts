import { formatList } from '../../math/format.js';
import type { MissionEvent } from '../schema/event.js';
import { quote } from '../suggest.js';

/** The words that the lint, the game and the explorer share. `loop` holds indices into `events`. */
export function describeLoop(events: readonly MissionEvent[], loop: readonly number[]): string {
  const ids = loop.map((index) => quote(events[index]?.id ?? ''));
  return `The events ${formatList(ids, 'and')} trigger each other for ever`;
}
