/** What one page leaves for the next: which missions have been finished, and what was played since a game's last save. */
import { forget, recall, remember } from '../console/storage.js';
import type { Tail } from '../protocol.js';

export const hasPlayed = (mission: string): boolean => recall(`played.${mission}`) !== null;

export const notePlayed = (mission: string): void => remember(`played.${mission}`, 'yes');

export const noteTail = (id: string, tail: Tail): void => remember(`tail.${id}`, JSON.stringify(tail));

export const dropTail = (id: string): void => forget(`tail.${id}`);

/** It is given once: the save that follows holds it. */
export function takeTail(id: string): unknown {
  const noted = recall(`tail.${id}`);
  dropTail(id);
  try {
    return JSON.parse(noted ?? 'null');
  } catch {
    return null;
  }
}
