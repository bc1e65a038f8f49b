/** Questions about a zod schema's structure, for the reader. */
import type { Node } from 'jsonc-parser';
import * as z from 'zod';
import { formatList } from '../../../math/format.js';
import { quote } from '../../suggest.js';
import { TYPE_WORDS } from '../../schema/issues.js';
import { hintOf, type Hint } from '../../schema/hints.js';

export type Schema = z.core.$ZodType;
type Definition = z.core.$ZodTypes['_zod']['def'];

export interface SchemaInfo {
  /** The schema under any optional, default, nullable, lazy and transform wrappers. */
  readonly core: Schema;
  readonly definition: Definition;
  readonly hint: Hint;
  readonly optional: boolean;
  readonly nullable: boolean;
  /** The keywords that it accepts, if it accepts only keywords. */
  readonly keywords: readonly string[] | undefined;
  /** An object's keys. */
  readonly fields: ReadonlyMap<string, Schema>;
  /** A union's alternatives, with unions inside it spread out. */
  readonly branches: readonly SchemaInfo[];
  /** The checks on an object or a list, apart from those on its parts. */
  readonly rules: Schema | undefined;
}

export function inspectSchema(schema: Schema): SchemaInfo {
  const definition = (schema as z.core.$ZodTypes)._zod.def;
  const hint = hintOf(schema);
  const wrap = (inner: Schema, changes: Partial<SchemaInfo> = {}): SchemaInfo => {
    const info = inspectSchema(inner);
    return { ...info, ...changes, hint: { ...info.hint, ...hint } };
  };
  switch (definition.type) {
    case 'optional':
    case 'default':
    case 'prefault':
      return wrap(definition.innerType, { optional: true });
    case 'nullable':
      return wrap(definition.innerType, { nullable: true });
    case 'lazy':
      return wrap(definition.getter());
    case 'pipe':
      return wrap(definition.in);
    default:
      return {
        core: schema,
        definition,
        hint,
        optional: false,
        nullable: false,
        keywords: keywordsOf(definition),
        fields: new Map(definition.type === 'object' ? Object.entries(definition.shape) : []),
        branches:
          definition.type === 'union' ? definition.options.map(inspectSchema).flatMap(alternativesOf) : [],
        rules: rulesOf(definition),
      };
  }
}

function rulesOf({ type, checks = [] }: Definition): Schema | undefined {
  const isCompound = type === 'object' || type === 'array';
  return isCompound && checks.length > 0
    ? z.unknown().check(...(checks as z.core.$ZodCheck<unknown>[]))
    : undefined;
}

function keywordsOf(definition: Definition): string[] | undefined {
  if (definition.type === 'enum') return Object.values(definition.entries).map(String);
  if (definition.type === 'literal' && typeof definition.values[0] === 'string')
    return definition.values.map(String);
  return undefined;
}

export function jsonTypeOf({ definition }: SchemaInfo): Node['type'] | undefined {
  switch (definition.type) {
    case 'object':
    case 'map':
      return 'object';
    case 'enum':
      return 'string';
    case 'literal':
      if (typeof definition.values[0] === 'boolean') return 'boolean';
      return typeof definition.values[0] === 'string' ? 'string' : 'number';
    case 'array':
    case 'string':
    case 'number':
    case 'boolean':
      return definition.type;
    default:
      return undefined;
  }
}

const alternativesOf = (info: SchemaInfo): readonly SchemaInfo[] =>
  info.definition.type === 'union' ? info.branches : [info];

export function describeExpected(info: SchemaInfo): string {
  const words = alternativesOf(info).flatMap((branch) => {
    const type = jsonTypeOf(branch);
    if (branch.definition.type === 'literal' && type !== 'string')
      return branch.definition.values.map(String);
    return branch.keywords?.map(quote) ?? (type ? TYPE_WORDS[type] : 'a value');
  });
  return formatList([...new Set(words)], 'or');
}

export function describeFound(node: Node): string {
  if (node.type === 'string') return quote(node.value as string);
  return node.children ? TYPE_WORDS[node.type] : String(node.value);
}

/** What to do about a value of the wrong type, where the type alone does not say. */
export function describeRemedy(info: SchemaInfo, node: Node): string {
  const type = jsonTypeOf(info);
  if (node.type === 'null') return info.optional ? 'Leave the key out instead.' : '';
  if (type === 'number' && /\d/.test(String(node.value)))
    return 'Write it as 600 or 2.5, with no units or separators.';
  if (type === 'string' && !node.children && !info.keywords) return `Write ${quote(String(node.value))}.`;
  if (type === 'array') return 'Put even a single entry in square brackets.';
  const objects = alternativesOf(info).filter(({ fields }) => fields.size > 0);
  const needed = [...(objects[0]?.fields ?? [])].flatMap(([name, field]) =>
    inspectSchema(field).optional ? [] : quote(name),
  );
  const keys = objects.length > 1 ? needed.slice(0, 1) : needed;
  return keys.length > 0 ? `Such an object needs ${formatList(keys, 'and')}.` : '';
}
