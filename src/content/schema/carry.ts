/** What one game hands to the next. Users keep these, in files and inside recordings, so every later release must read version 1. */
import * as z from 'zod';
import { count, share, words } from './common.js';
import { HARMS } from './flags.js';
import { fitting } from './hull.js';
import { LIMITS } from './limits.js';

export const CARRY_FORMAT = 'horizon-command-carry';
export const CARRY_VERSION = 1;

const byName = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value).optional();

const wear = {
  damage: byName(share).describe('The share of its hit points that each zone or item has lost.'),
  magazines: byName(count).describe('The rounds left in each magazine.'),
  launched: byName(count).describe('How many of its charges each launcher has used.'),
};
const shipWear = z.strictObject(wear);
export type Wear = z.output<typeof shipWear>;

export const carryFile = z
  .strictObject({
    $schema: z.string().optional(),
    format: z.literal(CARRY_FORMAT).describe('Says what the file is.'),
    version: z.literal(CARRY_VERSION).describe('The version of the format.'),
    hull: words
      .optional()
      .describe('The hull of the ship that the fit, the damage and the rounds belong to.'),
    fit: z
      .array(fitting)
      .max(LIMITS.fitItems)
      .optional()
      .describe('Every item aboard, in place of the mission’s own.'),
    ...wear,
    consort: words.optional().describe('The consort that has been hired, by her id in the theatre’s yard.'),
    survivors: byName(shipWear).describe('The state of each consort, by her contact’s id.'),
    absent: z
      .array(words)
      .optional()
      .describe('The ids of contacts that are left out, such as friends that were lost.'),
    flags: byName(z.unknown()).describe(
      'Flags that are set from the start. Each name starts with "campaign.".',
    ),
    conduct: z
      .array(
        z.strictObject({
          name: z.string(),
          allegiance: z.enum(['neutral', 'friendly']),
          harm: z.enum(HARMS),
        }),
      )
      .optional()
      .describe('Every innocent that the ship has fired on, hit or killed so far.'),
  })
  .meta({ title: 'Horizon Command carry' });
export type Carry = z.output<typeof carryFile>;
