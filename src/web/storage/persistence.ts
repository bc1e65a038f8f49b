/** A browser may clear a site's storage to make room, and Safari does after a week unvisited, unless it is persistent. */

async function ask(question: 'persist' | 'persisted'): Promise<boolean> {
  try {
    return await navigator.storage[question]();
  } catch {
    // Storage is blocked, or the site is served over plain HTTP and so has no storage manager.
    return false;
  }
}

let answer: Promise<boolean> | undefined;

export const isPersistent = (): Promise<boolean> => ask('persisted');

/** Asks once for each page, since Firefox puts the question to the user. It never rejects. */
export const requestPersistence = (): Promise<boolean> => (answer ??= ask('persist'));
