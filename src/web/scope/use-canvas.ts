import type { RefObject } from 'preact';
import { useListeners } from '../ui/use-listeners.js';

/** Starts whatever draws on a canvas and listens to it. `signal` is aborted when the canvas goes, or `subject` changes. */
export function useCanvas(
  canvas: RefObject<HTMLCanvasElement | null>,
  subject: object,
  start: (element: HTMLCanvasElement, signal: AbortSignal) => void,
): void {
  useListeners((signal) => canvas.current && start(canvas.current, signal), [canvas, subject]);
}
