import * as z from 'zod';
import { hinted } from '../json/hints.js';
import { inKeyOrder } from '../json/key-order.js';
import { findIgnoringCase, quote } from '../suggest.js';
import {
  allegiance,
  amount,
  contactId,
  declares,
  degrees,
  knots,
  nm,
  point,
  positive,
  returnSize,
  route,
  seconds,
  signed,
  term,
  transponderMode,
  words,
} from './common.js';

import { doctrine } from './doctrine.js';

const provoked = { weaponRange: nm.optional().describe('How far it will shoot when provoked, in nm.') };
const aimed = { targetId: contactId, ...provoked };

export const behavior = hinted(
  z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('static'), ...provoked }).describe('Stops.'),
    z.strictObject({ kind: z.literal('cruise'), ...provoked }).describe('Holds its course and speed.'),
    z.strictObject({
      kind: z.literal('patrol'),
      waypoints: route,
      loop: z.boolean().default(false),
      ...provoked,
    }),
    z.strictObject({ kind: z.literal('intercept'), ...aimed }).describe('Steers at its target.'),
    z.strictObject({ kind: z.literal('evade'), ...aimed }).describe('Steers away from its target.'),
    z.strictObject({ kind: z.literal('ram'), ...aimed }).describe('Is its own warhead.'),
    z.strictObject({ kind: z.literal('attack'), ...aimed, firesAt: nm, reloadSeconds: positive.default(30) }),
  ]),
  { code: 'behavior' },
).meta({ id: 'behavior' });
export type Behavior = z.output<typeof behavior>;

export const deception = z
  .strictObject({
    iff: z.string().optional().describe('Makes it squawk. An allegiance word here is its cover.'),
    profile: z.string().optional().describe('The type it passes for.'),
    emitter: z.string().optional().describe('Never shown; words in it can imply a cover.'),
    allegiance: allegiance.optional().describe('The side it passes for.'),
    name: words.optional().describe('The name it goes by until it is seen through.'),
    design: term('design')
      .optional()
      .describe('The ship whose hull and gear it shows. By default, the one that "profile" names.'),
    background: term('background')
      .optional()
      .describe('The kind of chunk that it passes for, in place of all the above.'),
    items: z
      .map(words, term('gear'))
      .transform(inKeyOrder)
      .optional()
      .describe('The gear that an item, or a kind of item, passes for.'),
  })
  .meta({ id: 'deception', description: 'A cover story that every rung short of a close look believes.' });
export type Deception = z.output<typeof deception>;

const truth = z.strictObject({ allegiance, type: words });
const iffMode = z.enum(['none', ...transponderMode.options]);

export const faction = words.describe('Ships of one faction know each other, and share their ping returns.');
export const pingSeconds = z
  .number()
  .min(1)
  .nullable()
  .describe('It pings this often, if it can; null for never.');

const outfit = {
  design: term('design').optional().describe('A hull and its gear, from the theatre.'),
  hull: term('hull')
    .optional()
    .describe('In place of a design: a hull to be fitted from the catalog, by the game’s seed.'),
  favours: z.array(term('maker')).optional().describe('The makers that its generated fit prefers.'),
  doctrine: doctrine.optional(),
  carries: z
    .array(term('gear'))
    .optional()
    .describe('More gear, such as a jammer. It takes no cells, and so makes no heat.'),
  on: z.array(term('item')).optional().describe('A jammer is off unless it is named here.'),
  faction: faction.optional(),
  off: z.array(term('item')).optional().describe('The items, or kinds of item, that start switched off.'),
  pingSeconds: pingSeconds.optional(),
};

const RUNTIME_FIELDS = ['trackNumber', 'detected', 'resolution', 'displayedClass', 'confidence', 'alive'];

const unknownKey = (key: string): { code: string; message: string } | undefined =>
  findIgnoringCase(key, RUNTIME_FIELDS) === undefined
    ? undefined
    : {
        code: 'authoredRuntimeField',
        message: `${quote(key)} is worked out during play and cannot be authored. Remove it.`,
      };

const contactWith = (id: z.ZodString) =>
  hinted(
    z.strictObject({
      id: id.refine((value) => value !== 'ownship', 'is reserved for the player’s ship'),
      name: words,
      domain: term('domain'),
      truth,
      pos: point,
      course: degrees,
      speed: knots,
      alt: signed.optional().describe('Feet. Required for aircraft.'),
      spawnAt: seconds.default(0),
      hp: positive.optional(),
      ...outfit,
      behavior: behavior.default({ kind: 'static' }),
      sensor: z
        .strictObject({
          rcs: returnSize.default('medium'),
          emitting: z.boolean().default(false),
          iffMode: iffMode.default('none'),
        })
        .prefault({}),
      deception: deception.nullable().optional(),
      answersHail: z.boolean().optional().describe('By default all answer but an undisguised hostile.'),
    }),
    { code: 'contact', unknownKey },
  );

export const listedContact = hinted(contactWith(declares('contact')), { shapeCode: 'shape' });
export const spawnedContact = contactWith(declares('contact', true));
export type Contact = z.output<typeof listedContact>;

/** What a deal may change about a contact. `truth` and `sensor` change key by key; the rest are replaced. */
export const contactOverride = hinted(
  z
    .strictObject({
      absent: z.boolean().describe('Leaves the contact out of this deal.'),
      name: words,
      truth: truth.partial(),
      pos: point,
      course: degrees,
      speed: knots,
      alt: signed,
      spawnAt: amount,
      hp: positive,
      ...outfit,
      behavior,
      sensor: z.strictObject({ rcs: returnSize, emitting: z.boolean(), iffMode }).partial(),
      deception: deception.nullable().describe('null removes the disguise.'),
      answersHail: z.boolean(),
    })
    .partial(),
  { unknownKey },
);
export type ContactOverride = z.output<typeof contactOverride>;
