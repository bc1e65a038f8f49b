/** How the editor's page and `horizon edit` speak of the one file. POST reads it, and PUT writes it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const FILE_PATH = 'file';
/** The page's address ends in this and a secret, which each request repeats as its bearer token. */
export const KEY_PREFIX = '#key=';
/** The answer to a PUT whose If-Match is not the version on disk. */
export const CHANGED_ON_DISK = 412;

export interface FileOnDisk {
  /** The same for the same path. */
  readonly id: string;
  readonly name: string;
  /** With its own line ends and byte-order mark. */
  readonly text: string;
  readonly version: string;
  /** It has been moved or deleted, and the text is what it last held. A PUT writes it again. */
  readonly isMissing: boolean;
  /** The theatre files in its folder, each as its name and its text. */
  readonly beside: readonly (readonly [string, string])[];
}

/** Drafts store it, so it must stay the same for the same text. */
export const versionOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
