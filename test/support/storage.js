import { onTestFinished, vi } from 'vitest';

/** Gives this test an empty `localStorage`. As in a browser, its own keys are those of what it holds. */
export function stubLocalStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void delete storage[key],
  });
  vi.stubGlobal('localStorage', storage);
  onTestFinished(() => vi.unstubAllGlobals());
  return storage;
}
