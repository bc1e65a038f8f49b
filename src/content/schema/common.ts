import * as z from 'zod';
import { RATINGS } from './ratings.js';
import { hinted, type IdKind, type TermKind } from './hints.js';
import { LIMITS } from './limits.js';

/** The contact id that means the player's ship. */
export const OWNSHIP = 'ownship';

export const words = z.string().regex(/\S/, 'must not be empty');

export const declares = (kind: IdKind, again = false): z.ZodString =>
  hinted(words, { declares: { kind, again } });

export const refers = (kind: IdKind): z.ZodString => hinted(words, { refers: kind });

export const term = (kind: TermKind): z.ZodString => hinted(z.string(), { term: kind });

export const contactId = hinted(words, { refers: 'contact', builtIn: OWNSHIP }).describe(
  'A contact id, or "ownship".',
);

export const contactOrGroup = hinted(contactId, { alsoRefers: 'group' }).describe(
  'A contact id, a group’s name, or "ownship".',
);

export const signed = z.number().min(-LIMITS.magnitude).max(LIMITS.magnitude);
export const amount = z.number().min(0).max(LIMITS.magnitude);
export const positive = z.number().positive({ abort: true }).min(LIMITS.smallest).max(LIMITS.magnitude);
export const share = z.number().min(0).max(1);
export const count = z.int().min(0);

export const seconds = z.number().min(0).describe('Seconds.');
export const nm = z.number().min(0).describe('Nautical miles.');
export const knots = amount.describe('Knots.');
export const degrees = signed.describe('Degrees clockwise from north.');
export const percent = z.number().min(0).max(100);

export const point = z
  .strictObject({
    x: signed.describe('Nautical miles east of the origin.'),
    y: signed.describe('Nautical miles north of the origin.'),
  })
  .meta({ id: 'point', description: 'Nautical miles east (x) and north (y).' });

export const route = z.array(point).min(1);

export const allegiance = z.enum(['friendly', 'neutral', 'hostile']);
export type Allegiance = z.output<typeof allegiance>;

export const returnSize = z.enum(['small', 'medium', 'large']);
export type ReturnSize = z.output<typeof returnSize>;

export const lightChannel = z.enum(['thermal', 'reflection', 'plume', 'flash']);
export type LightChannel = z.output<typeof lightChannel>;

export const transponderMode = z.enum(['civil', 'mil']);

export const rating = z.enum(RATINGS);

/** `"c_1"` or `{ "id": "c_1" }`, read as the id. */
export const bareId = (id: z.ZodString, key = 'id'): z.ZodType<string> =>
  z
    .union([id, z.strictObject({ [key]: id })])
    .transform((value) => (typeof value === 'string' ? value : String(value[key])));
