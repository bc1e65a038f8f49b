/** `crypto.randomUUID` is missing from a site that is served over plain HTTP. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
