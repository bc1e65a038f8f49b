/**
 * Fills in the defaults and applies the transforms of a value that the reader has passed. It gives what `schema.parse`
 * would, which checks everything a second time, tries every absent key, and was a third of the time to load a file.
 */
import type * as z from 'zod';
import { jsonTypeOf, keywordsOf, type Schema } from './shapes.js';

type Fields = Record<string, unknown>;

const definitionOf = (schema: Schema): z.core.$ZodTypes['_zod']['def'] =>
  (schema as z.core.$ZodTypes)._zod.def;

const hasDefault = ({ _zod }: Schema): boolean => _zod.optin === 'defaulted';

/** Objects in a union are told apart by their first key. One whose words come from the theatre takes any, so it goes last. */
function fits(branch: Schema, value: unknown): boolean {
  const definition = definitionOf(branch);
  if (jsonTypeOf({ definition }) !== (Array.isArray(value) ? 'array' : typeof value)) return false;
  if (definition.type !== 'object') return true;
  const [key = ''] = Object.keys(definition.shape);
  const words = keywordsOf(definitionOf(definition.shape[key] as Schema));
  return words?.includes((value as Fields)[key] as string) ?? true;
}

/** In the schema's order, since the order of a file's keys must not reach a game. */
function completeObject(shape: z.core.$ZodShape, given: Fields): Fields {
  const entries: [string, unknown][] = [];
  for (const key in shape) {
    const field = shape[key] as Schema;
    if (given[key] !== undefined || hasDefault(field)) entries.push([key, complete(field, given[key])]);
  }
  // Adding so many keys one by one would leave the object slow to read.
  return Object.fromEntries(entries);
}

export function complete(schema: Schema, value: unknown): unknown {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'optional':
      return complete(definition.innerType, value);
    case 'nullable':
      return value === null ? null : complete(definition.innerType, value);
    case 'default':
      return value === undefined ? definition.defaultValue : complete(definition.innerType, value);
    case 'prefault':
      return complete(definition.innerType, value === undefined ? definition.defaultValue : value);
    case 'lazy':
      return complete(definition.getter(), value);
    case 'pipe':
      return complete(definition.out, complete(definition.in, value));
    case 'transform':
      return definition.transform(value, { value, issues: [] });
    case 'union':
      return complete(definition.options.find((branch) => fits(branch, value)) as Schema, value);
    case 'object':
      return completeObject(definition.shape, value as Fields);
    case 'array':
      return (value as unknown[]).map((entry) => complete(definition.element, entry));
    case 'map':
      return new Map(
        Array.from(value as Map<string, unknown>, ([key, entry]) => [
          key,
          complete(definition.valueType, entry),
        ]),
      );
    default:
      return value;
  }
}
