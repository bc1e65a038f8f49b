/** The requests of `horizon agent`. Raise the version for any change that an older client would misread. */
import * as z from 'zod';
import { OWNSHIP } from '../../content/schema/common.js';
import { DIFFICULTIES } from '../../content/schema/difficulty.js';
import { describeIssueAndValue } from '../../content/schema/issues.js';
import { quote, suggest } from '../../content/suggest.js';
import { isCompound } from '../../math/plain-data.js';
import { InputError } from '../terminal.js';

/** It covers the meaning of each feature and action too, since a trained policy depends on those. */
export const PROTOCOL_VERSION = 1;

/** The most games that are open at once, and the most requests in a batch. */
export const MOST_GAMES = 4096;

const seed = z.union([z.string(), z.number()], 'must be text or a number');
const game = z
  .int()
  .min(0)
  .max(MOST_GAMES - 1)
  .default(0);

const generated = z.strictObject({
  theatre: z.string().optional(),
  seed: seed.optional(),
  difficulty: z.number().optional(),
  situation: z.string().optional(),
});

const SCHEMAS = {
  version: z.strictObject({ op: z.literal('version') }),
  reset: z.strictObject({
    op: z.literal('reset'),
    game,
    mission: z.string().optional(),
    generate: generated.optional(),
    seed: seed.optional(),
    deal: z.string().optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    seats: z.array(z.string()).optional(),
    stepSeconds: z.number().optional(),
    maxSeconds: z.number().optional(),
    record: z.boolean().optional(),
    encoding: z.enum(['json', 'base64']).default('json'),
  }),
  step: z.strictObject({
    op: z.literal('step'),
    game,
    action: z.number().optional(),
    actions: z.record(z.string(), z.number()).optional(),
  }),
  picture: z.strictObject({ op: z.literal('picture'), game, seat: z.string().default(OWNSHIP) }),
  result: z.strictObject({ op: z.literal('result'), game }),
  save: z.strictObject({ op: z.literal('save'), game, file: z.string() }),
  close: z.strictObject({ op: z.literal('close'), game }),
};

export type Op = keyof typeof SCHEMAS;
export type Request<Name extends Op = Op> = z.output<(typeof SCHEMAS)[Name]>;

const OPS = Object.keys(SCHEMAS);

function describe(op: Op, issue: z.core.$ZodIssue): string {
  const field = issue.path.length > 0 ? quote(issue.path.join('.')) : op;
  if (issue.code !== 'unrecognized_keys') return `${field} ${describeIssueAndValue(issue)}.`;
  const [key = ''] = issue.keys;
  const known = Object.keys((issue.path.length > 0 ? generated : SCHEMAS[op]).shape);
  return `${field} has no key ${quote(key)}. ${suggest(key, known)}`;
}

export function readRequest(value: unknown): Request {
  const op = isCompound(value) && 'op' in value ? value.op : undefined;
  if (typeof op !== 'string')
    throw new InputError(['A request is an object with an "op", such as {"op": "version"}.']);
  if (!Object.hasOwn(SCHEMAS, op)) throw new InputError([`There is no op ${quote(op)}. ${suggest(op, OPS)}`]);
  const { data, error } = SCHEMAS[op as Op].safeParse(value, { reportInput: true });
  if (data) return data;
  throw new InputError(error.issues.slice(0, 1).map((issue) => describe(op as Op, issue)));
}
