/** Keeps the text: as a draft in the browser always, and under `horizon edit` in its file when the author saves. */
import { signal, type Signal } from '@preact/signals';
import { CHANGED_ON_DISK, FILE_PATH, KEY_PREFIX, type FileOnDisk } from '../../authoring/file-api.js';
import { plainOf, restored } from '../../authoring/line-ends.js';
import { wordsAt } from '../../authoring/tree.js';
import type { MissionFiles } from '../mission-files.js';
import { addressWith } from '../site.js';
import type { EditorModel } from './editor-model.js';
import { draftWriter } from './drafts.js';

const [KEEP_AFTER_MS, KEEP_AT_LEAST_EVERY_MS, LOOK_EVERY_MS] = [500, 10_000, 2000];

export interface Opened {
  readonly id: string;
  readonly files: MissionFiles;
  /** Under `horizon edit`: the file as it was read, and the version of it that `files` grew from. */
  readonly disk?: { readonly file: FileOnDisk; readonly version: string };
}

export interface Filing {
  readonly status: Signal<string>;
  /** Why the text is not being kept, if it is not. */
  readonly fault: Signal<string | null>;
  /** The file as it now is, if it has changed on disk under unsaved edits. */
  readonly conflict: Signal<FileOnDisk | null>;
  /** The text as its file would have it. */
  readonly files: () => MissionFiles;
  readonly save: (over?: FileOnDisk) => Promise<void>;
  /** Takes the file's text in place of the editor's, in a step that can be undone. */
  readonly adopt: (file: FileOnDisk) => void;
}

/** It gives null if the file is not the version in If-Match, and throws an Error whose message is for the author. */
export async function askForFile(
  method: 'POST' | 'PUT',
  body?: string,
  version = '',
): Promise<FileOnDisk | null> {
  const headers = { Authorization: `Bearer ${location.hash.slice(KEY_PREFIX.length)}`, 'If-Match': version };
  const response = await fetch(FILE_PATH, { method, headers, body: body ?? null }).catch((cause: unknown) => {
    throw new Error('"horizon edit" has stopped. Start it again: your changes are kept in this browser.', {
      cause,
    });
  });
  if (response.status === CHANGED_ON_DISK) return null;
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as FileOnDisk;
}

export function createFiling({ view, revision, parsed, notice }: EditorModel, opened: Opened): Filing {
  const [status, fault, conflict] = [
    signal(''),
    signal<string | null>(null),
    signal<FileOnDisk | null>(null),
  ];
  const write = draftWriter(opened.id);
  let { disk } = opened;
  let keptMs = 0;
  let [isSaving, timer]: [boolean, ReturnType<typeof setTimeout> | undefined] = [false, undefined];
  const isAsOnDisk = (): boolean =>
    disk !== undefined && view.state.doc.toString() === plainOf(disk.file.text);
  const files = (): MissionFiles => ({
    ...opened.files,
    text: restored((disk?.file ?? opened.files).text, view.state.doc.toString()),
  });

  function keep(): void {
    clearTimeout(timer);
    [timer, keptMs] = [undefined, performance.now()];
    status.value = !disk ? 'Draft kept in this browser' : isAsOnDisk() ? 'Saved' : 'Not saved';
    try {
      const title = wordsAt(parsed.value?.root, 'meta', 'title') ?? opened.files.name;
      const id = write(
        isAsOnDisk()
          ? null
          : { ...files(), title, savedMs: Date.now(), ...(disk && { version: disk.version }) },
      );
      if (!disk) history.replaceState(null, '', addressWith({ edit: id }));
      fault.value = null;
    } catch {
      status.value = 'Not saved';
      fault.value = `This browser’s storage is full or blocked, so a reload would lose your work. ${disk ? 'Save' : 'Download'} it.`;
    }
  }

  function settle(file: FileOnDisk): void {
    [disk, conflict.value] = [{ file, version: file.version }, null];
    keep();
  }

  function adopt(file: FileOnDisk): void {
    const [anchor, insert] = [view.state.selection.main.head, plainOf(file.text)];
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      selection: { anchor: Math.min(anchor, insert.length) },
    });
    settle(file);
  }

  async function look(): Promise<void> {
    const before = disk;
    const file = await askForFile('POST');
    // A save that crossed with this request has a later word on the matter.
    if (!file || isSaving || disk !== before) return;
    if (file.version === disk?.version) conflict.value = null;
    else if (isAsOnDisk()) adopt(file);
    else conflict.value = file;
  }

  async function save(over?: FileOnDisk): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    try {
      const file = await askForFile('PUT', files().text, over?.version ?? disk?.version);
      if (file) settle(file);
      else conflict.value = await askForFile('POST');
    } catch (thrown) {
      notice.value = `Not saved. ${(thrown as Error).message}`;
    }
    isSaving = false;
  }

  keep();
  revision.subscribe((count) => {
    if (count === 0) return;
    // Writing a long text is felt, so it waits for a pause in the typing, though not for ever.
    clearTimeout(timer);
    timer = setTimeout(keep, performance.now() - keptMs > KEEP_AT_LEAST_EVERY_MS ? 0 : KEEP_AFTER_MS);
  });
  for (const type of ['pagehide', 'visibilitychange'])
    addEventListener(type, () => timer === undefined || keep());
  addEventListener('beforeunload', (event) => fault.value !== null && event.preventDefault());
  // A file that is missing or half written just now is reported if the author tries to save.
  if (disk) setInterval(() => void look().catch(() => undefined), LOOK_EVERY_MS);
  return { status, fault, conflict, files, save, adopt };
}
