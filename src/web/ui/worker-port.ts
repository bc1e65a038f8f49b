import type { Signal } from '@preact/signals';
import type { ToWorker } from '../protocol.js';

/** How a screen sends to the game's worker, and hears of its refusals and failures to save. */
export interface WorkerPort {
  readonly send: (message: ToWorker) => void;
  /** The last refusal. It is an object so that the same words are announced again. */
  readonly notice: Signal<{ readonly text: string } | null>;
  /** Why the game is not being saved, if it is not. */
  readonly unsaved: Signal<string | null>;
}
