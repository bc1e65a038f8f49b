import type { Node } from 'jsonc-parser';
import { errorAt, type Diagnostic } from '../diagnostic.js';
import type { Theatre } from '../model/theatre.js';
import { theatreFile } from '../schema/theatre.js';
import { quote, suggestId } from '../suggest.js';
import { isFileName, openBeside, type ReadBeside } from './beside.js';
import { buildTheatre } from './build-theatre.js';
import { EXTENDS, extendTheatre } from './extend-theatre.js';
import {
  check,
  diagnosticsOf,
  isSound,
  openDocument,
  report,
  scratchDocument,
  type Document,
} from './json/document.js';
import { describeFound } from './json/shapes.js';
import { findProperty, textOf } from './json/tree.js';

export interface TheatreSource {
  readonly id: string;
  readonly open: () => Theatre;
  /** Its whole text, where that costs less than opening it. */
  readonly text?: string | undefined;
}

export interface TheatreSources {
  /** The first is the default. A later one replaces an earlier one of the same id. */
  readonly theatres: readonly TheatreSource[];
  /** Gives the text of a file beside the one being loaded, or throws an Error that says why it cannot. */
  readonly readBeside?: ReadBeside | undefined;
  /** The theatre files that are being loaded, outermost first. */
  readonly chain?: readonly string[] | undefined;
}

export interface LoadedTheatre {
  /** Undefined if any diagnostic is an error. */
  readonly theatre: Theatre | undefined;
  readonly diagnostics: Diagnostic[];
}

/** Finds a theatre by its id or its file's name. Whatever is wrong is reported at `offset`. */
export function findTheatre(
  document: Document,
  offset: number,
  name: string,
  sources: TheatreSources,
): TheatreSource | undefined {
  const { theatres, readBeside, chain = [] } = sources;
  const complain = (message: string): undefined =>
    void document.complaints.push(errorAt('theatre', offset, message));
  if (!isFileName(name))
    return (
      theatres.findLast(({ id }) => id.toLowerCase() === name.toLowerCase()) ??
      complain(`There is no theatre ${quote(name)}. ${suggestId(name, theatres)}`)
    );
  const file = openBeside(name, readBeside, chain);
  if ('fault' in file) return complain(file.fault);
  const { theatre, diagnostics } = loadTheatreWith(file.text, { ...sources, chain: [...chain, name] });
  for (const { line, column, message } of diagnostics) complain(`${name}:${line}:${column}: ${message}`);
  return theatre && { id: theatre.id, open: () => theatre };
}

function readWhole(document: Document, root: Node, source: string | null): Theatre | undefined {
  const earlier = document.complaints.length;
  const { data } = check(document, root, theatreFile, { label: 'The theatre', code: 'theatre' });
  if (!data || document.complaints.length > earlier) return undefined;
  const { theatre, problems } = buildTheatre(data, source);
  report(document, root, problems);
  return theatre;
}

function baseOf(document: Document, link: Node, sources: TheatreSources): Node | undefined {
  const complain = (message: string): undefined =>
    void document.complaints.push(errorAt('theatre', link.offset, message));
  if (link.type !== 'string')
    return complain(`"${EXTENDS}" must be one theatre’s id or file name, not ${describeFound(link)}.`);
  const base = findTheatre(document, link.offset, String(link.value).trim(), sources);
  if (!base) return undefined;
  return (
    openDocument(base.text ?? base.open().source ?? '').root ??
    complain(`${quote(base.id)} was written inside a mission, or is too large, so it cannot be extended.`)
  );
}

/** Reads a theatre at any node, since a mission may write one inline. */
export function readTheatre(
  document: Document,
  own: Node,
  sources: TheatreSources,
  source: string | null = null,
): Theatre | undefined {
  const link = findProperty(own, EXTENDS);
  if (!link) return readWhole(document, own, source);
  const base = baseOf(document, link, sources);
  if (!base) return undefined;
  const merged = scratchDocument();
  const { root, blame } = extendTheatre(base, own, link, merged.complaints);
  const theatre = readWhole(merged, root, textOf(root));
  document.complaints.push(...merged.complaints.map(blame));
  return theatre;
}

export function loadTheatreWith(text: string, sources: TheatreSources): LoadedTheatre {
  const document = openDocument(text);
  const theatre = document.root && readTheatre(document, document.root, sources, text);
  return { theatre: isSound(document) ? theatre : undefined, diagnostics: diagnosticsOf(document) };
}
