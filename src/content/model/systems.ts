/** Whether gear has lost every system that it could work from. */
export const isDisabled = ({ needsAny }: { needsAny: readonly string[] }, lost: readonly string[]): boolean =>
  needsAny.length > 0 && needsAny.every((system) => lost.includes(system));
