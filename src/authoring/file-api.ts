/** How the editor's page and `horizon edit` speak of the one file. POST reads it, and PUT writes it. */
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
  readonly beside: readonly (readonly [string, string])[];
}
