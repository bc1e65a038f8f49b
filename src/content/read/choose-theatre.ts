/** Finds the theatre that a mission names: by id, in a file beside it, or written inline. */
import type { Node } from 'jsonc-parser';
import { errorAt } from '../diagnostic.js';
import type { Theatre } from '../model/theatre.js';
import type { Document } from './json/document.js';
import { describeFound } from './json/shapes.js';
import { findProperty } from './json/tree.js';
import { findTheatre, readTheatre, type TheatreSources } from './load-theatre.js';

export function chooseTheatre(document: Document, root: Node, sources: TheatreSources): Theatre | undefined {
  const node = findProperty(findProperty(root, 'meta'), 'theatre');
  if (node?.type === 'object') return readTheatre(document, node, sources);
  if (node && node.type !== 'string') {
    const message = `"theatre" must be an id, a file name or an object { … }, not ${describeFound(node)}.`;
    return void document.complaints.push(errorAt('theatre', node.offset, message));
  }
  const name = String(node ? node.value : sources.theatres[0]?.id).trim();
  return findTheatre(document, node?.offset ?? 0, name, sources)?.open();
}
