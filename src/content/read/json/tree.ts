/** Looks up properties and paths in a syntax tree. */
import type { Node } from 'jsonc-parser';
import type { Writable } from '../../../math/plain-data.js';

export interface Property {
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

export const spelling = (name: string): string => name.trim().toLowerCase();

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

export const isNamed = (property: Property, name: string): boolean =>
  spelling(property.name) === spelling(name);

/** A copy of the object, at the same place in the text, with these properties. */
export const withProperties = (node: Node, properties: readonly Omit<Property, 'name'>[]): Node => ({
  ...node,
  children: properties.map(({ key, value }) => ({
    type: 'property',
    offset: key.offset,
    length: key.length + value.length,
    children: [key, value],
  })),
});

/** Only the first of that name goes, so that a repeated key is not lost unnoticed. */
export function withoutProperty(node: Node, name: string): Node {
  const properties = propertiesOf(node);
  const found = properties.find((property) => isNamed(property, name));
  return withProperties(
    node,
    properties.filter((property) => property !== found),
  );
}

/** Moves a tree's offsets, so that they cannot be taken for those of a tree that it is merged with. */
export function shift(node: Writable<Node>, by: number): void {
  node.offset += by;
  for (const child of node.children ?? []) shift(child, by);
}

/** The tree as JSON. Going through an object would put keys such as "2" out of order. */
export function textOf(node: Node): string {
  if (!node.children) return JSON.stringify(node.value);
  const parts = node.children.map(textOf);
  if (node.type === 'property') return parts.join(':');
  return node.type === 'array' ? `[${parts.join()}]` : `{${parts.join()}}`;
}
