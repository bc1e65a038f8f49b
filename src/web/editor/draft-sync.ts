/**
 * Keeps a page's text and its stored draft alike. Every tab that has the draft open shows what was last written to it,
 * and a tab writes only what has changed in that tab, so looking at a draft never alters or copies it.
 */
import { signal, type ReadonlySignal } from '@preact/signals';
import { plainOf } from '../../authoring/line-ends.js';
import { newId } from '../storage/ids.js';
import { requestPersistence } from '../storage/persistence.js';
import { deleteDraft, readDraft, writeDraft, type Draft } from './drafts.js';
import type { MissionText } from './mission-text.js';

export interface DraftSync {
  /** "absent" until the first write, and after a deletion. "refused" if storage is full or blocked. */
  readonly state: ReadonlySignal<'stored' | 'absent' | 'refused'>;
  /** Takes up what another tab has written, and writes what has changed in this one. */
  readonly sync: () => void;
}

export interface DraftSource {
  readonly id: string;
  readonly text: MissionText;
  /** What should be stored now, if anything. */
  readonly wanted: () => Draft | undefined;
  /** Told of each draft that another tab has written, once the text shows it, and of each deletion. */
  readonly onFollow: (draft: Draft | undefined) => void;
  readonly tell: (notice: string) => void;
}

const isSame = (one: Draft | undefined, other: Draft | undefined): boolean =>
  one?.text === other?.text && one?.version === other?.version;

export function createDraftSync({ id, text, wanted, onFollow, tell }: DraftSource): DraftSync {
  /** What storage held when this tab last read it or wrote it. */
  let seen = readDraft(id);
  /** What this tab had then. Only a change from it is written. */
  let [syncedText, syncedDraft] = [text.plain.value, seen];
  const state = signal<DraftSync['state']['value']>(seen ? 'stored' : 'absent');

  function follow(stored: Draft | undefined): void {
    if (stored && plainOf(stored.text) !== text.plain.value) {
      text.load(stored.text);
      tell('The mission was changed in another tab, and this one now shows that text.');
    }
    onFollow(stored);
    [seen, syncedText, syncedDraft] = [stored, text.plain.value, wanted()];
  }

  /** Both tabs have changed it. This tab's text is newer, so it keeps the draft's id. */
  function setAside(stored: Draft): void {
    const title = `${stored.title} (from another tab)`;
    writeDraft(newId(), { ...stored, title });
    tell(`Another tab changed this mission at the same time. Its text is under Drafts, as “${title}”.`);
  }

  function write(stored: Draft | undefined): void {
    const draft = wanted();
    if (!isSame(draft, syncedDraft)) {
      if (stored && !isSame(stored, seen) && stored.text !== text.files().text) setAside(stored);
      if (draft) void requestPersistence();
      if (draft) writeDraft(id, draft);
      else deleteDraft(id);
      seen = draft;
    }
    [syncedText, syncedDraft] = [text.plain.value, draft];
  }

  function sync(): void {
    const stored = readDraft(id);
    try {
      if (!isSame(stored, seen) && text.plain.value === syncedText) follow(stored);
      else write(stored);
      state.value = seen ? 'stored' : 'absent';
    } catch {
      state.value = 'refused';
    }
  }

  return { state, sync };
}
