/** The order of an object's keys means nothing in JSON, so it must not reach a game's state and its hash. */
export const inKeyOrder = <Value>(table: ReadonlyMap<string, Value>): Map<string, Value> =>
  new Map([...table].sort(([a], [b]) => (a < b ? -1 : 1)));
