import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';

/** Starts whatever draws on a canvas and listens to it. `signal` is aborted when the canvas goes, or `subject` changes. */
export function useCanvas(
  canvas: RefObject<HTMLCanvasElement | null>,
  subject: object,
  start: (element: HTMLCanvasElement, signal: AbortSignal) => void,
): void {
  useEffect(() => {
    const stop = new AbortController();
    if (canvas.current) start(canvas.current, stop.signal);
    return () => stop.abort();
  }, [canvas, subject]);
}
