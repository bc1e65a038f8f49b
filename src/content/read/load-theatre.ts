import type { Node } from 'jsonc-parser';
import { buildTheatre } from './build-theatre.js';
import type { Diagnostic } from '../diagnostic.js';
import { check, diagnosticsOf, isSound, openDocument, report, type Document } from './json/document.js';
import { theatreFile } from '../schema/theatre.js';
import type { Theatre } from '../model/theatre.js';

/** Reads a theatre at any node, since a mission may write one inline. */
export function readTheatre(
  document: Document,
  root: Node,
  source: string | null = null,
): Theatre | undefined {
  const earlier = document.complaints.length;
  const { data } = check(document, root, theatreFile, { label: 'The theatre', code: 'theatre' });
  if (!data || document.complaints.length > earlier) return undefined;
  const { theatre, problems } = buildTheatre(data, source);
  report(document, root, problems);
  return theatre;
}

/** `theatre` is undefined if any diagnostic is an error. */
export function loadTheatre(text: string): { theatre: Theatre | undefined; diagnostics: Diagnostic[] } {
  const document = openDocument(text);
  const theatre = document.root && readTheatre(document, document.root, text);
  return { theatre: isSound(document) ? theatre : undefined, diagnostics: diagnosticsOf(document) };
}
