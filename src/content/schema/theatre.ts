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
import { yard } from './yard.js';

const roe = z.strictObject({
  name: words.describe('The level’s name on the console.'),
  clears: z
    .array(z.enum(['aggressor', 'confirmed', 'released', 'declared']))
    .describe(
      'Any one of these allows fire on a track: it was seen to attack, is confirmed hostile, was released by the mission, or was declared hostile.',
    ),
  summary: words.describe('What it allows, in words for the player.'),
});
export type RoeLevel = Readonly<z.output<typeof roe>>;

const maker = z.strictObject({
  name: words.describe('The maker’s name.'),
  character: words.describe('A note on its gear, for readers of the file.'),
  quality: share.describe('The quality of its gear, unless a design says otherwise.'),
});

const background = z.strictObject({
  name: words.describe('What the scope calls one.'),
  crossSection: amount.describe('How strongly one reflects sunlight and pings.'),
  radius: z
    .strictObject({ min: positive.describe('The smallest.'), max: positive.describe('The largest.') })
    .describe('Each one’s radius, in nm, is drawn from this range.'),
  nearNm: positive.default(10).describe('A ship can pass for one only this near to a real one.'),
  driftKt: amount.default(0).describe('The fastest that one drifts, in knots.'),
});

export const theatreFile = z
  .strictObject({
    schemaVersion: schemaVersion.describe('The version of the format.'),
    // The loader follows this and takes it out before the rest is read.
    extends: words
      .optional()
      .describe(
        'A theatre’s id, or a theatre file beside this one, to start from. Objects merge key by key, null removes an entry, and anything else is replaced.',
      ),
    id: words.describe('What "meta.theatre" and "extends" call it.'),
    name: words.describe('Its name, for people.'),
    rules: rules.describe('Its constants.'),
    domains: z
      .map(declares('domain'), domain)
      .describe('Where things move, such as the surface or the air, by id.'),
    roe: z.map(words, roe).describe('The levels of the rules of engagement, by id.'),
    ladder: z.array(rung).describe('The ways to identify a track.'),
    civilianTypes: z
      .array(words)
      .describe('The types of contact that read as neutral by their looks or their lights.'),
    topSpeedsKt: z
      .map(words, positive)
      .optional()
      .describe('Knots, by type of contact. To go faster than the type that it shows is a tell.'),
    laneTypes: z
      .array(words)
      .optional()
      .describe(
        'The types of contact that keep to the charted lanes and airways. To be outside them is a tell.',
      ),
    coverWords: z
      .array(
        z.strictObject({
          allegiance: allegiance.describe('The side.'),
          words: z.array(words).describe('It matches if the emitter’s name contains one of these.'),
        }),
      )
      .describe('The side that a deception’s "emitter" implies. The first match wins.'),
    magazines: z
      .map(
        declares('magazine'),
        z.strictObject({
          name: words.describe('Its name on the console.'),
          stock: count.describe('The rounds that a ship starts with.'),
        }),
      )
      .describe('The stores that weapons draw on, by id.'),
    makers: z
      .map(declares('maker'), maker)
      .default(() => new Map())
      .describe('The makers of gear, by id.'),
    backgrounds: z
      .map(declares('background'), background)
      .default(() => new Map())
      .describe('What the chunks of a belt can be.'),
    hulls: z.map(declares('hull'), hull).describe('The hulls, by id.'),
    gear: z.map(declares('gear'), gear).describe('All that can be fitted to a hull, by id.'),
    designs: z.map(declares('design'), design).describe('Hulls with gear fitted, by id.'),
    loadout: z
      .strictObject({
        controller: refers('hardpointType')
          .optional()
          .describe('A generated ship must have this type of hardpoint filled.'),
        tools: z
          .array(gearKind)
          .default([])
          .describe('The kinds of tool that she is given, as far as there is room.'),
        toolsIfArmed: z
          .array(gearKind)
          .default([])
          .describe('The kinds that she is given first, if she has a weapon.'),
      })
      .prefault({})
      .describe('How a bare hull is given a generated fit.'),
    yard: yard.prefault({}).describe('What a refit sells, and at what price.'),
    temperaments: z
      .map(words, temperament)
      .default(() => new Map())
      .describe('The ways in which captains behave, by the name that a doctrine gives.'),
    ownship: z
      .strictObject({
        design: refers('design').describe('Her design.'),
        name: words.describe('Her name.'),
        speedKt: amount.describe('Her speed at the start, in knots.'),
      })
      .describe('The player’s ship, unless a mission says otherwise.'),
    contacts: z
      .strictObject({
        hulls: z
          .strictObject({
            small: refers('hull').describe('For a small return. Projectiles have it too.'),
            medium: refers('hull').describe('For a medium return.'),
            large: refers('hull').describe('For a large return.'),
          })
          .describe('For a contact that has no design, by its "sensor.rcs".'),
        disguise: refers('gear').describe('The disguise gear of a contact that has none of its own.'),
        targeting: refers('gear').optional().describe('The targeting gear of a contact that has no design.'),
      })
      .describe('What contacts are given where a mission does not say.'),
    crew: crew.describe('The crew’s voices and stock calls.'),
    shipLost: ending.describe('The outcome when the ship is lost and the mission has none that fits.'),
  })
  .meta({ title: 'Horizon Command theatre' });

export type TheatreFile = z.output<typeof theatreFile>;
