/** Finds the theatre that a mission names: by id, in a file beside it, or written inline. */
import type { Node } from 'jsonc-parser';
import { errorAt } from '../diagnostic.js';
import type { Theatre } from '../model/theatre.js';
import { quote, suggestId } from '../suggest.js';
import type { Document } from './json/document.js';
import { describeFound } from './json/shapes.js';
import { findProperty } from './json/tree.js';
import { loadTheatre, readTheatre } from './load-theatre.js';

export interface TheatreSource {
  readonly id: string;
  readonly open: () => Theatre;
}

export interface TheatreSources {
  /** The first is the default. A later one replaces an earlier one of the same id. */
  readonly theatres: readonly TheatreSource[];
  /** Gives the text of a file beside the mission, or throws an Error that says why it cannot. */
  readonly readBeside?: ((fileName: string) => string) | undefined;
}

function fromFile(
  name: string,
  { readBeside }: TheatreSources,
  complain: (message: string) => undefined,
): Theatre | undefined {
  if (/[\\/]/.test(name))
    return complain('A theatre file must lie beside the mission. Give its name without any folder.');
  if (!readBeside)
    return complain(
      `${quote(name)} cannot be read from here. Write the theatre inline, or pass it in "theatres" and name its id.`,
    );
  let text: string;
  try {
    text = readBeside(name);
  } catch (thrown) {
    return complain(`${quote(name)}: ${thrown instanceof Error ? thrown.message : String(thrown)}`);
  }
  const { theatre, diagnostics } = loadTheatre(text);
  for (const { line, column, message } of diagnostics) complain(`${name}:${line}:${column}: ${message}`);
  return theatre;
}

export function chooseTheatre(document: Document, root: Node, sources: TheatreSources): Theatre | undefined {
  const node = findProperty(findProperty(root, 'meta'), 'theatre');
  if (node?.type === 'object') return readTheatre(document, node);

  const complain = (message: string): undefined =>
    void document.complaints.push(errorAt('theatre', node?.offset ?? 0, message));
  if (node && node.type !== 'string')
    return complain(`"theatre" must be an id, a file name or an object { … }, not ${describeFound(node)}.`);
  const name = String(node ? node.value : sources.theatres[0]?.id).trim();
  if (/\.jsonc?$/i.test(name)) return fromFile(name, sources, complain);

  const theatre = sources.theatres.findLast(({ id }) => id.toLowerCase() === name.toLowerCase());
  if (!theatre) complain(`There is no theatre ${quote(name)}. ${suggestId(name, sources.theatres)}`);
  return theatre?.open();
}
