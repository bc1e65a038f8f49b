/**
 * Freezing, copying and hashing for plain data: objects, arrays, typed arrays, Maps and Sets that may share parts
 * or point at each other. Frozen means "loaded content", which a copy shares instead of duplicating.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export const isCompound = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function deepFreeze<T>(value: T): T {
  // A typed array cannot be frozen. It is still never copied, since the object that holds it is frozen.
  if (!isCompound(value) || Object.isFrozen(value) || ArrayBuffer.isView(value)) return value;
  Object.freeze(value);
  for (const part of value instanceof Map ? value.values() : Object.values(value)) deepFreeze(part);
  return value;
}

/**
 * An object with those keys, to be filled in. `JSON.parse` is the only way to make one that V8 lays out as it does a
 * literal. With any other, the code that reads both the copy and its original slows down for the rest of the process.
 */
function blankOf(entries: readonly [string, unknown][]): Record<string, unknown> {
  const fields = entries.map(
    ([key, part]) => `${JSON.stringify(key)}:${typeof part === 'number' ? 0 : null}`,
  );
  return JSON.parse(`{${fields.join()}}`) as Record<string, unknown>;
}

/** A copy that has all those keys, so that V8 lays it out like every other that has them. The new ones hold undefined. */
export function withEveryKey<T extends object>(value: T, keys: readonly string[]): T {
  const entries = keys.map((key): [string, unknown] => [key, (value as Record<string, unknown>)[key]]);
  const copy = blankOf(entries);
  for (const [key, part] of entries) copy[key] = part;
  return copy as T;
}

/**
 * Changes no value. The first fraction that is put in a field of whole numbers makes V8 lay out all such objects anew,
 * and discard the compiled code that reads them. For the state that every tick reads, this gets that over with at the start.
 */
export function readyForFractions<T extends Record<Key, number>, Key extends string>(
  value: T,
  keys: readonly Key[],
): T {
  const fields: Record<Key, number> = value;
  for (const key of keys) {
    const kept = fields[key];
    fields[key] = 0.5;
    fields[key] = kept;
  }
  return value;
}

/** `structuredClone` would copy the content too, and break comparisons with it by identity. */
export function copyUnfrozen<T>(root: T): T {
  const copies = new Map<object, unknown>();
  const unfilled: (() => void)[] = [];

  // A work list, not recursion: a chain of ten thousand ships that chase each other is a legal state.
  function copy(value: unknown): unknown {
    if (!isCompound(value) || Object.isFrozen(value)) return value;
    if (!copies.has(value)) copies.set(value, shellOf(value));
    return copies.get(value);
  }

  function shellOf(value: object): object {
    if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
    if (value instanceof Map) {
      const map = new Map<unknown, unknown>();
      unfilled.push(() => value.forEach((part, key) => map.set(copy(key), copy(part))));
      return map;
    }
    if (value instanceof Set) {
      const set = new Set<unknown>();
      unfilled.push(() => value.forEach((part) => set.add(copy(part))));
      return set;
    }
    if (Array.isArray(value)) {
      const list: unknown[] = value.slice();
      unfilled.push(() => list.forEach((part, index) => (list[index] = copy(part))));
      return list;
    }
    const entries = Object.entries(value);
    const shell = blankOf(entries);
    unfilled.push(() => entries.forEach(([key, part]) => (shell[key] = copy(part))));
    return shell;
  }

  const result = copy(root) as T;
  for (const fill of unfilled) fill();
  return result;
}

/** A hash of everything reachable from `root`, so no field can be forgotten. It does not look inside `opaque`. */
export function digest(root: object, opaque: readonly object[] = []): string {
  const numbers = new Map<object, number>([[root, 0]]);
  const spell = (value: unknown): string => {
    if (typeof value === 'string') return JSON.stringify(value);
    if (!isCompound(value)) return String(value);
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return `#${numbers.get(value)}`;
  };

  const hash = sha256.create();
  // Iterating a Map also visits the entries added on the way.
  for (const value of numbers.keys()) {
    if (opaque.includes(value)) continue;
    if (ArrayBuffer.isView(value)) {
      hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      continue;
    }
    const parts =
      value instanceof Map || value instanceof Set ? [...value.entries()].flat() : Object.values(value);
    hash.update(utf8ToBytes(`${parts.map(spell).join()};`));
  }
  return bytesToHex(hash.digest().subarray(0, 12));
}
