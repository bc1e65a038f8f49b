/** Reads a carry's text, or that of a whole result which holds one. */
import * as z from 'zod';
import { errorAt, type Diagnostic } from '../diagnostic.js';
import { checkCarry, pathOfFault } from '../model/carry.js';
import type { Carry } from '../schema/carry.js';
import { check, diagnosticsOf, isSound, openDocument } from './json/document.js';
import { findProperty, nodeAt } from './json/tree.js';

const CODE = 'carry';

export function loadCarry(text: string): { carry: Carry | undefined; diagnostics: Diagnostic[] } {
  const document = openDocument(text);
  const node = findProperty(document.root, 'carry') ?? document.root;
  // The missions' reader refuses a repeated key, and spells an accented id as the mission does.
  const value = node && check(document, node, z.unknown(), { label: 'The carry', code: CODE }).data;
  if (!node || !isSound(document)) return { carry: undefined, diagnostics: diagnosticsOf(document) };
  try {
    if (value === null) throw new RangeError('This game had not ended, so it has nothing to hand on.');
    return { carry: checkCarry(value), diagnostics: [] };
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    document.complaints.push(errorAt(CODE, nodeAt(node, pathOfFault(thrown)).offset, thrown.message));
    return { carry: undefined, diagnostics: diagnosticsOf(document) };
  }
}
