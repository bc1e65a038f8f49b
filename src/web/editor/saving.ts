/** Keeps the text: as a draft in the browser always, and under `horizon edit` in its file when the author saves. */
import { computed, type ReadonlySignal } from '@preact/signals';
import { versionOf } from '../../authoring/file-api.js';
import { createDraftSync, type DraftSync } from './draft-sync.js';
import type { Draft } from './drafts.js';
import { createFileSync, type FileSync } from './file-sync.js';
import type { MissionText } from './mission-text.js';
import type { Opened } from './opening.js';

export interface Saving {
  readonly draft: DraftSync;
  readonly disk: FileSync | undefined;
  /** For the top bar. */
  readonly status: ReadonlySignal<string>;
}

interface Edited {
  readonly text: MissionText;
  readonly title: () => string | undefined;
  readonly tell: (notice: string | null) => void;
}

const DRAFT_STATUS = { stored: 'Draft kept in this browser', absent: 'No draft yet', refused: 'Not saved' };

export function createSaving(opened: Opened, { text, title, tell }: Edited): Saving {
  /** While the text is still this, it is not worth a draft. */
  let untouchedText = opened.isInAddress ? text.plain.value : undefined;

  function wanted(): Draft | undefined {
    if (disk ? disk.isSaved.value : text.plain.value === untouchedText) return undefined;
    untouchedText = undefined;
    const files = text.files();
    const version = disk && { version: disk.baseVersion.value };
    return { ...files, title: title() ?? files.name, savedMs: Date.now(), ...version };
  }

  function onFollow(stored: Draft | undefined): void {
    if (disk) {
      // If the draft is gone, the text was saved or discarded, so it has no unsaved edits to keep.
      disk.baseVersion.value = stored?.version ?? versionOf(text.files().text);
      void disk.look();
    } else if (!stored)
      tell('This draft was deleted in another tab. If you change it here, it is kept again.');
  }

  const draft = createDraftSync({ id: opened.draftId, text, wanted, onFollow, tell });
  const disk = opened.disk && createFileSync({ ...opened.disk, text, syncDraft: draft.sync, tell });
  const status = computed(() => {
    if (!disk) return DRAFT_STATUS[draft.state.value];
    if (!disk.isSaved.value) return 'Not saved';
    return disk.fault.value === null ? 'Saved' : 'File out of reach';
  });
  draft.sync();
  return { draft, disk, status };
}
