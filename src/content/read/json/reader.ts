/**
 * Walks a syntax tree beside its schema. It forgives what is only a matter of typing (letter case,
 * numbers in quotes), and reports any other fault at its token. It never stops at a fault, so
 * that one pass finds them all. Keys in the tree are rewritten to their proper spelling, so that a
 * path into the data also finds its place in the text.
 */
import type { Node } from 'jsonc-parser';
import * as z from 'zod';
import { errorAt, type Complaint } from '../../diagnostic.js';
import { ruleOf, type Vocabulary } from '../../schema/hints.js';
import { describeIssue } from '../../schema/issues.js';
import { inKeyOrder } from '../../schema/key-order.js';
import { LIMITS } from '../../schema/limits.js';
import { findIgnoringCase, nearest, quote, suggest } from '../../suggest.js';
import type { Names } from './names.js';
import {
  describeExpected,
  describeFound,
  describeRemedy,
  inspectSchema,
  jsonTypeOf,
  type Schema,
  type SchemaInfo,
} from './shapes.js';
import { findProperty, nodeAt, propertiesOf } from './tree.js';

export interface Reading {
  readonly vocabulary: Vocabulary | undefined;
  readonly complaints: Complaint[];
  readonly names: Names;
  readonly infos: Map<Schema, SchemaInfo>;
  /** Set when a limit cuts the reading short, after which missing names mean nothing. */
  abandoned: boolean;
}

/** What a value is called in messages, and the rule that a fault in it breaks. */
interface ErrorContext {
  readonly label: string;
  readonly code: string;
}

/** Allowed in any object, for editors and for the author. */
const ANNOTATIONS = ['$schema', 'notes'];

const DECIMAL = /^\s*[+\-−]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;

function complain(reading: Reading, node: Node, code: string, message: string): void {
  if (reading.abandoned) return;
  reading.complaints.push(errorAt(code, node.offset, message));
  if (reading.complaints.length > LIMITS.errors) reading.abandoned = true;
}

function infoOf(reading: Reading, schema: Schema): SchemaInfo {
  const info = reading.infos.get(schema) ?? inspectSchema(schema);
  reading.infos.set(schema, info);
  return info;
}

const knownWords = (reading: Reading, info: SchemaInfo): readonly string[] | undefined =>
  info.hint.term ? reading.vocabulary?.[info.hint.term] : info.keywords;

/** Undefined if the value is faulty. An object or a list is returned with what could be read of it. */
export function readValue(reading: Reading, node: Node, schema: Schema, context: ErrorContext): unknown {
  return readInspected(reading, node, infoOf(reading, schema), context);
}

function readInspected(reading: Reading, node: Node, info: SchemaInfo, outer: ErrorContext): unknown {
  if (reading.abandoned) return undefined;
  const { definition, hint } = info;
  const context = hint.code ? { label: outer.label, code: hint.code } : outer;
  if (definition.type === 'unknown') return readAnything(reading, node);
  if (node.type === 'null' && info.nullable) return null;

  const type = jsonTypeOf(info);
  const candidates = info.branches.filter((branch) => jsonTypeOf(branch) === node.type);
  if (candidates.length > 0) return readUnion(reading, node, candidates, context);
  const numeric = [info, ...info.branches].find((branch) => jsonTypeOf(branch) === 'number');
  if (numeric && node.type === 'string' && DECIMAL.test(node.value as string)) {
    return checkLeaf(reading, node, numeric, Number((node.value as string).replace('−', '-')), context);
  }
  if (type === 'boolean' && node.type === 'string' && /^(true|false)$/i.test(node.value as string)) {
    return (node.value as string).toLowerCase() === 'true';
  }
  if (type !== node.type) {
    const message =
      `${context.label} must be ${describeExpected(info)}, not ${describeFound(node)}. ${describeRemedy(info, node)}`.trim();
    complain(reading, node, hint.shapeCode ?? context.code, message);
    return undefined;
  }

  if (definition.type === 'object') return readObject(reading, node, info, context);
  if (definition.type === 'map')
    return readMap(reading, node, definition.keyType, definition.valueType, context);
  if (definition.type === 'array') return readList(reading, node, info, definition.element, context);
  if (node.type === 'string') return readText(reading, node, info, context);
  return checkLeaf(reading, node, info, node.value, context);
}

function checkLeaf<T>(
  reading: Reading,
  node: Node,
  info: SchemaInfo,
  value: T,
  context: ErrorContext,
): T | undefined {
  const issue = z.safeParse(info.core, value).error?.issues[0];
  if (!issue) return value;
  const message = `${context.label} ${describeIssue(issue)}; it is ${describeFound(node)}.`;
  complain(reading, node, ruleOf(issue) ?? context.code, message);
  return undefined;
}

/** The rules on a list or an object as a whole. They run whatever is wrong inside it, which zod's own pass would not do. */
function checkWhole(
  reading: Reading,
  node: Node,
  { rules }: SchemaInfo,
  value: unknown,
  context: ErrorContext,
): void {
  if (!rules || reading.abandoned) return;
  for (const issue of z.safeParse(rules, value).error?.issues ?? []) {
    const code = ruleOf(issue);
    if (code) complain(reading, nodeAt(node, issue.path), code, issue.message);
    else complain(reading, node, context.code, `${context.label} ${describeIssue(issue)}.`);
  }
}

function readText(reading: Reading, node: Node, info: SchemaInfo, context: ErrorContext): string | undefined {
  // An accent can be saved in two ways that look alike, and both must give the same id.
  const text = (node.value as string).normalize();
  const known = knownWords(reading, info);
  if (known) {
    const word = findIgnoringCase(text.trim(), known);
    if (word === undefined && !reading.abandoned)
      complain(
        reading,
        node,
        context.code,
        `${context.label} cannot be ${quote(text)}. ${suggest(text, known)}`,
      );
    return word;
  }

  const { declares, refers, alsoRefers, builtIn, placeholders } = info.hint;
  const { offset } = node;
  if (declares)
    reading.names.declared.push({ kind: declares.kind, again: declares.again ?? false, id: text, offset });
  if (refers && text.trim())
    reading.names.used.push({ kind: refers, also: alsoRefers, id: text, builtIn, offset });
  for (const use of placeholders?.(text) ?? []) {
    if ('refers' in use)
      reading.names.used.push({ kind: use.refers, id: use.id, builtIn: use.builtIn, offset });
    else complain(reading, node, use.code, use.message);
  }
  return checkLeaf(reading, node, info, text, context);
}

function readList(
  reading: Reading,
  node: Node,
  info: SchemaInfo,
  element: Schema,
  context: ErrorContext,
): unknown[] {
  const entries = node.children ?? [];
  const { limit } = info.hint;
  if (limit !== undefined && entries.length > limit) {
    complain(
      reading,
      node,
      'limit',
      `${context.label} has ${entries.length} entries; the limit is ${limit}. Remove some.`,
    );
    reading.abandoned = true;
    return [];
  }
  const values: unknown[] = [];
  for (const entry of entries) {
    if (reading.abandoned) break;
    const label = `Entry ${values.length + 1} of ${context.label}`;
    values.push(readValue(reading, entry, element, { label, code: context.code }));
  }
  checkWhole(reading, node, info, values, context);
  return values;
}

/** Objects in a union are told apart by their first key, whose value is a keyword. */
function readUnion(reading: Reading, node: Node, candidates: SchemaInfo[], context: ErrorContext): unknown {
  const [only] = candidates;
  if (only && candidates.length === 1) return readInspected(reading, node, only, context);
  const tagged = candidates.map((branch) => {
    const [key = '', schema] = branch.fields.entries().next().value ?? [];
    return { branch, key, words: schema && knownWords(reading, infoOf(reading, schema)) };
  });
  const [first] = tagged;
  if (!first) return undefined;

  const tag = findProperty(node, first.key);
  const typed = tag?.type === 'string' ? (tag.value as string).trim() : '';
  // If the theatre did not load, a branch whose tags come from the theatre accepts any tag.
  const chosen = tagged.find(({ words }) => !words || findIgnoringCase(typed, words) !== undefined);
  if (chosen) return readInspected(reading, node, chosen.branch, context);

  const advice = suggest(
    typed,
    tagged.flatMap(({ words }) => words ?? []),
  );
  if (tag) complain(reading, tag, context.code, `"${first.key}" cannot be ${describeFound(tag)}. ${advice}`);
  else complain(reading, node, context.code, `${context.label} has no "${first.key}". ${advice}`);
  // The object's id is still declared, or every use of it would be reported too.
  const idSchema = first.branch.fields.get('id');
  const id = findProperty(node, 'id');
  if (id && idSchema) readValue(reading, id, idSchema, { label: '"id"', code: context.code });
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

function readObject(reading: Reading, node: Node, info: SchemaInfo, context: ErrorContext): object {
  const { fields } = info;
  const names = [...fields.keys()];
  const properties = propertiesOf(node);
  const present = new Set(properties.map(({ name }) => name.trim().toLowerCase()));
  const values = new Map<string, unknown>();
  const annotations = new Set<string>();
  let hasUnknownKey = false;

  for (const { key, value, name: typed } of properties) {
    if (reading.abandoned) break;
    let name = findIgnoringCase(typed.trim(), names);
    if (name === undefined) {
      const annotation = findIgnoringCase(typed.trim(), ANNOTATIONS);
      if (annotation) {
        if (!isRepeated(reading, annotations, annotation, key)) annotations.add(annotation);
        continue;
      }
      const special = info.hint.unknownKey?.(typed);
      complain(
        reading,
        key,
        special?.code ?? context.code,
        special?.message ?? `Unknown key ${quote(typed)}. ${suggest(typed, names)}`,
      );
      // Reading a misspelt key as the intended one avoids a second complaint that the key is missing.
      name = special?.message ? undefined : nearest(typed, names);
      if (name === undefined || present.has(name.toLowerCase()) || values.has(name)) {
        hasUnknownKey = true;
        continue;
      }
    }
    const schema = fields.get(name);
    if (!schema || isRepeated(reading, values, name, key)) continue;
    key.value = name;
    values.set(name, readValue(reading, value, schema, { label: `"${name}"`, code: context.code }));
  }

  for (const [name, schema] of fields) {
    if (values.has(name)) continue;
    const field = infoOf(reading, schema);
    if (!field.optional) {
      complain(
        reading,
        node,
        field.hint.shapeCode ?? field.hint.code ?? context.code,
        `${context.label} has no "${name}". Add it, as ${describeExpected(field)}.`,
      );
    } else if (schema._zod.def.type === 'prefault' && field.definition.type === 'object') {
      // An absent block is read as an empty one, which may have required keys of its own.
      readInspected(reading, { ...node, children: [] }, field, { label: `"${name}"`, code: context.code });
    }
  }
  // An unknown key may be a misspelling of one that a rule requires, so the rules would report it twice.
  if (info.rules && !hasUnknownKey) {
    const partly = Object.fromEntries([...values].map(([name, value]) => [name, value ?? null]));
    checkWhole(reading, node, info, partly, context);
  }
  return Object.fromEntries(values);
}

/** A Map, so that keys such as `__proto__` are only names. */
function readMap(
  reading: Reading,
  node: Node,
  keySchema: Schema,
  valueSchema: Schema,
  context: ErrorContext,
): Map<string, unknown> {
  const values = new Map<string, unknown>();
  const keyInfo = infoOf(reading, keySchema);
  const holdsAnything = infoOf(reading, valueSchema).definition.type === 'unknown';
  for (const { key, value, name: typed } of propertiesOf(node)) {
    if (reading.abandoned) break;
    // The keys are the author's own names, so "notes" is an annotation only where it cannot be an entry.
    const isText = value.type === 'string' || value.type === 'array';
    if (isText && !holdsAnything && findIgnoringCase(typed.trim(), ANNOTATIONS)) continue;
    if (isRepeated(reading, values, typed, key)) continue;
    const name = readText(reading, key, keyInfo, { label: `A key of ${context.label}`, code: context.code });
    if (name === undefined || isRepeated(reading, values, name, key)) continue;
    key.value = name;
    values.set(name, readValue(reading, value, valueSchema, { label: quote(name), code: context.code }));
  }
  return values;
}

function readAnything(reading: Reading, node: Node): unknown {
  if (node.type === 'array') return (node.children ?? []).map((entry) => readAnything(reading, entry));
  if (node.type === 'string') return (node.value as string).normalize();
  if (node.type !== 'object') return node.value;
  const values = new Map<string, unknown>();
  for (const { key, value, name: typed } of propertiesOf(node)) {
    const name = typed.normalize();
    if (!isRepeated(reading, values, name, key)) values.set(name, readAnything(reading, value));
  }
  return Object.fromEntries(inKeyOrder(values));
}
