/** The missions that this browser keeps for their author. Local storage is used since a closing page can still write to it. */
import { areSameFiles, type MissionFiles } from '../mission-files.js';
import { newId } from '../storage/ids.js';
import { readStored, STORAGE_PREFIX } from '../ui/local-storage.js';

const DRAFT = 'draft.';
const PREFIX = STORAGE_PREFIX + DRAFT;

/** Kept for good: add to it only what an older entry can do without. */
export interface Draft extends MissionFiles {
  readonly title: string;
  readonly savedMs: number;
  /** For unsaved changes to a file on disk, the version of the file that they were made to. */
  readonly version?: string;
}

const stored = (id: string): string | null => readStored(DRAFT + id);

const isNamedText = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every((each) => typeof each === 'string');

/** Checks what comes from storage or from a file. */
export function isDraft(value: unknown): value is Draft {
  const { name, text, title, savedMs, beside, version = '' } = (value ?? {}) as Record<string, unknown>;
  return (
    [name, text, title, version].every((each) => typeof each === 'string') &&
    Number.isFinite(savedMs) &&
    Array.isArray(beside) &&
    beside.every(isNamedText)
  );
}

export function readDraft(id: string): Draft | undefined {
  try {
    const draft: unknown = JSON.parse(stored(id) ?? 'null');
    return isDraft(draft) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function listDrafts(): [id: string, Draft][] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))
      .flatMap((id): [string, Draft][] => {
        const draft = readDraft(id);
        return draft ? [[id, draft]] : [];
      })
      .sort(([, a], [, b]) => b.savedMs - a.savedMs);
  } catch {
    return [];
  }
}

export function deleteDraft(id: string): void {
  if (stored(id) !== null) localStorage.removeItem(PREFIX + id);
}

/** It throws if storage is full or blocked. */
export function writeDraft(id: string, draft: Draft): void {
  localStorage.setItem(PREFIX + id, JSON.stringify(draft));
}

/** The id of a draft that holds exactly these files, if there is one. */
export const findDraft = (wanted: MissionFiles & Pick<Draft, 'version'>): string | undefined =>
  listDrafts().find(([, other]) => other.version === wanted.version && areSameFiles(other, wanted))?.[0];

/**
 * Adds a draft from elsewhere, and replaces none: if its id holds other text, it gets a new id. It returns false if
 * the same draft is here already, and throws if storage is full or blocked.
 */
export function addDraft(id: string, draft: Draft): boolean {
  if (findDraft(draft) !== undefined) return false;
  writeDraft(stored(id) === null ? id : newId(), draft);
  return true;
}
