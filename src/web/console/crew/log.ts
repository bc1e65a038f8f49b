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
}

export function extendLog(log: readonly LogLine[], events: readonly PlayerEvent[]): readonly LogLine[] {
  let serial = log.at(-1)?.serial ?? 0;
  const fresh = events.flatMap((event): LogLine | [] => {
    const entry = describeEvent(event);
    if (!entry) return [];
    const spoken = 'speaker' in event ? event : null;
    return {
      ...entry,
      serial: ++serial,
      time: event.time,
      kind: event.type,
      role: spoken?.speaker.role ?? null,
      color: spoken?.speaker.color?.toLowerCase() ?? null,
      urgent:
        (event.type === 'call' && event.urgent) || 'overChoice' in event || event.type === 'mission-fault',
      track: spoken?.tracks[0] ?? null,
    };
  });
  return fresh.length === 0 ? log : [...log, ...fresh];
}
