/** Lays a theatre over the one that it extends. Syntax trees are merged, so every value keeps its place in the text. */
import { findNodeAtOffset, getNodePath, type Node } from 'jsonc-parser';
import { errorAt, type Complaint, type Path } from '../diagnostic.js';
import { LIMITS } from '../schema/limits.js';
import { quote, suggest } from '../suggest.js';
import {
  findProperty,
  isNamed,
  nodeAt,
  propertiesOf,
  shift,
  withoutProperty,
  withProperties,
  type Property,
} from './json/tree.js';

export const EXTENDS = 'extends';

const isFit = ([table, , key, ...deeper]: readonly string[]): boolean =>
  table === 'designs' && key === 'fit' && deeper.length === 0;

/** A design's list of items, as an object that holds each under its id. */
const byId = (list: Node): Node =>
  withProperties(
    { ...list, type: 'object' },
    (list.children ?? []).map((item) => ({
      key: findProperty(item, 'id') ?? item,
      value: withoutProperty(item, 'id'),
    })),
  );

const asList = (items: Node): Node => ({
  ...items,
  type: 'array',
  children: propertiesOf(items).flatMap((item) => {
    const { key, value } = item;
    if (value.type !== 'object') return isNamed(item, 'notes') ? [] : value;
    return withProperties(value, [{ key: { ...key, value: 'id' }, value: key }, ...propertiesOf(value)]);
  }),
});

function merge(base: Node, own: Node, path: readonly string[], complaints: Complaint[]): Node {
  if (own.type !== 'object') return own;
  if (base.type === 'array' && isFit(path)) return asList(merge(byId(base), own, path, complaints));
  if (base.type !== 'object') return own;

  const inherited = propertiesOf(base);
  const changes = new Map<Property, Property>();
  const added: Property[] = [];
  const exact = new Map(inherited.map((property) => [property.name.normalize(), property]));
  for (const property of propertiesOf(own)) {
    if (complaints.length > LIMITS.errors) break;
    const { key, value, name } = property;
    const twin = exact.get(name.normalize()) ?? inherited.find((other) => isNamed(other, name));
    if (twin && changes.has(twin))
      complaints.push(
        errorAt('duplicateKey', key.offset, `The key ${quote(name)} appears twice. Remove one.`),
      );
    else if (twin) changes.set(twin, property);
    else if (value.type !== 'null') added.push(property);
    else {
      const advice = suggest(name, [...exact.keys()]);
      complaints.push(errorAt('theatre', key.offset, `There is no ${quote(name)} to remove. ${advice}`));
    }
  }
  const kept = inherited.flatMap((property) => {
    const change = changes.get(property);
    if (!change) return property;
    if (change.value.type === 'null') return [];
    const inner = [...path, property.name.trim().toLowerCase()];
    return {
      key: { ...change.key, value: property.name },
      value: merge(property.value, change.value, inner, complaints),
    };
  });
  return withProperties(own, [...kept, ...added]);
}

/** The entry of `own`, such as an item of gear that it removes, that an inherited value or one of its keys names. */
function changeNamedBy(node: Node, own: Node): Node | undefined {
  const names = (node.type === 'object' ? propertiesOf(node).map(({ value }) => value) : [node]).map(
    ({ value }): unknown => value,
  );
  const changes = propertiesOf(own)
    .flatMap(({ value }) => (value.type === 'object' ? propertiesOf(value) : []))
    .filter(({ name }) => names.includes(name));
  return (changes.find(({ value }) => value.type === 'null') ?? changes[0])?.key;
}

/** The nearest thing in `own` that can have broken an inherited value. */
function causeOf(broken: Node, own: Node): Node | undefined {
  for (let node = broken; node.parent; node = node.parent) {
    const path = getNodePath(node);
    const written = nodeAt(own, path);
    const isWritten = written !== nodeAt(own, path.slice(0, -1)) && path.length > 1;
    const cause = isWritten ? written : node.type === 'property' ? undefined : changeNamedBy(node, own);
    if (cause) return cause;
  }
  return undefined;
}

/** The removed entry that held this name, as gear holds the name of the system that it provides. */
function removalOf({ value: name }: Node, base: Node, own: Node): Node | undefined {
  const holdsName = (node: Node | undefined): boolean =>
    node?.children?.some(holdsName) ?? (name !== undefined && node?.value === name);
  for (const table of propertiesOf(own))
    for (const entry of table.value.type === 'object' ? propertiesOf(table.value) : [])
      if (entry.value.type === 'null' && holdsName(findProperty(findProperty(base, table.name), entry.name)))
        return entry.key;
  return undefined;
}

const spell = (path: Path): string =>
  path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');

export interface Extended {
  readonly root: Node;
  /** Moves a complaint about something inherited to the change that caused it. */
  readonly blame: (complaint: Complaint) => Complaint;
}

/** `base` is whole, and its tree is used up. */
export function extendTheatre(base: Node, own: Node, link: Node, complaints: Complaint[]): Extended {
  // What is inherited is known by its negative offset.
  shift(base, -base.offset - base.length - 1);
  function blame(complaint: Complaint): Complaint {
    const broken = complaint.offset < 0 && findNodeAtOffset(base, complaint.offset);
    if (!broken) return complaint;
    const place = `${spell(getNodePath(broken))}, which comes from ${quote(String(link.value))}`;
    return {
      ...complaint,
      offset: (changeNamedBy(broken, own) ?? removalOf(broken, base, own) ?? causeOf(broken, own) ?? link)
        .offset,
      message: `This breaks ${place}: ${complaint.message}`,
    };
  }
  for (const { key } of propertiesOf(own)
    .filter((property) => isNamed(property, EXTENDS))
    .slice(1))
    complaints.push(errorAt('duplicateKey', key.offset, 'A theatre can extend only one other. Remove this.'));
  return { root: merge(base, withoutProperty(own, EXTENDS), [], complaints), blame };
}
