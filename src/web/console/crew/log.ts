import type { PlayerEvent } from '../../../picture/types.js';
import { describeEvent, type LogEntry } from '../../../picture/words.js';

export interface LogLine extends LogEntry {
  readonly serial: number;
  readonly time: number;
  readonly kind: PlayerEvent['type'];
  readonly role: string | null;
  readonly color: string | null;
  readonly urgent: boolean;
  /** The track that it is about. */
  readonly track: number | null;
  /** The same call, made a little earlier, that this one takes the place of on screen. */
  readonly repeats: LogLine | null;
  /** How often it has been made, counting those that it repeats. */
  readonly times: number;
}

/** A call that is made again within this time replaces the earlier one, so that a flickering track does not fill the log. */
const REPEAT_WITHIN_S = 45;

function earlierCall(log: readonly LogLine[], { text, who }: LogEntry, time: number): LogLine | null {
  const found = log.findLast(
    (line) =>
      time - line.time > REPEAT_WITHIN_S || (line.kind === 'call' && line.text === text && line.who === who),
  );
  return found && time - found.time <= REPEAT_WITHIN_S ? found : null;
}

export function withoutRepeated(lines: readonly LogLine[]): LogLine[] {
  const repeated = new Set(lines.map(({ repeats }) => repeats));
  return lines.filter((line) => !repeated.has(line));
}

export function extendLog(log: readonly LogLine[], events: readonly PlayerEvent[]): readonly LogLine[] {
  let extended: LogLine[] | undefined;
  for (const event of events) {
    const entry = describeEvent(event);
    if (!entry) continue;
    extended ??= [...log];
    const spoken = 'speaker' in event ? event : null;
    const repeats = event.type === 'call' ? earlierCall(extended, entry, event.time) : null;
    extended.push({
      ...entry,
      serial: extended.length + 1,
      time: event.time,
      kind: event.type,
      role: spoken?.speaker.role ?? null,
      color: spoken?.speaker.color?.toLowerCase() ?? null,
      urgent:
        (event.type === 'call' && event.urgent) || 'overChoice' in event || event.type === 'mission-fault',
      track: spoken?.tracks[0] ?? null,
      repeats,
      times: 1 + (repeats?.times ?? 0),
    });
  }
  return extended ?? log;
}
