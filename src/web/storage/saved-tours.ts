/** The patrols and campaigns that this browser keeps. Every call rejects if storage is blocked, and a write if it is full. */
import { createStore, del, get, promisifyRequest, values, type UseStore } from 'idb-keyval';
import { newId } from './ids.js';
import type { SavedTour } from './tour-format.js';

export type { SavedTour };

let opened: UseStore | undefined;
/** A database of its own, since adding a store to the games' would lock out a tab that has an older release open. */
const store = (): UseStore => (opened ??= createStore('horizon-command-tours', 'tours'));

/** Newest first. */
export const listTours = async (): Promise<SavedTour[]> =>
  (await values<SavedTour>(store())).sort((a, b) => b.savedMs - a.savedMs);

/** It may be from a later release, so check it before it is used. */
export const readTour = async (id: string): Promise<unknown> => get<unknown>(id, store());

export const deleteTour = async (id: string): Promise<void> => del(id, store());

/** Writes only over the revision that the caller last saw, or with null only where there is no tour. Says whether it did. */
export const putTour = async (tour: SavedTour, expected: string | null): Promise<boolean> =>
  store()('readwrite', async (tours) => {
    const stored = await promisifyRequest<SavedTour | undefined>(tours.get(tour.id));
    if ((stored?.revision ?? null) !== expected) return false;
    tours.put(tour, tour.id);
    await promisifyRequest(tours.transaction);
    return true;
  });

/** Adds a tour from elsewhere, and replaces none: if its id is taken, it gets a new one. False if it is here already. */
export async function addTour(given: SavedTour): Promise<boolean> {
  if ((await listTours()).some(({ revision }) => revision === given.revision)) return false;
  let tour = given;
  while (!(await putTour(tour, null))) tour = { ...given, id: newId() };
  return true;
}
