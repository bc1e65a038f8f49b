/** The list's own limit cannot see the contacts that effects spawn. They are counted before the slow work of reading. */
import type { Node } from 'jsonc-parser';
import { errorAt } from '../diagnostic.js';
import { LIMITS } from '../schema/limits.js';
import type { Document } from './json/document.js';
import { findProperty } from './json/tree.js';

function entriesOf(holder: Node, key: string): Node[] {
  const list = findProperty(holder, key);
  return (list?.type === 'array' && list.children) || [];
}

export const contactsIn = (root: Node): { listed: Node[]; spawned: Node[] } => ({
  listed: entriesOf(root, 'contacts'),
  spawned: [...entriesOf(root, 'nodes'), ...entriesOf(root, 'events')]
    .flatMap((node) => [node, ...entriesOf(node, 'options')])
    .flatMap((holder) => entriesOf(holder, 'effects'))
    .flatMap((effect) => findProperty(effect, 'spawnContact') ?? []),
});

/** Returns false, having complained, if a spawned contact is the one too many. */
export function checkContactCount(document: Document, root: Node): boolean {
  const { listed, spawned } = contactsIn(root);
  const first = spawned[LIMITS.contacts - listed.length];
  if (!first) return true;
  const message = `With those that are spawned, there are more contacts than the limit of ${LIMITS.contacts}. Remove some.`;
  document.complaints.push(errorAt('limit', first.offset, message));
  return false;
}
