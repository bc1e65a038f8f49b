import * as z from 'zod';
import { findIgnoringCase, quote } from '../suggest.js';
import { behavior } from './behavior.js';
import {
  allegiance,
  amount,
  declares,
  degrees,
  knots,
  point,
  positive,
  refers,
  returnSize,
  seconds,
  signed,
  term,
  transponderMode,
  words,
} from './common.js';
import { doctrine } from './doctrine.js';
import { hinted } from './hints.js';
import { inKeyOrder } from './key-order.js';

export const deception = z
  .strictObject({
    iff: z
      .string()
      .optional()
      .describe('Makes it squawk. An allegiance word in it sets the side that it passes for.'),
    profile: z.string().optional().describe('The type that it passes for, such as "trawler".'),
    emitter: z.string().optional().describe('Never shown; words in it can set the side that it passes for.'),
    allegiance: allegiance
      .optional()
      .describe('The side that it passes for. By default, what "iff" or "emitter" implies, or else neutral.'),
    name: words.optional().describe('The name it goes by until it is seen through.'),
    ais: words.optional().describe('The type that its AIS gives, if that differs from "profile".'),
    lights: words
      .optional()
      .describe('The type whose lights it shows at night, if that differs from "profile".'),
    design: term('design')
      .optional()
      .describe('In space, the ship whose hull and gear it shows. By default, the one that "profile" names.'),
    background: term('background')
      .optional()
      .describe('In space, the kind of chunk that it passes for, in place of any other disguise.'),
    items: z
      .map(words, term('gear'))
      .transform(inKeyOrder)
      .optional()
      .describe('In space, the gear that each item, or kind of item, passes for.'),
  })
  .meta({ id: 'deception', description: 'A disguise that every rung short of a close look believes.' });
export type Deception = z.output<typeof deception>;

const truth = z
  .strictObject({
    allegiance: allegiance.describe('The side that it is really on.'),
    type: words.describe('What it really is, in your own words, such as "gunboat".'),
  })
  .describe('What it really is.');
const name = words.describe('Its real name. The scope shows a track number until it is confirmed.');
const domain = term('domain').describe('Where it moves, which decides what can sense it and hit it.');
const start = {
  pos: point.describe('Where it starts.'),
  course: degrees.describe('Its course at the start, in degrees clockwise from north.'),
  speed: knots.describe('Its speed, in knots.'),
};
const alt = signed.describe('Its altitude in feet, or below zero its depth. Aircraft must have one.');
const hp = positive.describe('Its hit points. By default, those of its design or its domain.');
const rcs = returnSize.describe('The size of its radar return.');
const emitting = z.boolean().describe('It has a radar of its own running, which ESM can hear.');
const iffMode = z.enum(['none', ...transponderMode.options]).describe('How it answers an IFF challenge.');
const answersHail = z
  .boolean()
  .describe('Whether it answers a hail. By default, all do but an undisguised hostile.');

export const faction = words.describe('Ships of one faction know each other, and share their ping returns.');
export const pingSeconds = z
  .number()
  .min(1)
  .nullable()
  .describe('It pings this often, if it can; null for never.');

const outfit = {
  design: term('design').optional().describe('A ship from the theatre: a hull and its gear.'),
  hull: term('hull')
    .optional()
    .describe('In place of a design: a hull to be fitted from the catalog, by the game’s seed.'),
  favours: z.array(term('maker')).optional().describe('The makers that its generated fit prefers.'),
  doctrine: doctrine.optional(),
  carries: z
    .array(term('gear'))
    .optional()
    .describe('More gear from the theatre, such as a jammer. It takes no cells, and so makes no heat.'),
  on: z
    .array(term('item'))
    .optional()
    .describe(
      'The items, or kinds of item, that start switched on. A jammer is off unless it is named here.',
    ),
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

// The loader follows this and takes it out of a contact before the rest is read.
const like = refers('template').describe(
  'A template that gives it whatever keys it leaves out, even required ones. "truth" and "sensor" merge key by key.',
);

const contactWith = (id: z.ZodString) =>
  hinted(
    z.strictObject({
      id: id
        .refine((value) => value !== 'ownship', 'is reserved for the player’s ship')
        .describe('What the rest of the file calls it. The player never sees it.'),
      like: like.optional(),
      name,
      domain,
      truth,
      ...start,
      alt: alt.optional(),
      spawnAt: seconds.default(0).describe('The mission time at which it appears, in seconds.'),
      hp: hp.optional(),
      ...outfit,
      behavior: behavior.default({ kind: 'static' }),
      sensor: z
        .strictObject({
          rcs: rcs.default('medium'),
          emitting: emitting.default(false),
          iffMode: iffMode.default('none'),
        })
        .prefault({})
        .describe('How it shows to the player’s sensors.'),
      deception: deception
        .nullable()
        .optional()
        .describe(
          'What it passes for until someone gets a close look. Without it, or with null, it is honest.',
        ),
      answersHail: answersHail.optional(),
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
      name,
      truth: truth.partial().describe('What it really is. Only the keys given change.'),
      ...start,
      alt,
      spawnAt: amount.describe('The mission time at which it appears, in seconds.'),
      hp,
      ...outfit,
      behavior,
      sensor: z
        .strictObject({ rcs, emitting, iffMode })
        .partial()
        .describe('How it shows to the player’s sensors. Only the keys given change.'),
      deception: deception.nullable().describe('Replaces its disguise; null removes it.'),
      answersHail,
    })
    .partial(),
  { unknownKey },
);

export const contactTemplate = hinted(
  z.strictObject({ like, domain, ...contactOverride.omit({ absent: true }).shape }).partial(),
  { code: 'contact', unknownKey },
);
