/** Joins the files that a mission includes to its own syntax tree. */
import type { Node } from 'jsonc-parser';
import { errorAt } from '../diagnostic.js';
import { LIMITS } from '../schema/limits.js';
import { SHARED_SECTIONS } from '../schema/shared.js';
import { findIgnoringCase, quote, suggest } from '../suggest.js';
import { isSharedFile, openBeside, type ReadBeside } from './beside.js';
import { appendFile, type Document } from './json/document.js';
import { describeFound } from './json/shapes.js';
import {
  findProperty,
  isNamed,
  propertiesOf,
  withoutProperty,
  withProperties,
  type Property,
} from './json/tree.js';

const INCLUDE = 'include';
const SECTIONS = Object.keys(SHARED_SECTIONS);
const TABLES = ['speakers', 'templates', 'groups'];
const OTHER_KEYS = ['schemaVersion', INCLUDE, '$schema', 'notes'];

const complain = (document: Document, node: Node, message: string): void =>
  void document.complaints.push(errorAt('include', node.offset, message));

/** The tree of each file that is included, however indirectly, once. Undefined if one cannot be read. */
function gather(
  document: Document,
  root: Node,
  read: ReadBeside | undefined,
  top: string[],
): Node[] | undefined {
  const trees = new Map<string, Node | undefined>();
  let size = document.text.length;

  function open(entry: Node, chain: readonly string[]): boolean {
    const refuse = (message: string): false => {
      complain(document, entry, message);
      return false;
    };
    const name = String(entry.value).trim();
    if (entry.type !== 'string' || !isSharedFile(name))
      return refuse(`A file to include has a name such as "crew.shared.json", not ${describeFound(entry)}.`);
    if (trees.has(name) && !chain.includes(name)) return true;
    const file = openBeside(name, read, chain);
    if ('fault' in file) return refuse(file.fault);
    if ((size += file.text.length) > LIMITS.fileBytes)
      return refuse(`With this file the mission is over ${LIMITS.fileBytes / 1024 / 1024} MB. Shorten it.`);
    const tree = appendFile(document, name, file.text, entry.offset);
    trees.set(name, tree);
    if (tree?.type === 'object') return follow(tree, [...chain, name]);
    if (tree) complain(document, tree, `A shared file is an object { … }, not ${describeFound(tree)}.`);
    return false;
  }

  function follow(tree: Node, chain: readonly string[]): boolean {
    const list = findProperty(tree, INCLUDE);
    if (!list) return true;
    if (list.type === 'array') return (list.children ?? []).map((entry) => open(entry, chain)).every(Boolean);
    complain(document, list, `"${INCLUDE}" must be a list [ … ]. Put even a single name in square brackets.`);
    return false;
  }

  return follow(root, top) ? [...trees.values()].flatMap((tree) => tree ?? []) : undefined;
}

/** The sections of a shared file, having complained of anything else in it. */
function sectionsOf(document: Document, tree: Node): Property[] {
  const seen = new Set<string>();
  return propertiesOf(tree)
    .slice(0, LIMITS.errors)
    .flatMap(({ key, value, name: typed }) => {
      const refuse = (node: Node, message: string): [] => {
        complain(document, node, message);
        return [];
      };
      const name = findIgnoringCase(typed.trim(), [...SECTIONS, ...OTHER_KEYS]);
      if (name === undefined)
        return refuse(
          key,
          `A shared file cannot hold ${quote(typed)}. ${suggest(typed, [...SECTIONS, INCLUDE])}`,
        );
      if (seen.has(name)) return refuse(key, `The key ${quote(name)} appears twice. Remove one.`);
      seen.add(name);
      if (name === 'schemaVersion' && Number(value.value) !== 1)
        return refuse(value, `"schemaVersion" must be 1; it is ${describeFound(value)}.`);
      if (OTHER_KEYS.includes(name)) return [];
      const [type, shape] = TABLES.includes(name) ? ['object', 'an object { … }'] : ['array', 'a list [ … ]'];
      return value.type === type
        ? { key, value, name }
        : refuse(value, `${quote(name)} must be ${shape}, not ${describeFound(value)}.`);
    });
}

function joined(document: Document, own: Node, { name, value }: Property): Node {
  // The mission's own section is of the wrong type, which the reader reports.
  if (own.type !== value.type) return own;
  if (own.type === 'array') return { ...own, children: [...(own.children ?? []), ...(value.children ?? [])] };
  const taken = new Set(propertiesOf(own).map((entry) => entry.name.normalize()));
  const fresh = propertiesOf(value).filter((entry) => {
    const isNote = entry.value.type !== 'object' && isNamed(entry, 'notes');
    if (!taken.has(entry.name.normalize())) return true;
    const message = `Another file’s ${quote(name)} already has ${quote(entry.name)}. Rename one of them.`;
    if (!isNote && document.complaints.length <= LIMITS.errors)
      document.complaints.push(errorAt('duplicateId', entry.key.offset, message));
    return false;
  });
  return withProperties(own, [...propertiesOf(own), ...fresh]);
}

/**
 * What is included comes after the file's own entries, so that those keep their numbers. Undefined if a file cannot be
 * read, since every name in it would then be reported as unknown. `fileName` is that of `root`, if it is a shared file.
 */
export function withIncludes(
  document: Document,
  root: Node,
  readBeside: ReadBeside | undefined,
  fileName?: string,
): Node | undefined {
  if (!findProperty(root, INCLUDE)) return root;
  const trees = gather(document, root, readBeside, fileName === undefined ? [] : [fileName]);
  if (!trees) return undefined;
  for (const { key } of propertiesOf(root)
    .filter((each) => isNamed(each, INCLUDE))
    .slice(1))
    document.complaints.push(
      errorAt('duplicateKey', key.offset, `The key "${INCLUDE}" appears twice. Remove one.`),
    );
  const properties = propertiesOf(withoutProperty(root, INCLUDE));
  for (const section of trees.flatMap((tree) => sectionsOf(document, tree))) {
    const own = properties.find((property) => isNamed(property, section.name));
    if (own) properties[properties.indexOf(own)] = { ...own, value: joined(document, own.value, section) };
    else properties.push(section);
  }
  return withProperties(root, properties);
}
