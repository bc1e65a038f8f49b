/** The ways to open a mission for editing, and which draft each one writes to. */
import { withOnlyNeeded } from '../../authoring/needed-files.js';
import { isSupportingFile, readMissionFiles, unusedFileFaults, type MissionFiles } from '../mission-files.js';
import { newId } from '../storage/ids.js';
import { findDraft, readDraft } from './drafts.js';
import type { FileRequests } from './file-requests.js';
import type { OpenedFile } from './file-sync.js';

export interface Opened {
  readonly draftId: string;
  readonly files: MissionFiles;
  /** The address opens these files again, so they need no draft until they are changed. */
  readonly isInAddress?: boolean;
  /** Under `horizon edit`. */
  readonly disk?: OpenedFile;
}

/** Refuses a second mission. Any theatre or shared file is kept, since the author may be about to name it. */
export async function readPicked(picked: readonly File[]): Promise<MissionFiles> {
  const files = await readMissionFiles(picked);
  const needed = new Map(withOnlyNeeded(files).beside);
  const faults = unusedFileFaults(files, (name) => isSupportingFile(name) || needed.has(name));
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return files;
}

/** Opening the same thing twice makes one draft. */
export const openNew = (files: MissionFiles): Opened => ({ draftId: findDraft(files) ?? newId(), files });

export const openCopy = (files: MissionFiles): Opened => ({ draftId: newId(), files, isInAddress: true });

/** Throws an Error whose message is for the author. */
export function openDraft(draftId: string): Opened {
  const draft = readDraft(draftId);
  if (!draft) throw new Error('This browser has no such draft. To pass a mission on, use Share.');
  const files = { name: draft.name, text: draft.text, beside: draft.beside };
  // Changes to a file stay as they are, for the next "horizon edit" of it.
  return draft.version === undefined ? { draftId, files } : openCopy(files);
}

/** With any unsaved changes that this browser has kept. */
export async function openFile(requests: FileRequests): Promise<Opened> {
  const file = await requests.read();
  const { id, name, beside } = file;
  const { text, version = file.version } = readDraft(id) ?? file;
  return { draftId: id, files: { name, text, beside }, disk: { requests, file, baseVersion: version } };
}
