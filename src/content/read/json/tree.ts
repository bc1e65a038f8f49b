/** Looks up properties and paths in a syntax tree. */
import type { Node } from 'jsonc-parser';
import type { Writable } from '../../../math/plain-data.js';

interface Property {
  readonly key: Writable<Node>;
  readonly value: Node;
  readonly name: string;
}

export function propertiesOf(node: Node): Property[] {
  const properties: Property[] = [];
  for (const { children } of node.children ?? []) {
    const key = children?.[0];
    const value = children?.[1];
    if (key && value) properties.push({ key, value, name: key.value as string });
  }
  return properties;
}

const spelling = (name: string): string => name.trim().toLowerCase();

/** The value of the property with that name, in any letter case. */
export const findProperty = (node: Node | undefined, name: string): Node | undefined =>
  node?.type === 'object'
    ? propertiesOf(node).find((property) => spelling(property.name) === spelling(name))?.value
    : undefined;

/** The deepest node that the path reaches: a default or a shorthand has no text of its own. */
export function nodeAt(root: Node, path: readonly PropertyKey[]): Node {
  let node = root;
  for (const step of path) {
    const next =
      node.type === 'array'
        ? node.children?.[Number(step)]
        : node.children?.find(({ children }) => children?.[0]?.value === step)?.children?.[1];
    if (!next) break;
    node = next;
  }
  return node;
}
