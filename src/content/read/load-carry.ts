/** Reads a carry's text, or that of a whole result which holds one. */
import { getNodeValue } from 'jsonc-parser';
import { errorAt, type Diagnostic } from '../diagnostic.js';
import { checkCarry } from '../model/carry.js';
import type { Carry } from '../schema/carry.js';
import { diagnosticsOf, isSound, openDocument } from './json/document.js';
import { findProperty } from './json/tree.js';

export function loadCarry(text: string): { carry: Carry | undefined; diagnostics: Diagnostic[] } {
  const document = openDocument(text);
  if (!document.root || !isSound(document)) return { carry: undefined, diagnostics: diagnosticsOf(document) };
  const node = findProperty(document.root, 'carry') ?? document.root;
  try {
    if (node.type === 'null') throw new RangeError('This game had not ended, so it has nothing to hand on.');
    return { carry: checkCarry(getNodeValue(node)), diagnostics: [] };
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    document.complaints.push(errorAt('carry', node.offset, thrown.message));
    return { carry: undefined, diagnostics: diagnosticsOf(document) };
  }
}
