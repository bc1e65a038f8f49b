/** The missions that this browser keeps for their author. Local storage is used since a closing page can still write to it. */
import type { Papers } from '../papers.js';
import { newId } from '../storage/ids.js';

const PREFIX = 'horizon-command.draft.';

/** Kept for good: add to it only what an older entry can do without. */
export interface Draft extends Papers {
  readonly title: string;
  readonly savedMs: number;
  /** For unsaved changes to a file on disk, the version of the file that they were made to. */
  readonly version?: string;
}

function stored(id: string): string | null {
  try {
    return localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

export function readDraft(id: string): Draft | undefined {
  try {
    const draft = JSON.parse(stored(id) ?? 'null') as Partial<Draft> | null;
    return typeof draft?.text === 'string' ? (draft as Draft) : undefined;
  } catch {
    return undefined;
  }
}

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

/**
 * Returns what writes one draft, or with null deletes it, and gives its id. If another tab has written that draft
 * meanwhile, this one's becomes a draft of its own. It throws if storage is full or blocked.
 */
export function draftWriter(first: string): (draft: Draft | null) => string {
  let [id, last] = [first, stored(first)];
  return (draft) => {
    const now = stored(id);
    if (now !== null && now !== last) id = newId();
    const json = draft && JSON.stringify(draft);
    if (json === null) deleteDraft(id);
    else localStorage.setItem(PREFIX + id, json);
    last = json;
    return id;
  };
}
