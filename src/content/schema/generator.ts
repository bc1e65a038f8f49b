/** The generator's data. Most of it is templates, which are checked by drawing missions from them. */
import * as z from 'zod';
import { amount, degrees, point, signed, words } from './common.js';
import { schemaVersion } from './mission.js';
import { speaker } from './node.js';
import { tellKind } from './tell.js';

export const LEVELS = { least: 1, most: 5, usual: 3 } as const;

const template = z.unknown();
const fragment = z.map(z.string(), template).default(() => new Map());
const lines = z.map(words, z.array(template).min(1)).default(() => new Map());

const adding = {
  values: z
    .map(words, template)
    .default(() => new Map())
    .describe('Templates that "<name>" stands for. Each is drawn once, and then keeps its value.'),
  mission: fragment.describe('Keys of a mission, which are added to the one that is drawn.'),
};

const castFields = {
  contact: fragment.describe('Keys of a contact.'),
  groups: z.array(words).default([]).describe('The groups that the contact joins.'),
  shows: z.array(tellKind).default([]).describe('The tells that it gives, on which an officer may remark.'),
  ...adding,
};
const cast = z.strictObject(castFields);

const part = z.strictObject({
  id: words.describe('The contact’s id. With "count", a number is put after it.'),
  count: template.optional().describe('How many contacts play it. By default, one.'),
  casts: template.optional().describe('The names of casts, which are laid over the part in order.'),
  ...castFields,
});

const situation = z.strictObject({
  id: words.describe('Its name, for "--situation".'),
  places: z.array(words).min(1).optional().describe('The places that suit it. By default, all do.'),
  spacingNm: amount.default(0).describe('How far apart its contacts must start.'),
  parts: z.array(part).describe('The contacts that it needs.'),
  ...adding,
});

const place = z.strictObject({
  id: words.describe('What a situation calls it.'),
  stages: z
    .array(
      z.strictObject({
        pos: point.describe('Where a situation’s 0, 0 is put.'),
        course: degrees.optional().describe('Which way a situation’s north is turned. By default, any way.'),
      }),
    )
    .min(1)
    .describe('Where a situation can be laid out.'),
  coasts: z
    .array(
      z
        .array(signed)
        .min(6)
        .refine(({ length }) => length % 2 === 0, 'needs a y for each x'),
    )
    .default([])
    .describe('The outline of each piece of land, as x, y, x, y and so on.'),
  ...adding,
});

const officer = z.strictObject({
  post: words.describe('The speaker id that the officer takes. A mission has one officer for each post.'),
  speaker: speaker.describe('The officer’s name, role and colour.'),
  fears: z
    .array(tellKind)
    .default([])
    .describe('The officer’s bias: these tells get a line from "alarm", and any other a line from "excuse".'),
  lines: lines.describe('Lines that take the place of the common ones in whatever this officer says.'),
});

const remarks = z.strictObject({
  chance: template.describe('The chance, from 0 to 1, that an officer remarks on a tell which a cast shows.'),
  node: fragment.describe('Keys of the node that makes a remark, such as its "trigger" and "priority".'),
  tells: z
    .map(
      tellKind,
      z.strictObject({
        post: words.describe('Who notices it.'),
        lines: z.array(words).min(1).describe('The ways to say what was sensed.'),
      }),
    )
    .describe('How each tell is reported.'),
});

export const generatorFile = z
  .strictObject({
    schemaVersion: schemaVersion.describe('The version of the format.'),
    theatre: words.describe('The id of the theatre that its missions are played in.'),
    ...adding,
    lines: lines.describe(
      'Lists of templates. "<name>" takes the next from its list each time that it is used.',
    ),
    officers: z.array(officer).default([]).describe('Those from whom the crew is drawn.'),
    remarks: remarks.optional().describe('What the officers say when the ship senses a tell.'),
    casts: z
      .map(words, cast)
      .default(() => new Map())
      .describe('Kinds of contact, and quirks to lay over them, by name.'),
    parts: z.array(part).default([]).describe('Parts that every situation has, after its own.'),
    situations: z.array(situation).min(1).describe('The kinds of mission.'),
    places: z.array(place).min(1).describe('The charts.'),
  })
  .meta({ title: 'Horizon Command generator' });

export type GeneratorFile = z.output<typeof generatorFile>;
export type Cast = z.output<typeof cast>;
export type Part = z.output<typeof part>;
export type SituationData = z.output<typeof situation>;
export type Place = z.output<typeof place>;
export type Officer = z.output<typeof officer>;
