export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const saturate = (value: number): number => clamp(value, 0, 1);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** How many of the sorted entries are at or below that value. */
export function countBy<Entry>(
  entries: readonly Entry[],
  value: number,
  valueOf: (entry: Entry) => number,
): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (valueOf(entries[middle] as Entry) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Adds an entry to a sorted list, after any equals. On a list of a few entries this is many times faster than `sort`. */
export function insertSorted<Entry>(
  entries: Entry[],
  entry: Entry,
  compare: (a: Entry, b: Entry) => number,
): void {
  let at = entries.push(entry) - 1;
  for (; at > 0 && compare(entries[at - 1] as Entry, entry) > 0; at--) entries[at] = entries[at - 1] as Entry;
  entries[at] = entry;
}
