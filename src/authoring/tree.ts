/** A mission's text as the editor sees it: parsed, but not checked, so that a faulty one can still be shown. */
import type { Node } from 'jsonc-parser';
import type { Path } from '../content/diagnostic.js';
import { findProperty, propertiesOf } from '../content/read/json/tree.js';

export interface Parsed {
  readonly text: string;
  readonly root: Node;
}

export type Step = Path[number];

export function childAt(node: Node | undefined, step: Step): Node | undefined {
  if (typeof step === 'number') return node?.type === 'array' ? node.children?.[step] : undefined;
  const exact = node?.type === 'object' && propertiesOf(node).find(({ name }) => name === step);
  return exact ? exact.value : findProperty(node, step);
}

export const find = (node: Node | undefined, path: Path): Node | undefined => path.reduce(childAt, node);

export const membersOf = (node: Node | undefined): [Step, Node][] =>
  node?.type === 'object'
    ? propertiesOf(node).map(({ name, value }) => [name, value])
    : [...(node?.children ?? []).entries()];

export function wordsAt(node: Node | undefined, ...path: Path): string | undefined {
  const found = find(node, path);
  return found?.type === 'string' ? (found.value as string) : undefined;
}

/** The number at `path`. A number in quotes counts too, as it does for the loader. */
export function numberAt(node: Node | undefined, ...path: Path): number | undefined {
  const value: unknown = find(node, path)?.value;
  const figure = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof figure === 'number' && Number.isFinite(figure) ? figure : undefined;
}

export const isSamePath = (a: Path, b: Path): boolean =>
  a.length === b.length && a.every((step, index) => step === b[index]);
