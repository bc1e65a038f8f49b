/** Decides when the draft is written, and when other tabs' drafts and the file are looked at. */
import { addressWith } from '../site.js';
import type { MissionText } from './mission-text.js';
import type { Saving } from './saving.js';

const [WRITE_AFTER_MS, WRITE_AT_LEAST_EVERY_MS, LOOK_EVERY_MS] = [500, 10_000, 2000];

/** It runs for as long as the page lives. */
export function startAutosave({ draft, disk }: Saving, text: MissionText, draftId: string): void {
  let syncedMs = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sync(): void {
    clearTimeout(timer);
    syncedMs = performance.now();
    draft.sync();
  }

  text.doc.subscribe(() => {
    // The address must name the draft before a reload can begin, and a timer would be too late.
    if (!disk && draft.state.peek() === 'absent') return queueMicrotask(sync);
    // Writing a long text is felt, so it waits for a pause in the typing, though not for ever.
    clearTimeout(timer);
    timer = setTimeout(sync, performance.now() - syncedMs > WRITE_AT_LEAST_EVERY_MS ? 0 : WRITE_AFTER_MS);
  });
  // A page that was frozen has missed its storage events, so it looks again whenever it is shown.
  for (const type of ['storage', 'blur', 'focus', 'pagehide', 'pageshow', 'visibilitychange'])
    addEventListener(type, sync);
  addEventListener('beforeunload', (event) => {
    sync();
    if (draft.state.value === 'refused') event.preventDefault();
  });
  if (disk) {
    setInterval(() => void disk.look(), LOOK_EVERY_MS);
    addEventListener('focus', () => void disk.look());
  } else {
    draft.state.subscribe((state) => {
      if (state === 'stored') history.replaceState(null, '', addressWith({ edit: draftId }));
    });
  }
}
