import type { Diagnostic } from '../diagnostic.js';
import { sharedFile } from '../schema/shared.js';
import type { ReadBeside } from './beside.js';
import { checkContactCount } from './count-contacts.js';
import { withIncludes } from './include.js';
import { check, diagnosticsOf, openDocument } from './json/document.js';
import { placeContacts, withoutRepeats } from './templates.js';

/** Checks what can be checked without a mission, which supplies the theatre and may declare any id that the file uses. */
export function checkShared(
  text: string,
  fileName: string,
  readBeside: ReadBeside,
): { diagnostics: Diagnostic[] } {
  const document = openDocument(text);
  const root = document.root && withIncludes(document, document.root, readBeside, fileName);
  const unplaced = root && checkContactCount(document, root) && placeContacts(root, document.complaints);
  if (!unplaced) return { diagnostics: diagnosticsOf(document) };
  check(document, root, sharedFile, { label: 'The shared file', code: 'shape', isPart: true });
  const complaints = withoutRepeats(document.complaints, unplaced).filter(
    ({ code }) => code !== 'unknownTemplate',
  );
  return { diagnostics: diagnosticsOf({ ...document, complaints }) };
}
