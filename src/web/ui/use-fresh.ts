import { useListeners } from './use-listeners.js';

/** Reads now, and whenever the user comes back: from another tab, from changing a file, or by Back. */
export function useFresh(read: () => void): void {
  useListeners((signal) => {
    read();
    for (const type of ['pageshow', 'focus']) addEventListener(type, read, { signal });
  });
}
