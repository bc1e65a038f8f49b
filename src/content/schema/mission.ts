/** The mission format. This one schema gives the types, the checks and the published JSON Schema. */
import * as z from 'zod';
import { hinted } from '../json/hints.js';
import { inKeyOrder } from '../json/key-order.js';
import { LIMITS } from '../limits.js';
import { area } from './area.js';
import { amount, count, declares, degrees, knots, point, positive, refers, term, words } from './common.js';
import { contactOverride, faction, listedContact } from './contact.js';
import { authorFlag } from './effect.js';
import { node, speaker } from './node.js';
import { objective, outcomes } from './objective.js';

import { waiver } from './waiver.js';

export const schemaVersion = hinted(z.literal(1), { code: 'schemaVersion' });

const meta = z.strictObject({
  id: words.describe('The file’s name without ".json".'),
  title: words,
  subtitle: z.string().optional(),
  briefing: words.describe('Markdown.'),
  difficulty: z.int().min(1).max(5),
  initialRoe: term('roe'),
  durationLimit: z
    .number()
    .positive()
    .refine((limitS) => limitS <= LIMITS.missionS, {
      error: `is past the limit of 24 hours (${LIMITS.missionS} seconds)`,
      params: { code: 'limit' },
    })
    .optional()
    .meta({ maximum: LIMITS.missionS, description: 'Seconds.' }),
  origin: z.strictObject({ lat: z.number().min(-90).max(90), lon: z.number().min(-180).max(180) }).optional(),
  // Read before the rest, because the theatre supplies the words that the rest may use.
  theatre: z
    .unknown()
    .optional()
    .meta({
      anyOf: [{ type: 'string' }, { type: 'object' }],
      description:
        'A theatre’s id (default "sea"), a theatre file beside the mission, or a theatre written out here.',
    }),
});

const helicopter = z
  .strictObject({
    sorties: count,
    reachNm: positive,
    speedKt: positive.describe('Adds the flight out and back to each sortie.'),
    turnaroundSeconds: amount,
  })
  .partial();

const ownship = z.strictObject({
  name: words.optional(),
  design: term('design').optional(),
  hull: term('hull')
    .optional()
    .describe('In place of a design: a hull to be fitted from the catalog, by the mission’s id.'),
  faction: faction.optional(),
  off: z.array(term('ownItem')).default([]).describe('The items, or kinds of item, that start switched off.'),
  pos: point.default({ x: 0, y: 0 }),
  course: degrees.default(0),
  speed: knots.optional(),
  magazines: z.map(term('magazine'), count).optional(),
  sensors: z.map(term('sensor'), amount).optional().describe('Reach in nm.'),
  integrity: z
    .map(term('zone'), amount)
    .transform(inKeyOrder)
    .optional()
    .describe('Hit points left in each zone.'),
  systemsDisabled: z.array(term('system')).default([]),
  helicopter: helicopter.optional(),
});

const sun = hinted(
  z.strictObject({
    pos: point,
    nm: positive.describe('Its light fades to nothing at half this range.'),
    label: words.optional(),
  }),
  { code: 'sun' },
);
export type Sun = z.output<typeof sun>;

const deal = hinted(
  z.strictObject({
    id: declares('deal'),
    weight: positive.default(1),
    contacts: z
      .map(refers('contact'), contactOverride)
      .transform(inKeyOrder)
      .optional()
      .describe('Changes to contacts, by id.'),
    flags: z
      .map(authorFlag, z.unknown())
      .transform(inKeyOrder)
      .optional()
      .describe('Flags that are set from the start.'),
  }),
  { code: 'deal', shapeCode: 'shape' },
);
export type Deal = z.output<typeof deal>;

export const missionFile = z
  .strictObject({
    schemaVersion,
    meta: hinted(meta, { code: 'meta', shapeCode: 'shape' }),
    ownship: hinted(ownship, { code: 'ownship', shapeCode: 'shape' }),
    contacts: hinted(z.array(listedContact), { limit: LIMITS.contacts }),
    speakers: z.map(declares('speaker'), speaker),
    nodes: hinted(z.array(node), { limit: LIMITS.nodes }),
    objectives: z.array(objective),
    outcomes,
    areas: z.array(area).default([]),
    sellers: z
      .array(term('maker'))
      .optional()
      .describe('The makers whose gear generated fits can have. By default, all.'),
    suns: z.array(sun).max(100).default([]),
    waivers: z.array(waiver).max(1000).default([]).describe('Warnings and findings that are meant.'),
    deals: z.array(deal).default([]).describe('One is dealt per game, to change who is what.'),
  })
  .meta({ title: 'Horizon Command mission' });

export type MissionFile = z.output<typeof missionFile>;
