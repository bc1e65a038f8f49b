/** The shipped theatres' files. Node's build replaces this module with one in which they are checked already. */
import ocean from '../../../theatres/ocean.json' with { type: 'json' };
import sea from '../../../theatres/sea.json' with { type: 'json' };
import space from '../../../theatres/space.json' with { type: 'json' };
import type { TheatreFile } from '../schema/theatre.js';
import { EXTENDS } from './extend-theatre.js';

export interface ShippedFile {
  readonly id: string;
  readonly text: () => string;
  /** False if its text extends another theatre. */
  readonly isWhole: boolean;
  /** What checking its text gives, if the build has done that. */
  readonly checked?: () => TheatreFile;
}

/** The first is the default. */
export const SHIPPED_FILES: readonly ShippedFile[] = [sea, ocean, space].map((file) => ({
  id: file.id,
  text: () => JSON.stringify(file),
  isWhole: !(EXTENDS in file),
}));
