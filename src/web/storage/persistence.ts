/** A browser may clear a site's storage to make room, and Safari does after a week unvisited, unless it is persistent. */

/** The storage manager is missing from a site that is served over plain HTTP. */
const ask = async (question: 'persist' | 'persisted'): Promise<boolean> =>
  'storage' in navigator && navigator.storage[question]().catch(() => false);

let answer: Promise<boolean> | undefined;

export const isPersistent = (): Promise<boolean> => ask('persisted');

/** Asks once for each page, since Firefox puts the question to the user. It never rejects. */
export const requestPersistence = (): Promise<boolean> => (answer ??= ask('persist'));
