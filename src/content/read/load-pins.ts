import * as z from 'zod';
import type { Diagnostic } from '../diagnostic.js';
import { check, diagnosticsOf, isSound, openDocument } from './json/document.js';
import { words } from '../schema/common.js';

const pin = z.strictObject({
  outcome: words,
  script: words.refine(
    (name) => !/[\\/]/.test(name),
    'must be a file beside this one, named without any folder',
  ),
  seed: z.union([z.string(), z.number()]).transform(String),
  deal: words.optional(),
  /** What was said when it was pinned, with spaces between the ids. It only helps to explain a failure. */
  nodes: z.string().optional(),
});
export type Pin = z.output<typeof pin>;

export function loadPins(text: string): { pins: Pin[] | undefined; diagnostics: Diagnostic[] } {
  const document = openDocument(text);
  const data =
    document.root &&
    check(document, document.root, z.array(pin), { label: 'The list of pins', code: 'script' }).data;
  return { pins: isSound(document) ? data : undefined, diagnostics: diagnosticsOf(document) };
}
