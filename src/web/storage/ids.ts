/** `crypto.randomUUID` is missing from a site that is served over plain HTTP. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');

const SEED_RANGE = 1e6;

/** Short enough to read out to a friend. */
export const newSeed = (): string => String(Math.floor(Math.random() * SEED_RANGE));
