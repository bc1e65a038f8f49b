/** Asks the worker for one trial at a time, and remembers the answers. */
import { effect, signal, type ReadonlySignal } from '@preact/signals';
import type { MissionSource } from '../../content/read/source.js';
import type { Carry } from '../../content/schema/carry.js';
import type { Trial } from '../../refit/trial.js';

export interface Trials {
  /** Undefined until the answer has come. */
  readonly of: (carry: Carry) => Trial | undefined;
  readonly hasFailed: ReadonlySignal<boolean>;
  readonly stop: () => void;
}

/** Of the answers that are no longer wanted, the newest are kept for Undo. */
const MOST_SPARE = 100;

/** Rounds and consorts make no difference to a trial. */
const keyOf = ({ fit, damage }: Carry): string => JSON.stringify([fit, damage]);

/** `wanted` lists the most pressing first. One that drops off it before its turn is never run. */
export function startTrials(source: MissionSource, wanted: ReadonlySignal<readonly Carry[]>): Trials {
  const worker = new Worker(new URL('./trial-worker.ts', import.meta.url), { type: 'module' });
  const known = signal<ReadonlyMap<string, Trial>>(new Map());
  const hasFailed = signal(false);
  let running: string | null = null;

  worker.addEventListener('message', ({ data }: MessageEvent<Trial>) => {
    const answered = running ?? '';
    running = null;
    const keys = new Set(wanted.value.map(keyOf));
    const kept = [...known.value].filter(
      ([key], index, all) => keys.has(key) || index >= all.length - MOST_SPARE,
    );
    known.value = new Map([...kept, [answered, data]]);
  });
  worker.addEventListener('error', () => (hasFailed.value = true));
  worker.postMessage({ source });
  const dispose = effect(() => {
    const carry = wanted.value.find((each) => !known.value.has(keyOf(each)));
    if (!carry || running !== null) return;
    running = keyOf(carry);
    worker.postMessage({ carry });
  });
  return {
    of: (carry) => known.value.get(keyOf(carry)),
    hasFailed,
    stop() {
      dispose();
      worker.terminate();
    },
  };
}
