/** The HTTP API between the editor's page and `horizon edit`. POST reads the file, and PUT writes it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const FILE_PATH = 'file';
/** The page's address ends in this and a secret, which each request repeats as its bearer token. */
export const KEY_PREFIX = '#key=';
/** The answer to a PUT whose If-Match is not the version on disk. */
export const CHANGED_ON_DISK = 412;

export interface FileOnDisk {
  /** An id that depends only on the file's path. */
  readonly id: string;
  readonly name: string;
  /** The text as on disk, with its line ends and byte-order mark. */
  readonly text: string;
  readonly version: string;
  /** The file was moved or deleted, and `text` is what it last held. A PUT creates it again. */
  readonly isMissing: boolean;
  /** The theatre files in its folder, each as its name and its text. */
  readonly beside: readonly (readonly [string, string])[];
}

/** A hash of the text. Saved drafts store it, so the algorithm must not change. */
export const versionOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
