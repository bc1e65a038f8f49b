/** Under `horizon edit`: loads the file when it changes, saves it when asked, and overwrites neither side unasked. */
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { versionOf, type FileOnDisk } from '../../authoring/file-api.js';
import { plainOf } from '../../authoring/line-ends.js';
import type { FileRequests } from './file-requests.js';
import type { MissionText } from './mission-text.js';

export interface OpenedFile {
  readonly requests: FileRequests;
  readonly file: FileOnDisk;
  /** The version of the file that the opened text grew from. */
  readonly baseVersion: string;
}

export interface FileSync {
  /** As it was last read. */
  readonly file: ReadonlySignal<FileOnDisk>;
  /** The version of the file that the text grew from. */
  readonly baseVersion: Signal<string>;
  /** The file, as it was last read, is there and holds the text. */
  readonly isSaved: ReadonlySignal<boolean>;
  /** The file has changed under unsaved edits. */
  readonly isInConflict: ReadonlySignal<boolean>;
  /** Why the file cannot be read, if it cannot. */
  readonly fault: ReadonlySignal<string | null>;
  /** What a change on disk has replaced, for as long as the author is being told of it. */
  readonly replacedText: Signal<string | null>;
  readonly look: () => Promise<void>;
  readonly save: () => Promise<void>;
  /** The two ways out of a conflict. */
  readonly saveOverFile: () => Promise<void>;
  readonly takeFile: () => void;
}

export interface FileSource extends OpenedFile {
  readonly text: MissionText;
  readonly syncDraft: () => void;
  readonly tell: (notice: string | null) => void;
}

export function createFileSync({ requests, text, syncDraft, tell, ...opened }: FileSource): FileSync {
  const [file, baseVersion] = [signal(opened.file), signal(opened.baseVersion)];
  const [fault, replacedText] = [signal<string | null>(null), signal<string | null>(null)];
  const isInConflict = signal(false);
  const isSaved = computed(() => !file.value.isMissing && text.plain.value === plainOf(file.value.text));
  let [isSaving, lookCount, knownVersion] = [false, 0, opened.baseVersion];

  /** Loads the file, unless the text has edits that the file lacks. */
  function follow(now: FileOnDisk): void {
    const [mine, isAlike] = [text.files().text, text.plain.value === plainOf(now.text)];
    if (!isAlike && versionOf(mine) !== baseVersion.value) return;
    text.load(now.text);
    baseVersion.value = now.version;
    if (isAlike) return;
    if (now.version !== knownVersion) replacedText.value = mine;
    else tell('The unsaved changes were given up in another tab, so this one shows the file again.');
  }

  function reconcile(now: FileOnDisk): void {
    [file.value, fault.value] = [now, null];
    if (JSON.stringify(now.beside) !== JSON.stringify(text.beside.value)) text.beside.value = now.beside;
    const isApart = (): boolean => now.version !== baseVersion.value && !now.isMissing;
    if (isApart()) follow(now);
    isInConflict.value = isApart();
    knownVersion = now.version;
  }

  async function look(): Promise<void> {
    const ticket = ++lookCount;
    const answer = await requests.read().catch((thrown: unknown) => thrown as Error);
    // Another tab's unsaved edits count as this one's, so they must be in the text first.
    syncDraft();
    // A save or a newer read has overtaken this read.
    if (isSaving || ticket !== lookCount) return;
    if (answer instanceof Error) fault.value = answer.message;
    else reconcile(answer);
    syncDraft();
  }

  async function write(versionToReplace: () => string): Promise<void> {
    if (isSaving) return;
    syncDraft();
    isSaving = true;
    // Clears the error from the previous save.
    tell(null);
    try {
      const saved = await requests.write(text.files().text, versionToReplace());
      if (saved) [baseVersion.value, replacedText.value] = [saved.version, null];
      reconcile(saved ?? (await requests.read()));
    } catch (thrown) {
      tell(`Not saved. ${(thrown as Error).message}`);
    }
    isSaving = false;
    lookCount++;
    syncDraft();
  }

  function takeFile(): void {
    replacedText.value = null;
    text.replace(file.value.text);
    reconcile(file.value);
    syncDraft();
  }

  reconcile(opened.file);
  return {
    file,
    baseVersion,
    isSaved,
    isInConflict,
    fault,
    replacedText,
    look,
    save: () => write(() => baseVersion.value),
    saveOverFile: () => write(() => file.value.version),
    takeFile,
  };
}
