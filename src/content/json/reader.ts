/**
 * Walks a syntax tree beside its schema. It forgives what is only a matter of typing (letter case,
 * numbers in quotes), and complains at the very token for the rest. It never stops at a fault, so
 * that one pass finds them all. Keys in the tree are rewritten to their proper spelling, so that a
 * path into the data also finds its place in the text.
 */
import type { Node } from 'jsonc-parser';
import * as z from 'zod';
import type { Writable } from '../../math/plain-data.js';
import type { Complaint } from '../diagnostic.js';
import { LIMITS } from '../limits.js';
import { findIgnoringCase, nearest, quote, suggest } from '../suggest.js';
import type { Vocabulary } from './hints.js';
import type { Names } from './names.js';
import {
  branchesOf,
  describeExpected,
  describeFound,
  describeIssue,
  jsonTypeOf,
  keywordsOf,
  shapeOf,
  type Schema,
  type Shape,
} from './shapes.js';

export interface Reading {
  readonly vocabulary: Vocabulary | undefined;
  readonly complaints: Complaint[];
  readonly names: Names;
  /** Objects that lost a key, on which a rule about several keys would only mislead. */
  readonly damaged: Set<Node>;
  readonly shapes: Map<Schema, Shape>;
  /** Set when a limit cuts the reading short, after which missing names mean nothing. */
  abandoned: boolean;
}

/** What a value is called in messages, and the rule that a fault in it breaks. */
interface Place {
  readonly label: string;
  readonly code: string;
}

interface Property {
  readonly key: Writable<Node>;
  readonly value: Node;
  readonly name: string;
}

/** Allowed in any object, for editors and for the author. */
const ANNOTATIONS = ['$schema', 'notes'];

const DECIMAL = /^\s*[+\-−]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

export function propertiesOf(node: Node): Property[] {
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? { key, value, name: key.value as string } : [],
  );
}

export const findProperty = (node: Node | undefined, name: string): Node | undefined =>
  node?.type === 'object'
    ? propertiesOf(node).find((property) => property.name.toLowerCase() === name.toLowerCase())?.value
    : undefined;

function complain(reading: Reading, node: Node, code: string, message: string): void {
  reading.complaints.push({ severity: 'error', code, message, offset: node.offset });
  if (reading.complaints.length > LIMITS.errors) reading.abandoned = true;
}

function cachedShape(reading: Reading, schema: Schema): Shape {
  const shape = reading.shapes.get(schema) ?? shapeOf(schema);
  reading.shapes.set(schema, shape);
  return shape;
}

const knownWords = (reading: Reading, shape: Shape): readonly string[] | undefined =>
  shape.hint.term ? reading.vocabulary?.[shape.hint.term] : keywordsOf(shape);

export function readValue(reading: Reading, node: Node, schema: Schema, place: Place): unknown {
  return readShape(reading, node, cachedShape(reading, schema), place);
}

function readShape(reading: Reading, node: Node, shape: Shape, around: Place): unknown {
  if (reading.abandoned) return undefined;
  const { definition, hint } = shape;
  const place = hint.code ? { label: around.label, code: hint.code } : around;
  if (definition.type === 'unknown') return readAnything(reading, node);
  if (node.type === 'null' && shape.nullable) return null;

  const type = jsonTypeOf(shape);
  const candidates =
    definition.type === 'union' ? branchesOf(shape).filter((branch) => jsonTypeOf(branch) === node.type) : [];
  if (candidates.length > 0) return readUnion(reading, node, candidates, place);
  if (type === 'number' && node.type === 'string' && DECIMAL.test(node.value as string)) {
    return checkLeaf(reading, node, shape, Number((node.value as string).replace('−', '-')), place);
  }
  if (type === 'boolean' && node.type === 'string' && /^(true|false)$/i.test(node.value as string)) {
    return (node.value as string).toLowerCase() === 'true';
  }
  if (type !== node.type) {
    const advice =
      type === 'number' && /\d/.test(String(node.value))
        ? ' Write it with a decimal point, and no units or separators.'
        : '';
    const message = `${place.label} must be ${describeExpected(shape)}, not ${describeFound(node)}.${advice}`;
    complain(reading, node, hint.shapeCode ?? place.code, message);
    return undefined;
  }

  if (definition.type === 'object') return readObject(reading, node, shape, definition.shape, place);
  if (definition.type === 'map')
    return readMap(reading, node, definition.keyType, definition.valueType, place);
  if (definition.type === 'array') return readList(reading, node, shape, definition.element, place);
  if (node.type === 'string') return readText(reading, node, shape, place);
  return checkLeaf(reading, node, shape, node.value, place);
}

function checkLeaf<T>(reading: Reading, node: Node, shape: Shape, value: T, place: Place): T {
  const issue = z.safeParse(shape.core, value).error?.issues[0];
  if (issue)
    complain(
      reading,
      node,
      place.code,
      `${place.label} ${describeIssue(issue)}; it is ${describeFound(node)}.`,
    );
  return value;
}

function readText(reading: Reading, node: Node, shape: Shape, place: Place): string | undefined {
  const text = node.value as string;
  const known = knownWords(reading, shape);
  if (known) {
    const word = findIgnoringCase(text.trim(), known);
    if (word === undefined)
      complain(reading, node, place.code, `${place.label} cannot be ${quote(text)}. ${suggest(text, known)}`);
    return word;
  }

  const { declares, refers, builtIn, template } = shape.hint;
  const { offset } = node;
  if (declares)
    reading.names.declared.push({ kind: declares.kind, again: declares.again ?? false, id: text, offset });
  if (refers && text.trim()) reading.names.used.push({ kind: refers, id: text, builtIn, offset });
  for (const use of template?.(text) ?? []) {
    if ('refers' in use)
      reading.names.used.push({ kind: use.refers, id: use.id, builtIn: use.builtIn, offset });
    else complain(reading, node, use.code, use.message);
  }
  return checkLeaf(reading, node, shape, text, place);
}

function readList(reading: Reading, node: Node, shape: Shape, element: Schema, place: Place): unknown[] {
  const entries = node.children ?? [];
  const { limit } = shape.hint;
  if (limit !== undefined && entries.length > limit) {
    complain(
      reading,
      node,
      'limit',
      `${place.label} has ${entries.length} entries; the limit is ${limit}. Remove some.`,
    );
    reading.abandoned = true;
    return [];
  }
  const values = entries.map((entry, index) =>
    readValue(reading, entry, element, { label: `Entry ${index + 1} of ${place.label}`, code: place.code }),
  );
  // Only the length is of interest here; the entries have been checked above.
  for (const check of shape.core._zod.def.checks ?? []) {
    if (check._zod.def.check === 'custom') continue;
    const issue = z
      .array(z.unknown())
      .check(check as z.core.$ZodCheck<unknown[]>)
      .safeParse(values).error?.issues[0];
    if (issue) complain(reading, node, place.code, `${place.label} ${describeIssue(issue)}.`);
  }
  return values;
}

/** Objects in a union are told apart by their first key, whose value is a keyword. */
function readUnion(reading: Reading, node: Node, candidates: Shape[], place: Place): unknown {
  const tagged = candidates.map((branch) => {
    const [key = '', schema] =
      branch.definition.type === 'object' ? (Object.entries(branch.definition.shape)[0] ?? []) : [];
    return { branch, key, words: (schema && knownWords(reading, cachedShape(reading, schema))) ?? [] };
  });
  const [first] = tagged;
  if (!first) return undefined;
  if (tagged.length === 1) return readShape(reading, node, first.branch, place);

  const tag = findProperty(node, first.key);
  const typed = tag?.type === 'string' ? (tag.value as string).trim() : '';
  const chosen = tagged.find(({ words }) => findIgnoringCase(typed, words) !== undefined);
  if (chosen) return readShape(reading, node, chosen.branch, place);

  const advice = suggest(
    typed,
    tagged.flatMap(({ words }) => words),
  );
  if (tag) complain(reading, tag, place.code, `"${first.key}" cannot be ${describeFound(tag)}. ${advice}`);
  else complain(reading, node, place.code, `${place.label} has no "${first.key}". ${advice}`);
  // Its id still counts, or every use of it would be reported too.
  const idSchema =
    first.branch.definition.type === 'object' ? first.branch.definition.shape['id'] : undefined;
  const id = findProperty(node, 'id');
  if (id && idSchema) readValue(reading, id, idSchema, { label: '"id"', code: place.code });
  return undefined;
}

function isRepeated(
  reading: Reading,
  seen: { has(name: string): boolean },
  name: string,
  key: Node,
): boolean {
  if (seen.has(name))
    complain(reading, key, 'duplicateKey', `The key ${quote(name)} appears twice. Remove one.`);
  return seen.has(name);
}

function readObject(
  reading: Reading,
  node: Node,
  shape: Shape,
  fields: z.core.$ZodShape,
  place: Place,
): object {
  const names = Object.keys(fields);
  const properties = propertiesOf(node);
  const values = new Map<string, unknown>();
  const annotations = new Set<string>();

  for (const { key, value, name: typed } of properties) {
    let name = findIgnoringCase(typed.trim(), names);
    if (name === undefined) {
      const annotation = findIgnoringCase(typed, ANNOTATIONS);
      if (annotation) {
        if (!isRepeated(reading, annotations, annotation, key)) annotations.add(annotation);
        continue;
      }
      const special = shape.hint.unknownKey?.(typed);
      complain(
        reading,
        key,
        special?.code ?? place.code,
        special?.message ?? `Unknown key ${quote(typed)}. ${suggest(typed, names)}`,
      );
      // Reading a slip as the key it was meant to be avoids a second complaint that the key is missing.
      name = special?.message ? undefined : nearest(typed, names);
      if (name === undefined || findProperty(node, name) || values.has(name)) {
        reading.damaged.add(node);
        continue;
      }
    }
    const schema = fields[name];
    if (!schema || isRepeated(reading, values, name, key)) continue;
    key.value = name;
    values.set(name, readValue(reading, value, schema, { label: `"${name}"`, code: place.code }));
    if (values.get(name) === undefined) reading.damaged.add(node);
  }

  for (const [name, schema] of Object.entries(fields)) {
    if (values.has(name)) continue;
    const field = cachedShape(reading, schema);
    if (!field.optional) {
      complain(
        reading,
        node,
        field.hint.shapeCode ?? field.hint.code ?? place.code,
        `${place.label} has no "${name}". Add it, as ${describeExpected(field)}.`,
      );
    } else if (schema._zod.def.type === 'prefault') {
      // An absent block is read as an empty one, which may have required keys of its own.
      readShape(reading, { ...node, children: [] }, field, { label: `"${name}"`, code: place.code });
    }
  }
  return Object.fromEntries(values);
}

/** A Map, so that keys such as `__proto__` are only names. */
function readMap(
  reading: Reading,
  node: Node,
  keySchema: Schema,
  valueSchema: Schema,
  place: Place,
): Map<string, unknown> {
  const values = new Map<string, unknown>();
  const keyShape = cachedShape(reading, keySchema);
  for (const { key, value, name: typed } of propertiesOf(node)) {
    if (
      typed === 'notes' &&
      value.type === 'string' &&
      cachedShape(reading, valueSchema).definition.type !== 'unknown'
    )
      continue;
    if (isRepeated(reading, values, typed, key)) continue;
    const name = readText(reading, key, keyShape, { label: `A key of ${place.label}`, code: place.code });
    if (name === undefined || isRepeated(reading, values, name, key)) continue;
    key.value = name;
    values.set(name, readValue(reading, value, valueSchema, { label: quote(name), code: place.code }));
  }
  return values;
}

function readAnything(reading: Reading, node: Node): unknown {
  if (node.type === 'array') return (node.children ?? []).map((entry) => readAnything(reading, entry));
  if (node.type !== 'object') return node.value;
  const values = new Map<string, unknown>();
  for (const { key, value, name } of propertiesOf(node)) {
    if (!isRepeated(reading, values, name, key)) values.set(name, readAnything(reading, value));
  }
  return Object.fromEntries(values);
}
