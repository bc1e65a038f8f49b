/** Small notes in local storage. Where it is blocked or full they are lost, and nothing throws. */
export const STORAGE_PREFIX = 'horizon-command.';

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(STORAGE_PREFIX + key);
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, value);
  } catch {
    // A lost preference is not worth interrupting a game for.
  }
}

export function removeStored(key: string): void {
  try {
    localStorage.removeItem(STORAGE_PREFIX + key);
  } catch {
    // Storage is blocked, so nothing was kept.
  }
}

/** Calls back when another tab may have written. A page that Back brings out of memory has missed those events. */
export function onStorageChange(listener: () => void): void {
  for (const type of ['storage', 'pageshow', 'focus']) addEventListener(type, listener);
}
