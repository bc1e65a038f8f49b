import { useEffect } from 'preact/hooks';

/** An effect that is cleaned up by aborting `signal`, on unmounting or when one of `inputs` changes. */
export function useListeners(listen: (signal: AbortSignal) => void, inputs: readonly unknown[] = []): void {
  useEffect(() => {
    const stop = new AbortController();
    listen(stop.signal);
    return () => stop.abort();
  }, inputs);
}
