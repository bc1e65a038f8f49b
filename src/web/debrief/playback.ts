/** Where the review stands: the moment shown, and how. */
import { signal, type Signal } from '@preact/signals';
import type { Body, Log } from '../../recording/format.js';

export type Sight = 'belief' | 'truth' | 'both';

export interface Playback {
  /** The id of the element that shows it. */
  readonly id: string;
  readonly log: Log;
  readonly time: Signal<number>;
  /** Mission seconds for each real second; 0 while it is stopped. */
  readonly rate: Signal<number>;
  readonly sight: Signal<Sight>;
  readonly showsOpinions: Signal<boolean>;
  /** The body to ring on the scope. */
  readonly marked: Signal<Body | undefined>;
}

export const createPlayback = (log: Log, id = 'replay'): Playback => ({
  id,
  log,
  time: signal(log.time),
  rate: signal(0),
  sight: signal('both'),
  showsOpinions: signal(true),
  marked: signal(undefined),
});

export function show({ id, time, rate, marked }: Playback, at: number, body?: Body): void {
  [time.value, rate.value, marked.value] = [at, 0, body];
  document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
}
