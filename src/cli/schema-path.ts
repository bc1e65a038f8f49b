import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath, type FileKind } from './files.js';

/** The value of `$schema` for a new file. */
export function schemaSeenFrom(file: string, kind: FileKind): string {
  const schema = packagePath(`schemas/${kind}.schema.json`);
  const path = relative(dirname(resolve(file)), schema);
  // On Windows, no relative path leads to another drive.
  return isAbsolute(path) ? pathToFileURL(schema).href : path.split(sep).map(encodeURIComponent).join('/');
}
