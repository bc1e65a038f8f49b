import { basename } from 'node:path';
import { quote } from '../content/suggest.js';
import { stemOf } from './files.js';

/**
 * A mission is known by its stem: in a site's addresses, and in the name of its folder of pins. So this says what is
 * wrong if another of `files` has the same one. Letter case is ignored, as it is by some disks and hosts.
 */
export function stemClashOf(file: string, files: readonly string[]): string | undefined {
  const key = (path: string): string => stemOf(path).toLowerCase();
  const other = files.find((each) => basename(each) !== basename(file) && key(each) === key(file));
  return (
    other &&
    `${[basename(file), basename(other)].sort().join(' and ')} would both be the mission ${quote(stemOf(file))}. Give one of them another name.`
  );
}
