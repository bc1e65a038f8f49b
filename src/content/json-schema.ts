/** The published JSON Schemas, for completion and hover help in editors. */
import * as z from 'zod';
import { withExtending, withIncluding, withTemplates, type JsonSchema } from './partial-schemas.js';
import { campaignFile } from './schema/campaign.js';
import { carryFile } from './schema/carry.js';
import { generatorFile } from './schema/generator.js';
import { hintOf } from './schema/hints.js';
import { missionFile } from './schema/mission.js';
import { scriptFile } from './schema/script.js';
import { sharedFile } from './schema/shared.js';
import { theatreFile } from './schema/theatre.js';
import type { Theatre } from './model/theatre.js';

/** VS Code's own keywords, without which it marks comments in a `.json` file as errors. */
const LENIENT = { allowComments: true, allowTrailingCommas: true };

function convert(schema: z.core.$ZodType, theatres: readonly Theatre[]): JsonSchema {
  const shared: Record<string, JsonSchema> = {};
  const termsOf = (word: z.core.$ZodType): string[] | undefined => {
    const { term } = hintOf(word);
    return term && [...new Set(theatres.flatMap(({ vocabulary }) => vocabulary[term]))];
  };

  function part(inner: z.core.$ZodType): JsonSchema {
    const { $defs, ...converted } = z.toJSONSchema(inner, { io: 'input', unrepresentable: 'any', override });
    Object.assign(shared, $defs);
    delete converted.$schema;
    return converted;
  }

  function override({
    zodSchema,
    jsonSchema,
  }: {
    zodSchema: z.core.$ZodTypes;
    jsonSchema: JsonSchema;
  }): void {
    const definition = zodSchema._zod.def;
    // Examples, not an enum: a mission's own theatre may have other words.
    const terms = termsOf(zodSchema);
    if (terms) jsonSchema.examples = terms;
    const { limit, declares, refers, alsoRefers, builtIn, term } = hintOf(zodSchema);
    const names = {
      'x-declares': declares?.kind,
      'x-refers': refers,
      'x-alsoRefers': alsoRefers,
      'x-builtIn': builtIn,
      'x-term': term,
    };
    for (const [key, value] of Object.entries(names)) if (value !== undefined) jsonSchema[key] = value;
    if (limit !== undefined) jsonSchema.maxItems = limit;
    // A shared object that is described afresh is only a reference to its definition.
    if (jsonSchema.$ref !== undefined) delete jsonSchema.properties;
    else if (definition.type === 'object')
      jsonSchema.properties = { ...jsonSchema.properties, $schema: { type: 'string' }, notes: {} };
    if (definition.type !== 'map') return;
    const value = part(definition.valueType);
    const notes = { anyOf: [{ type: 'string' }, { type: 'array' }, value] };
    const known = (termsOf(definition.keyType) ?? []).map((key): [string, JsonSchema] => [key, value]);
    Object.assign(jsonSchema, {
      type: 'object',
      properties: { ...Object.fromEntries(known), notes },
      additionalProperties: value,
      propertyNames: part(definition.keyType),
    });
  }

  const root = part(schema);
  return { $schema: 'https://json-schema.org/draft/2020-12/schema', ...LENIENT, ...root, $defs: shared };
}

export const buildJsonSchemas = (
  theatres: readonly Theatre[],
): Record<'mission' | 'shared' | 'script' | 'theatre' | 'generator' | 'campaign' | 'carry', object> => ({
  mission: withIncluding(withTemplates(convert(missionFile, theatres))),
  shared: withTemplates(convert(sharedFile, theatres)),
  generator: convert(generatorFile, theatres),
  campaign: convert(campaignFile, theatres),
  carry: { ...z.toJSONSchema(carryFile, { io: 'input' }), ...LENIENT },
  script: convert(scriptFile, theatres),
  theatre: withExtending(convert(theatreFile, theatres)),
});
