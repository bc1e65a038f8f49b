/**
 * Puts bytes on disk whole or not at all. It throws the system's errors; `output.ts` decides what may be written.
 * write-file-atomic is not used, since it mistakes a partial write on a full disk for success.
 */
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

export type Content = string | Uint8Array;

const PERMISSION_BITS = 0o777;

function copyAccess(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  // The group comes first, since only root may give a file away. Some file systems have no owners or modes at all.
  for (const change of [
    () => fs.fchownSync(descriptor, -1, gid),
    () => fs.fchownSync(descriptor, uid, -1),
    () => fs.fchmodSync(descriptor, mode & PERMISSION_BITS),
  ])
    try {
      change();
    } catch {
      continue;
    }
}

/** Fails if the path is taken, even by a link to nowhere. It gets the owner and permissions of `model`. */
export function createWhole(path: string, content: Content, model?: fs.Stats): void {
  const descriptor = fs.openSync(path, 'wx', model && model.mode & PERMISSION_BITS);
  try {
    try {
      if (model) copyAccess(descriptor, model);
      // Unlike writeSync, this goes on after a short write, and so meets the error behind it.
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (thrown) {
    fs.rmSync(path, { force: true });
    throw thrown;
  }
}

export interface StagedFile {
  /** Puts it in the place of the old file, in one step. */
  putInPlace(): void;
  /** Does nothing after `putInPlace`. */
  discard(): void;
}

/** Writes a temporary file beside `path`, or beside the file that `path` links to, so that the link is kept. */
export function stageWhole(path: string, content: Content): StagedFile {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync.native(path) : path;
  const temporary = join(
    fs.realpathSync.native(dirname(target)),
    `.horizon-${randomBytes(6).toString('hex')}.tmp`,
  );
  createWhole(temporary, content, old);
  return {
    putInPlace: () => fs.renameSync(temporary, target),
    discard: () => fs.rmSync(temporary, { force: true }),
  };
}
