/** Loosens the published JSON Schemas for files that take some of their keys from elsewhere. */
import type * as z from 'zod';
import { SHARED_SECTIONS } from './schema/shared.js';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

const having = (key: string): JsonSchema => ({ type: 'object', required: [key] });

const isSchema = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null;

/** A mission that includes files may have a required section only in those. */
export const withIncluding = ({ required = [], ...mission }: JsonSchema): JsonSchema => ({
  ...mission,
  required: required.filter((key) => !(key in SHARED_SECTIONS)),
  if: having('include'),
  else: { type: 'object', required },
});

/** A contact that is like a template needs nothing else but its id. */
export const withTemplates = (schema: JsonSchema): JsonSchema =>
  JSON.parse(JSON.stringify(schema), (_, value: unknown) => {
    if (!isSchema(value) || !value.required) return value;
    const { like, truth } = value.properties ?? {};
    if (!like || !isSchema(truth)) return value;
    const { required, ...partial } = truth;
    return {
      ...value,
      properties: { ...value.properties, truth: partial },
      required: ['id'],
      if: having('like'),
      else: { type: 'object', required: value.required, properties: { truth: { type: 'object', required } } },
    };
  }) as JsonSchema;

/** A theatre that extends another may leave out any key of an object, or give it as null. A list is given whole. */
export function withExtending({ $schema, $defs = {}, ...whole }: JsonSchema): JsonSchema {
  // The same parts recur hundreds of times, so each is written once.
  const names = new Map<string, string>();
  const parts: Record<string, JsonSchema> = {};
  function shared(schema: JsonSchema): JsonSchema {
    const text = JSON.stringify(schema);
    const name = names.get(text) ?? `change${names.size + 1}`;
    names.set(text, name);
    parts[name] = schema;
    return { $ref: `#/$defs/${name}` };
  }

  const removable = (schema: unknown, key = ''): JsonSchema => {
    const given = isSchema(schema) ? schema : {};
    const byId =
      key === 'fit' ? [{ type: 'object' as const, additionalProperties: removable(given.items) }] : [];
    const { description, ...rest } = partial(given);
    return shared({ description, anyOf: [rest, ...byId, { type: 'null' }] });
  };

  function partial({ $ref, oneOf, anyOf = oneOf, ...own }: JsonSchema): JsonSchema {
    if ($ref) return partial({ ...$defs[$ref.replace('#/$defs/', '')], ...own });
    const { properties, additionalProperties } = own;
    delete own.required;
    if (anyOf) own.anyOf = anyOf.map(partial);
    if (isSchema(additionalProperties)) own.additionalProperties = removable(additionalProperties);
    if (properties)
      own.properties = Object.fromEntries(
        Object.entries(properties).map(([key, value]) => [key, removable(value, key)]),
      );
    return own;
  }

  const { title, allowComments, allowTrailingCommas, ...shape } = whole;
  return {
    ...{ $schema, title, allowComments, allowTrailingCommas },
    if: having('extends'),
    then: partial(shape),
    else: shape,
    $defs: { ...$defs, ...parts },
  };
}
