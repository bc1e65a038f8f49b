/** A theatre: every rule figure, hull, item of gear and stock phrase of one setting. */
import * as z from 'zod';
import { allegiance, amount, count, declares, positive, refers, share, words } from './common.js';
import { crew } from './crew.js';
import { temperament } from './doctrine.js';
import { domain } from './domain.js';
import { gear, gearKind } from './gear.js';
import { design, hull } from './hull.js';
import { schemaVersion } from './mission.js';
import { ending } from './objective.js';
import { rules } from './rules.js';
import { rung } from './rung.js';

const roe = z.strictObject({
  name: words,
  clears: z
    .array(z.enum(['aggressor', 'confirmed', 'released', 'declared']))
    .describe('Any one of these allows fire.'),
  summary: words,
});
export type RoeLevel = Readonly<z.output<typeof roe>>;

const maker = z.strictObject({
  name: words,
  character: words,
  quality: share.describe('Of its gear, unless a design says otherwise.'),
});

const background = z.strictObject({
  name: words,
  crossSection: amount,
  radius: z.strictObject({ min: positive, max: positive }),
  nearNm: positive.default(10).describe('A ship can pass for one only this near to a real one.'),
  driftKt: amount.default(0).describe('The fastest that one drifts.'),
});

export const theatreFile = z
  .strictObject({
    schemaVersion,
    // The loader follows this and takes it out before the rest is read.
    extends: words
      .optional()
      .describe(
        'A theatre’s id, or a theatre file beside this one, to start from. Objects merge key by key, null removes an entry, and anything else is replaced.',
      ),
    id: words,
    name: words,
    rules,
    domains: z.map(declares('domain'), domain),
    roe: z.map(words, roe),
    ladder: z.array(rung),
    civilianTypes: z.array(words),
    topSpeedsKt: z
      .map(words, positive)
      .optional()
      .describe('By type. The debrief notes when a contact outran what it passed for.'),
    coverWords: z
      .array(z.strictObject({ allegiance, words: z.array(words) }))
      .describe('What a deception’s emitter implies; the first match wins.'),
    magazines: z.map(declares('magazine'), z.strictObject({ name: words, stock: count })),
    makers: z.map(declares('maker'), maker).default(() => new Map()),
    backgrounds: z
      .map(declares('background'), background)
      .default(() => new Map())
      .describe('What the chunks of a belt can be.'),
    hulls: z.map(declares('hull'), hull),
    gear: z.map(declares('gear'), gear),
    designs: z.map(declares('design'), design),
    loadout: z
      .strictObject({
        controller: refers('hardpointType')
          .optional()
          .describe('A generated ship must have this type of hardpoint filled.'),
        tools: z
          .array(gearKind)
          .default([])
          .describe('The kinds of tool that she is given, as far as there is room.'),
        toolsIfArmed: z.array(gearKind).default([]),
      })
      .prefault({}),
    temperaments: z.map(words, temperament).default(() => new Map()),
    ownship: z.strictObject({ design: refers('design'), name: words, speedKt: amount }),
    contacts: z.strictObject({
      hulls: z.strictObject({ small: refers('hull'), medium: refers('hull'), large: refers('hull') }),
      disguise: refers('gear'),
      targeting: refers('gear').optional().describe('For a contact that has no design.'),
    }),
    crew,
    shipLost: ending.describe('The outcome when the ship is lost and the mission has none that fits.'),
  })
  .meta({ title: 'Horizon Command theatre' });

export type TheatreFile = z.output<typeof theatreFile>;
